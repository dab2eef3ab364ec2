//! Checks what scenarios need of each other.

use std::collections::{HashMap, VecDeque};

use super::Entry;
use crate::syntax::Problem;
use crate::syntax::problem::{nearest, shortened};
use crate::syntax::yaml::Node;

/// Scenarios are known by their place in the suite.
pub struct Needs<'a> {
    entries: &'a [Entry],
    places: HashMap<&'a str, usize>,
    needed: Vec<Vec<usize>>,
    /// How many of a scenario's needs can never have run, because they are in a cycle or behind one.
    unmet: Vec<usize>,
}

impl<'a> Needs<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let places: HashMap<_, _> = entries.iter().enumerate().map(|(at, entry)| (entry.name.as_str(), at)).collect();
        let known = |entry| names(entry).iter().filter_map(|name| places.get(name.as_str()).copied()).collect();
        let needed: Vec<Vec<_>> = entries.iter().map(known).collect();
        let mut followers = vec![Vec::new(); entries.len()];
        for (at, needs) in needed.iter().enumerate() {
            needs.iter().for_each(|&need| followers[need].push(at));
        }
        let mut unmet: Vec<_> = needed.iter().map(Vec::len).collect();
        let mut ready: Vec<_> = (0..entries.len()).filter(|&at| unmet[at] == 0).collect();
        while let Some(done) = ready.pop() {
            for &follower in &followers[done] {
                unmet[follower] -= 1;
                ready.extend((unmet[follower] == 0).then_some(follower));
            }
        }
        Self { entries, places, needed, unmet }
    }

    /// Refuses a need that is unknown, or that leads back to the scenario.
    pub fn check(&self, at: usize, root: &Node) -> Result<(), Problem> {
        let place = |name| root.get("needs").map(|needs| needs.find(name).unwrap_or(needs).position);
        if let Some(unknown) = names(&self.entries[at]).iter().find(|name| !self.places.contains_key(name.as_str())) {
            let help = match nearest(unknown, self.entries.iter().map(|entry| entry.name.as_str())) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "give the `scenario` of another file in blueprints/".to_owned(),
            };
            let message = format!("needs `{}`, and there is no such scenario", shortened(unknown));
            return Err(Problem::at(place(unknown), message).help(help));
        }
        let Some(way) = (self.unmet[at] > 0).then(|| self.way_to(at, |other| other == at)).flatten() else {
            return Ok(());
        };
        let cycle: Vec<_> = [at].iter().chain(&way).map(|&at| self.entries[at].name.as_str()).collect();
        let shown = if cycle.len() > 8 { [&cycle[..6], &["…", cycle[0]]].concat() } else { cycle.clone() };
        let problem = Problem::at(place(cycle[1]), format!("`needs` goes round in a cycle: {}", shown.join(" needs ")));
        Err(problem.help("remove one of those needs"))
    }

    /// Whether a scenario that it needs, however far back, may set this variable.
    pub fn hand_on(&self, at: usize, name: &str) -> bool {
        let sets = |other: usize| {
            self.entries[other].scenario.as_ref().is_none_or(|scenario| {
                scenario.fixture.as_ref().is_some_and(|fixture| fixture.provision.is_some())
                    || scenario.blueprint.steps.iter().any(|step| step.action.variable() == Some(name))
            })
        };
        self.way_to(at, sets).is_some()
    }

    /// The shortest chain of needs from a scenario, which it leaves out, to one that is wanted.
    fn way_to(&self, from: usize, is_wanted: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        let (mut queue, mut reached_from) = (VecDeque::from([from]), HashMap::new());
        while let Some(at) = queue.pop_front() {
            for &need in &self.needed[at] {
                if is_wanted(need) {
                    let back = std::iter::successors(Some(at), |at| reached_from.get(at).copied());
                    let mut way: Vec<_> = [need].into_iter().chain(back.take_while(|&at| at != from)).collect();
                    way.reverse();
                    return Some(way);
                }
                reached_from.entry(need).or_insert_with(|| {
                    queue.push_back(need);
                    at
                });
            }
        }
        None
    }
}

fn names(entry: &Entry) -> &[String] {
    entry.blueprint().map_or(&[], |blueprint| &blueprint.needs)
}
