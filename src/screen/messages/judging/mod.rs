//! The policy on what an application says. It reads no screen, so it serves the browser's own boxes too.

mod buttons;
mod evidence;
mod patterns;
mod quoting;
mod verdict;
mod wording;

pub(crate) use evidence::Judged;
pub(crate) use evidence::{Circumstances, is_commit, judge_all};
pub(crate) use patterns::known_as;
pub(crate) use patterns::pattern_of;
pub(crate) use quoting::Quote;
pub(crate) use verdict::Verdict;
