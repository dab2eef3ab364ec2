//! A blueprint as typed values. Texts may hold `{{name}}` until [`super::Variables`] expands them.

use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blueprint {
    pub scenario: String,
    /// The ticket.
    pub source: Option<String>,
    pub description: Option<String>,
    pub app: Option<String>,
    pub area: Option<String>,
    pub ui: Option<String>,
    pub data_profile: Option<String>,
    pub tags: Vec<String>,
    pub test_key: Option<String>,
    pub locks: Vec<String>,
    pub needs: Vec<String>,
    pub signs_in_as: Option<String>,
    pub fixture: Option<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub note: Option<String>,
    /// Bounds each of the step's waits.
    pub timeout: Option<Duration>,
    pub expect_error: Option<String>,
    /// Where the step starts in its file, from 1; 0 for a step that is in no file yet.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Navigate(Destination),
    Click {
        target: Target,
        double: bool,
    },
    Fill {
        target: Target,
        value: String,
        press_enter: bool,
    },
    Select(Select),
    PressKey {
        key: String,
        target: Option<Target>,
        times: u32,
    },
    Capture {
        source: CaptureSource,
        variable: String,
    },
    Verify(Expectation),
    WaitFor(Wait),
    SwitchWindow(Window),
    CloseWindow,
    Refresh,
    Check {
        target: Target,
        checked: bool,
    },
    Hover {
        target: Target,
    },
    /// `file` is relative to the workspace's `data/`.
    Upload {
        target: Target,
        file: String,
    },
    Download {
        target: Target,
        contains: Option<String>,
        variable: Option<String>,
    },
}

/// A control, named by the words that a person sees.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub label: String,
    pub hints: Hints,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub section: Option<String>,
    pub index: Option<usize>,
    /// An index written as `{{name}}`. Expanding the step turns it into `index`.
    pub index_template: Option<String>,
    /// Texts that the row must all have; empty for no row.
    pub row: Vec<String>,
    pub partial: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Never empty.
    Path(Vec<String>),
    Url(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Select {
    pub target: Target,
    pub value: String,
    pub mode: SelectMode,
    pub matching: OptionMatch,
    pub commit: Commit,
    pub skip_confirm: bool,
    /// What to type, where that is not the option's text.
    pub search: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SelectMode {
    #[default]
    Lov,
    Dropdown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OptionMatch {
    #[default]
    Exact,
    Contains,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Commit {
    #[default]
    Auto,
    Tab,
    Enter,
    Click,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaptureSource {
    Field(Target),
    /// A sentence on the screen, with one `*` for the part to take.
    Sentence(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expectation {
    Equals { target: Target, value: String },
    Contains { target: Target, value: String },
    Checked { target: Target, checked: bool },
    TextContains(String),
    TextAbsent(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wait {
    pub until: Condition,
    pub fail_on: Vec<String>,
    pub activity: Option<Activity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Text { text: String, state: Visibility },
    Label { target: Target, state: Visibility },
    Equals { target: Target, value: String },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
}

/// The signs of life that keep a long wait going. The step has `stalled_after`, a timeout or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activity {
    /// A label, under the step's hints.
    pub watch: Option<String>,
    pub every: Duration,
    pub stalled_after: Option<Duration>,
    pub refresh: Option<Refresh>,
    /// Whether the signal is the output of the fixture's `activity` command.
    pub probe: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refresh {
    Reload,
    Click(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Window {
    #[default]
    New,
    Main,
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self { action, note: None, timeout: None, expect_error: None, line: 0 }
    }
}

impl Activity {
    /// When `every` is not given.
    pub const USUAL_EVERY: Duration = Duration::from_secs(20);
}

impl Target {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), hints: Hints::default() }
    }
}
