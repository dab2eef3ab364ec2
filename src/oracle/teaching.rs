//! What a person teaches by pointing: it goes into the workspace's file, and to the scenarios that are running.

use std::sync::{Arc, PoisonError};

use serde::Serialize;

use super::{LARGEST_FILE, Oracle, OracleError};
use crate::syntax::splice;
use crate::workspace::text::{self, Text};

const NEW_FILE: &str = "# What Clockwork has been taught about this application. Delete a line to have it forgotten.\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Lesson {
    Error,
    Spinner,
}

impl Lesson {
    pub fn list_name(self) -> &'static str {
        match self {
            Self::Error => "errors",
            Self::Spinner => "busy",
        }
    }
}

impl Oracle {
    pub fn taught(&self) -> Vec<(Lesson, String)> {
        self.taught.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// For a fresh reading of the file while scenarios run with an earlier one.
    pub fn taught_with(self, earlier: &Self) -> Self {
        Self { taught: Arc::clone(&earlier.taught), ..self }
    }

    pub fn teach(&self, lesson: Lesson, selector: &str) -> Result<(), OracleError> {
        // Held while the file is changed, since two windows may teach at once.
        let mut taught = self.taught.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = self.file.exists().then(|| text::read(&self.file, LARGEST_FILE)).transpose()?;
        let content = with_lesson(earlier.as_ref().map_or(NEW_FILE, |text| &text.content), lesson, selector)?;
        match earlier {
            Some(earlier) => text::replace(&self.file, &Text { content, ..earlier }),
            None => text::create(&self.file, &content),
        }?;
        taught.push((lesson, selector.to_owned()));
        Ok(())
    }
}

fn with_lesson(source: &str, lesson: Lesson, selector: &str) -> Result<String, OracleError> {
    let before = Oracle::extended_by(source)?.added_selectors.len();
    let content = splice::add_to_list(source, lesson.list_name(), selector);
    let is_whole =
        |read: Oracle| read.added_selectors.len() >= before && read.added_selectors.iter().any(|it| it == selector);
    content
        .filter(|content| Oracle::extended_by(content).is_ok_and(is_whole))
        .ok_or_else(|| OracleError::CannotBeAddedTo { selector: selector.to_owned(), list: lesson.list_name() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_is_added_in_the_files_own_style_and_only_once() {
        for (before, after) in [
            ("# mine", "# mine\nbusy:\n  - \"#wait\"\n"),
            ("errors: [.a] # red\n", "errors: [.a] # red\nbusy:\n  - \"#wait\"\n"),
            ("busy: [.a] # grey\n", "busy: [.a, \"#wait\"] # grey\n"),
            ("busy:\n- .a # grey\nerrors: [.b]\n", "busy:\n- .a # grey\n- \"#wait\"\nerrors: [.b]\n"),
            ("busy: []\n", "busy: [\"#wait\"]\n"),
            ("busy: ['#wait']\n", "busy: ['#wait']\n"),
        ] {
            assert_eq!(with_lesson(before, Lesson::Spinner, "#wait").unwrap(), after);
        }
    }
}
