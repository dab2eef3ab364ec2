//! Splits a suite between machines that never talk to each other.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::scheduler::Job;
use crate::reason::Reason;

/// `2/5`: the second of five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    number: u64,
    of: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node<'a> {
    Scenario(&'a str),
    Lock(&'a str),
}

impl Shard {
    /// Scenarios tied by `needs` or a lock go together, to the shard that the first of their names hashes to.
    /// Adding or removing an unrelated scenario therefore moves no other.
    pub(crate) fn members<'a>(self, suite: &'a [Job]) -> HashSet<&'a str> {
        let mut ties: HashMap<Node<'a>, Vec<Node<'a>>> = HashMap::new();
        for job in suite {
            let needs = job.needs.iter().map(|need| Node::Scenario(need));
            for other in needs.chain(job.locks.iter().map(|lock| Node::Lock(lock))) {
                ties.entry(Node::Scenario(&job.scenario)).or_default().push(other);
                ties.entry(other).or_default().push(Node::Scenario(&job.scenario));
            }
        }
        let mut seen = HashSet::new();
        let mut members = HashSet::new();
        for job in suite {
            let (mut group, mut ahead) = (Vec::new(), vec![Node::Scenario(&job.scenario)]);
            while let Some(node) = ahead.pop() {
                if seen.insert(node) {
                    ahead.extend(ties.get(&node).into_iter().flatten());
                    group.extend(if let Node::Scenario(name) = node { Some(name) } else { None });
                }
            }
            if group.iter().min().is_some_and(|first| self.holds(first)) {
                members.extend(group);
            }
        }
        members
    }

    fn holds(self, name: &str) -> bool {
        let hash = Sha256::digest(name).iter().take(8).fold(0, |hash, byte| hash << 8 | u64::from(*byte));
        hash % self.of + 1 == self.number
    }
}

impl FromStr for Shard {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let parse = |(number, of): (&str, &str)| Some((number.trim().parse().ok()?, of.trim().parse().ok()?));
        match text.split_once('/').and_then(parse) {
            Some((number, of)) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("write it as I/N with I from 1 to N, such as 2/5".into()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.of)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suite(size: usize) -> Vec<Job> {
        (0..size).map(|number| Job { scenario: format!("s{number}"), ..Job::default() }).collect()
    }

    fn fifths(suite: &[Job]) -> Vec<HashSet<&str>> {
        (1..=5).map(|number| Shard { number, of: 5 }.members(suite)).collect()
    }

    #[test]
    fn shards_share_out_the_whole_suite_and_growth_moves_nothing() {
        let (small, large) = (suite(500), suite(600));
        let shards = fifths(&small);
        assert!(small.iter().all(|job| shards.iter().filter(|shard| shard.contains(&*job.scenario)).count() == 1));
        assert!(shards.iter().all(|shard| (70..130).contains(&shard.len())));
        assert!(shards.iter().zip(fifths(&large)).all(|(before, after)| before.is_subset(&after)));
    }

    #[test]
    fn chains_of_needs_and_sharers_of_a_lock_stay_together() {
        let mut suite = suite(20);
        (1..10).for_each(|number| suite[number].needs = [format!("s{}", number - 1)].into());
        suite[9..].iter_mut().for_each(|job| job.locks = vec!["ledger".into()]);
        assert!(fifths(&suite).iter().any(|shard| shard.len() == 20));
    }

    #[test]
    fn a_shard_that_does_not_exist_is_refused() {
        assert_eq!("2/5".parse(), Ok(Shard { number: 2, of: 5 }));
        for wrong in ["0/5", "6/5", "1/0", "2", "a/b", "-1/5"] {
            assert!(wrong.parse::<Shard>().unwrap_err().to_string().contains("2/5"), "{wrong}");
        }
    }
}
