//! The evidence document, for whoever receives the tests.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use askama::Template;
use indicatif::ProgressBar;

use super::Pack;
use super::fingerprints::Fingerprints;
use super::script::Script;
use super::slides::{Shown, Slide, slides};
use super::test::Test;
use super::words::counted;

/// The first page must have room for the signatures. Each test's own page lists all of its failures.
const EARLIER_ON_FIRST_PAGE: usize = 4;
/// The layout's switch comes right after the style sheets.
const HEAD_BYTES: u64 = 64 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Layout {
    /// Each step beside its picture, on A4 landscape
    #[default]
    Table,
    /// Each step above its picture, on A4 portrait
    Stack,
}

/// The ways in which the same evidence can be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub layout: Layout,
    /// Pictures only for checks, failures and each test's last step.
    pub is_short: bool,
}

impl Form {
    /// Of a document that is on disk. None if there is no such file.
    pub(super) fn of(document: &Path) -> Option<Self> {
        let mut head = Vec::new();
        File::open(document).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
        let head = String::from_utf8_lossy(&head);
        let layout = if head.contains(r#"id="stack" checked>"#) { Layout::Stack } else { Layout::Table };
        Some(Self { layout, is_short: head.contains(r#"<main class="short">"#) })
    }

    pub(super) fn name(self) -> String {
        let layout = match self.layout {
            Layout::Table => "table",
            Layout::Stack => "stack",
        };
        format!("{layout}{}", if self.is_short { "-short" } else { "" })
    }
}

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "evidence.html")]
pub(crate) struct Evidence<'a> {
    pub pack: &'a Pack,
    pub form: Form,
    /// `TESTER_NAME` as it is now, for the signature under runs that recorded none.
    pub signer: Option<&'a str>,
    pub fingerprints: Fingerprints,
    pub progress: &'a ProgressBar,
}

impl<'a> Evidence<'a> {
    fn script(&self) -> Script {
        Script::of(&[include_str!("assets/zoom.js"), include_str!("assets/evidence.js")])
    }

    fn testers(&self) -> String {
        self.pack.distinct(|run| run.tester.as_deref().unwrap_or_default())
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        self.pack.facts_naming(("Tester", self.testers()))
    }

    fn signer(&self) -> String {
        Some(self.testers())
            .filter(|testers| !testers.is_empty())
            .or(self.signer.map(str::to_owned))
            .unwrap_or_default()
    }

    /// Where the record came from. An account's name matters only where a run recorded no tester.
    fn provenance(&self) -> Vec<(&'static str, String)> {
        let accounts = self.pack.distinct(|run| if run.tester.is_some() { "" } else { &run.run_by });
        let facts = [
            ("Version of clockwork-tui", self.pack.distinct(|run| &run.version)),
            ("Account on the test machine", if self.signer.is_some() { String::new() } else { accounts }),
        ];
        facts.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }

    fn earlier_failures(&self) -> Vec<String> {
        let attempts = self
            .pack
            .in_ticket_order()
            .into_iter()
            .flat_map(|test| test.earlier.iter().map(move |attempt| (test, attempt)));
        let mut lines: Vec<_> = attempts
            .map(|(test, attempt)| format!("{}, {}: {}.", test.name(), attempt.date(), attempt.kind()))
            .collect();
        if lines.len() > EARLIER_ON_FIRST_PAGE {
            let more = lines.split_off(EARLIER_ON_FIRST_PAGE - 1).len();
            lines.push(format!("{}, each listed with its test.", counted(more, "further failure")));
        }
        lines
    }

    /// Whether the test at this place, from 1, is the first of its ticket.
    fn opens_ticket(tests: &[&Test], place: &usize) -> bool {
        matches!(tests[..*place], [_]) || matches!(tests[..*place], [.., one, next] if one.ticket() != next.ticket())
    }

    fn slides(&self, test: &'a Test) -> io::Result<impl Iterator<Item = io::Result<Slide>>> {
        slides(test, if self.form.is_short { Shown::ShortEvidence } else { Shown::Evidence }, self.progress)
    }
}
