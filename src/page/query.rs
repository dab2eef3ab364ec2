//! What a step is looking for.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::syntax::Target;

/// The action says what kind of thing is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Want {
    Press,
    Fill,
    Choose,
    Toggle,
    Read,
    File,
    Key,
    Any,
    /// Something that opens and closes.
    Open,
}

#[derive(Clone, PartialEq, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StepQuery"))]
pub struct Query {
    pub label: String,
    pub want: Want,
    pub section: Option<String>,
    pub row: Vec<String>,
    pub partial: bool,
    /// It is a later part of a menu path.
    pub in_menu: bool,
    /// It is an earlier part of a menu path.
    pub opens_menu: bool,
    /// What is to be chosen from it.
    pub option: Option<String>,
    /// The label is the caption of the frame that is asked.
    pub names_frame: bool,
    #[serde(skip)]
    pub index: Option<usize>,
}

impl Query {
    pub fn new(Target { label, hints }: &Target, want: Want) -> Self {
        let (section, row) = (hints.section.clone(), hints.row.clone());
        Self {
            label: label.clone(),
            want,
            section,
            row,
            partial: hints.partial,
            in_menu: false,
            opens_menu: false,
            option: None,
            names_frame: false,
            index: hints.index,
        }
    }

    pub fn row_in_words(&self) -> String {
        self.row.iter().map(|text| format!("\"{text}\"")).collect::<Vec<_>>().join(" and ")
    }
}

impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\"{}\"", self.label)?;
        if !self.row.is_empty() {
            write!(formatter, " in the row with {}", self.row_in_words())?;
        }
        self.section.iter().try_for_each(|section| write!(formatter, " under \"{section}\""))
    }
}
