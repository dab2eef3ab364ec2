//! One thing that a person did, and the step that does the same.

use serde::Deserialize;

use crate::keywords::{
    Action, Check, Click, CloseWindow, Commit, Fill, PressKey, Select, SelectMode, Step, SwitchWindow, Upload, Window,
};
use crate::screen::list::ListParts;
use crate::screen::sign_in::FormUsed;
use crate::syntax::{Target, escape};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "did", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Did {
    /// Went into a field, which is no action yet.
    Enter,
    /// Typed a password, which is never caught.
    Secret,
    Click {
        #[serde(default)]
        double: bool,
    },
    Check {
        checked: bool,
    },
    Fill {
        value: String,
        #[serde(default)]
        press_enter: bool,
        is_list: bool,
    },
    Choose {
        value: String,
        typed: Option<String>,
    },
    /// A press in the list of the field that has this sighting. It becomes a choice, a click or nothing.
    Pick {
        field: Option<String>,
        list: ListParts,
        typed: Option<String>,
    },
    Key {
        key: String,
    },
    Upload {
        file: String,
    },
    Point {
        value: String,
        checked: Option<bool>,
    },
    /// Something that no step can do, such as a drag.
    Unsupported {
        what: String,
    },
    /// What the recorder makes of a point.
    #[serde(skip)]
    Wrote(Box<Action>),
    #[serde(skip)]
    WentTo(Window),
    #[serde(skip)]
    ClosedWindow,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UserAction {
    pub id: String,
    pub did: Did,
    /// Absent if no label leads to that control alone.
    pub target: Option<Target>,
    pub is_ticked: bool,
    /// Words for a control that has no label.
    pub place: String,
    pub form: Option<FormUsed>,
}

impl UserAction {
    pub fn new(did: Did, target: Option<Target>) -> Self {
        Self { id: String::new(), did, target, is_ticked: true, place: String::new(), form: None }
    }

    pub fn is_action(&self) -> bool {
        !matches!(self.did, Did::Enter | Did::Point { .. })
    }

    /// Absent if it has no label to go by.
    pub fn step(&self) -> Option<Step> {
        let target = self.target.clone();
        let action = match self.did.clone() {
            Did::Enter | Did::Secret | Did::Point { .. } | Did::Unsupported { .. } | Did::Pick { .. } => return None,
            Did::Click { double } => Action::Click(Click { target: target?, double }),
            Did::Check { checked } => Action::Check(Check { target: target?, checked }),
            Did::Fill { value, press_enter, is_list: true } if !value.is_empty() => {
                let commit = if press_enter { Commit::Enter } else { Commit::Tab };
                Action::Select(Select { target: target?, value, commit, ..Select::default() })
            }
            Did::Fill { value, press_enter, .. } => {
                Action::Fill(Fill { target: target?, value, press_enter, skip_confirm: false })
            }
            Did::Choose { value, typed } => {
                let typed = typed.filter(|typed| !typed.is_empty());
                let mode = if typed.is_some() { SelectMode::Lov } else { SelectMode::Dropdown };
                let search = typed.filter(|typed| *typed != value);
                Action::Select(Select { target: target?, value, mode, search, ..Select::default() })
            }
            Did::Key { key } => Action::PressKey(PressKey { key, target, times: 1 }),
            Did::Upload { file } => Action::Upload(Upload { target: target?, file }),
            Did::Wrote(action) => *action,
            Did::WentTo(window) => Action::SwitchWindow(SwitchWindow(window)),
            Did::ClosedWindow => Action::CloseWindow(CloseWindow),
        };
        let mut step = Step::from(action);
        // Words from a page must never be read as a variable's name.
        step.for_each_text(|text| *text = escape(text));
        Some(step)
    }

    pub fn in_words(&self) -> String {
        self.step().map_or_else(|| format!("not recorded: {}", self.unwritable()), |step| in_words(&step))
    }

    /// What it was, for an action that has no step. It never tells what was typed.
    pub fn unwritable(&self) -> String {
        let control = match &self.target {
            Some(target) => format!("\"{}\"", target.label),
            None if self.place.is_empty() => "a control that no label leads to".to_owned(),
            None => self.place.clone(),
        };
        match &self.did {
            Did::Secret => format!("a password, typed into {control}"),
            Did::Unsupported { what } if self.target.is_none() && self.place.is_empty() => what.clone(),
            Did::Unsupported { what } => format!("{what} on {control}"),
            Did::Fill { .. } => format!("typing into {control}"),
            Did::Choose { .. } => format!("a choice in {control}"),
            Did::Upload { .. } => format!("a file given to {control}"),
            _ => format!("a click on {control}"),
        }
    }
}

/// `click "Save" (section "Lines")`.
pub fn in_words(step: &Step) -> String {
    let mut words = step.action.keyword().to_owned();
    words.extend(step.action.subject().map(|subject| format!(" \"{subject}\"")));
    if let Some(Target { hints, .. }) = step.action.target() {
        let section = hints.section.iter().map(|section| format!("section \"{section}\""));
        let row = hints.row.iter().map(|cell| format!("row \"{cell}\""));
        let table = hints.table.iter().map(|table| format!("table \"{table}\""));
        let row = (row.chain(hints.row_cells.iter().map(|(name, value)| format!("{name} \"{value}\""))))
            .chain(hints.row_contains.iter().map(|part| format!("row with \"{part}\"")))
            .chain(hints.row_number.iter().map(|number| format!("row {number}")));
        let hints: Vec<_> =
            section.chain(table).chain(row).chain(hints.index.map(|index| format!("index {index}"))).collect();
        words.extend((!hints.is_empty()).then(|| format!(" ({})", hints.join(", "))));
    }
    if let Action::Select(select) = &step.action {
        words += &format!(": \"{}\"", select.value);
    }
    words
}
