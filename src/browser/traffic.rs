//! Which of a page's requests the last action caused, and which of them are still unanswered.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

/// A body that nobody reads never finishes, so an answer that has gone quiet for this long is complete.
const QUIET_BODY: Duration = Duration::from_millis(100);
/// A poll is asked again as soon as it is answered.
const POLL_GAP: Duration = Duration::from_millis(50);
/// An address that is asked for more often than this after one action is being polled.
const MOST_REPEATS: usize = 3;
const MOST_REMEMBERED: usize = 2000;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// Without its query, which may hold a token.
    pub url: String,
    pub started: Instant,
    pub(super) frame: String,
    /// The method and the whole address, but for the time stamps that defeat caches.
    identity: String,
    last_heard: Option<Instant>,
    awaited: bool,
}

#[derive(Default)]
pub(super) struct Traffic {
    open: HashMap<String, Request>,
    repeats: HashMap<String, usize>,
    answered: HashSet<String>,
    long_polls: HashSet<String>,
    last_poll_ended: Option<(String, Instant)>,
}

impl Traffic {
    /// Whatever is open now was not caused by the coming action.
    pub(crate) fn action_begins(&mut self) {
        self.open.values_mut().for_each(|request| request.awaited = false);
        self.repeats.clear();
    }

    /// `can_change_page` is false for pictures, fonts, beacons and event streams.
    pub(crate) fn started(&mut self, id: &str, frame: &str, method: &str, url: &str, can_change_page: bool) {
        let identity = format!("{method} {}", without_numbers(url, 10));
        let repeats = self.repeats.entry(identity.clone()).or_default();
        *repeats += 1;
        let follows_poll = (self.last_poll_ended.as_ref())
            .is_some_and(|(poll, ended)| ended.elapsed() < POLL_GAP && *poll == without_numbers(&identity, 1));
        let polled = follows_poll || *repeats > MOST_REPEATS || self.long_polls.contains(&identity);
        let request = Request {
            method: method.to_owned(),
            url: url.split(['?', '#', ';']).next().unwrap_or_default().chars().take(300).collect(),
            started: Instant::now(),
            frame: frame.to_owned(),
            identity,
            last_heard: None,
            awaited: can_change_page && !polled,
        };
        self.open.insert(id.to_owned(), request);
        if self.repeats.len() > MOST_REMEMBERED {
            self.repeats.clear();
        }
    }

    pub(crate) fn request(&self, id: &str) -> Option<&Request> {
        self.open.get(id)
    }

    pub(crate) fn heard_from(&mut self, id: &str) -> Option<&Request> {
        let request = self.open.get_mut(id)?;
        request.last_heard = Some(Instant::now());
        Some(request)
    }

    pub(crate) fn ended(&mut self, id: &str) -> Option<Request> {
        let request = self.open.remove(id)?;
        if !request.awaited {
            self.last_poll_ended = Some((without_numbers(&request.identity, 1), Instant::now()));
        } else if self.answered.len() < MOST_REMEMBERED {
            self.answered.insert(request.identity.clone());
        }
        Some(request)
    }

    /// The browser reports no end for the requests of a document that is gone.
    pub(crate) fn forget_frame(&mut self, frame: &str) {
        self.open.retain(|_, request| request.frame != frame);
    }

    /// The oldest unanswered request that the last action caused in one of these frames.
    pub(crate) fn awaited(&self, in_frame: impl Fn(&str) -> bool) -> Option<&Request> {
        let unanswered = |request: &&Request| request.last_heard.is_none_or(|heard| heard.elapsed() < QUIET_BODY);
        let caused = self.open.values().filter(|request| request.awaited && in_frame(&request.frame));
        caused.filter(unanswered).min_by_key(|request| request.started)
    }

    /// Takes the request for long polling. An address that has been answered before is only slow this time.
    pub(crate) fn stop_awaiting(&mut self, given_up: &Request) {
        let same = self.open.values_mut().filter(|request| request.identity == given_up.identity);
        same.for_each(|request| request.awaited = false);
        if !self.answered.contains(&given_up.identity) && self.long_polls.len() < MOST_REMEMBERED {
            self.long_polls.insert(given_up.identity.clone());
        }
    }
}

/// Drops every run of at least `digits` digits.
fn without_numbers(text: &str, digits: usize) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let kept: Vec<u8> = runs.filter(|run| !run[0].is_ascii_digit() || run.len() < digits).flatten().copied().collect();
    String::from_utf8_lossy(&kept).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awaited(traffic: &Traffic) -> Option<String> {
        traffic.awaited(|_| true).map(|request| request.url.clone())
    }

    #[test]
    fn only_requests_since_the_action_are_awaited() {
        let mut traffic = Traffic::default();
        traffic.started("1", "f", "GET", "http://app/poll", true);
        traffic.action_begins();
        traffic.started("2", "f", "GET", "http://app/logo.png", false);
        assert_eq!(awaited(&traffic), None);

        traffic.started("3", "f", "POST", "http://app/save?token=secret", true);
        assert_eq!(awaited(&traffic).as_deref(), Some("http://app/save"));
        traffic.ended("3");
        assert_eq!(awaited(&traffic), None);
    }

    #[test]
    fn a_long_poll_is_waited_for_once_and_a_slow_save_every_time() {
        let mut traffic = Traffic::default();
        traffic.started("0", "f", "POST", "http://app/save", true);
        traffic.ended("0");
        for (url, awaited_again) in [("http://app/poll?_=1798236000000", false), ("http://app/save", true)] {
            traffic.started("1", "f", "POST", url, true);
            let request = traffic.awaited(|_| true).unwrap().clone();
            traffic.stop_awaiting(&request);
            assert_eq!(awaited(&traffic), None);

            traffic.action_begins();
            traffic.started("2", "f", "POST", &url.replace("6000", "7111"), true);
            assert_eq!(awaited(&traffic).is_some(), awaited_again, "{url}");
        }
    }
}
