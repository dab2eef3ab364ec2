//! The evidence document, for whoever receives the tests.

use std::io;

use askama::Template;
use indicatif::ProgressBar;

use super::Pack;
use super::slides::{CloseUps, Slide, slides};
use super::test::Test;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// Each step beside its picture, on A4 landscape
    #[default]
    Table,
    /// Each step above its picture, on A4 portrait
    Stack,
}

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "evidence.html")]
pub struct Evidence<'a> {
    pub pack: &'a Pack,
    pub layout: Layout,
    pub progress: &'a ProgressBar,
}

impl<'a> Evidence<'a> {
    /// Grouped by ticket.
    fn tests(&self) -> Vec<&'a Test> {
        self.pack.by_ticket().into_iter().flat_map(|(_, tests)| tests).collect()
    }

    /// Whether the test at this place, from 1, is the first of its ticket.
    fn opens_ticket(tests: &[&Test], place: &usize) -> bool {
        matches!(tests[..*place], [_]) || matches!(tests[..*place], [.., one, next] if one.ticket() != next.ticket())
    }

    fn slides(&self, test: &'a Test) -> io::Result<impl Iterator<Item = io::Result<Slide>>> {
        slides(test, CloseUps::With, self.progress)
    }
}
