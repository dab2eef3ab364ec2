//! What can be asked of any step, whatever its action.

use super::{Action, CaptureSource, Condition, Destination, Expectation, Refresh, Select, Step, Target, Wait};
use crate::workspace::secret::{is_secret_name, secrets_in_address};

/// One pattern for both the shared and the mutable borrow.
macro_rules! target_of {
    ($action:expr) => {
        match $action {
            Action::Click { target, .. }
            | Action::Fill { target, .. }
            | Action::Select(Select { target, .. })
            | Action::PressKey { target: Some(target), .. }
            | Action::Capture { source: CaptureSource::Field(target), .. }
            | Action::Verify(
                Expectation::Equals { target, .. }
                | Expectation::Contains { target, .. }
                | Expectation::Checked { target, .. },
            )
            | Action::WaitFor(Wait {
                until: Condition::Label { target, .. } | Condition::Equals { target, .. }, ..
            })
            | Action::Check { target, .. }
            | Action::Hover { target }
            | Action::Upload { target, .. }
            | Action::Download { target, .. } => Some(target),
            _ => None,
        }
    };
}

impl Action {
    /// The word after `action:`.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Navigate(_) => "navigate",
            Self::Click { .. } => "click",
            Self::Fill { .. } => "fill",
            Self::Select(_) => "select",
            Self::PressKey { .. } => "press_key",
            Self::Capture { .. } => "capture",
            Self::Verify(_) => "verify",
            Self::WaitFor(_) => "wait_for",
            Self::SwitchWindow(_) => "switch_window",
            Self::CloseWindow => "close_window",
            Self::Refresh => "refresh",
            Self::Check { .. } => "check",
            Self::Hover { .. } => "hover",
            Self::Upload { .. } => "upload",
            Self::Download { .. } => "download",
        }
    }

    pub fn target(&self) -> Option<&Target> {
        target_of!(self)
    }

    pub fn target_mut(&mut self) -> Option<&mut Target> {
        target_of!(self)
    }

    /// Whether it does something to the application, as opposed to reading or checking it.
    pub fn acts(&self) -> bool {
        !matches!(self, Self::Capture { .. } | Self::Verify(_) | Self::WaitFor(_))
    }

    /// The variable that it sets.
    pub fn variable(&self) -> Option<&str> {
        match self {
            Self::Capture { variable, .. } | Self::Download { variable: Some(variable), .. } => Some(variable),
            _ => None,
        }
    }

    /// The one text that means something when it is blank: a field to clear, or to find empty.
    pub fn value_that_may_be_blank(&self) -> Option<&String> {
        match self {
            Self::Fill { value, .. }
            | Self::Verify(Expectation::Equals { value, .. })
            | Self::WaitFor(Wait { until: Condition::Equals { value, .. }, .. }) => Some(value),
            _ => None,
        }
    }

    /// What it enters in its field.
    pub fn entered_value(&self) -> Option<&str> {
        match self {
            Self::Fill { value, .. } | Self::Select(Select { value, .. }) => Some(value),
            _ => None,
        }
    }

    /// What it expects its field to hold, in whole or in part.
    pub fn expected_value(&self) -> Option<&str> {
        match self {
            Self::Verify(Expectation::Equals { value, .. } | Expectation::Contains { value, .. })
            | Self::WaitFor(Wait { until: Condition::Equals { value, .. }, .. }) => Some(value),
            _ => None,
        }
    }

    /// What the step is about, for one line of a log: its label, or else its path, address, text or key.
    pub fn subject(&self) -> Option<String> {
        match self {
            Self::Navigate(Destination::Path(path)) => Some(path.join(" > ")),
            Self::Navigate(Destination::Url(text))
            | Self::PressKey { key: text, target: None, .. }
            | Self::Capture { source: CaptureSource::Sentence(text), .. }
            | Self::Verify(Expectation::TextContains(text) | Expectation::TextAbsent(text))
            | Self::WaitFor(Wait { until: Condition::Text { text, .. }, .. }) => Some(text.clone()),
            _ => self.target().map(|target| target.label.clone()),
        }
    }

    /// Its texts, but for those of its target.
    fn values_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Navigate(Destination::Path(path)) => path.iter_mut().collect(),
            Self::Navigate(Destination::Url(text))
            | Self::Fill { value: text, .. }
            | Self::PressKey { key: text, .. }
            | Self::Capture { source: CaptureSource::Sentence(text), .. }
            | Self::Verify(
                Expectation::Equals { value: text, .. }
                | Expectation::Contains { value: text, .. }
                | Expectation::TextContains(text)
                | Expectation::TextAbsent(text),
            )
            | Self::Upload { file: text, .. }
            | Self::Download { contains: Some(text), .. } => vec![text],
            Self::Select(select) => [&mut select.value].into_iter().chain(&mut select.search).collect(),
            Self::WaitFor(wait) => {
                let mut texts: Vec<_> = wait.fail_on.iter_mut().collect();
                if let Condition::Text { text, .. } | Condition::Equals { value: text, .. } = &mut wait.until {
                    texts.push(text);
                }
                if let Some(activity) = &mut wait.activity {
                    texts.extend(&mut activity.watch);
                    if let Some(Refresh::Click(label)) = &mut activity.refresh {
                        texts.push(label);
                    }
                }
                texts
            }
            _ => Vec::new(),
        }
    }
}

impl Step {
    /// Whether the two say the same, wherever they stand.
    pub fn same_as(&self, other: &Self) -> bool {
        (&self.action, &self.note, self.timeout, &self.expect_error)
            == (&other.action, &other.note, other.timeout, &other.expect_error)
    }

    /// Whether a test proves less without it. A download proves that a file comes.
    pub fn checks_something(&self) -> bool {
        !self.action.acts() || self.expect_error.is_some() || matches!(self.action, Action::Download { .. })
    }

    /// Whether the label of its field says that the field holds a secret.
    pub fn names_a_secret(&self) -> bool {
        self.action.target().is_some_and(|target| is_secret_name(&target.label))
    }

    /// What it types into such a field, or expects there. An option of a list is no secret.
    pub fn secret_value(&self) -> Option<&str> {
        self.action.value_that_may_be_blank().filter(|_| self.names_a_secret()).map(String::as_str)
    }

    /// The secrets in the address that it opens.
    pub(super) fn address_secrets(&self) -> Vec<String> {
        match &self.action {
            Action::Navigate(Destination::Url(address)) => secrets_in_address(address),
            _ => Vec::new(),
        }
    }

    /// Every text in which `{{name}}` works.
    pub fn texts(&self) -> Vec<String> {
        let mut texts = Vec::new();
        self.clone().for_each_text(|text| texts.push(std::mem::take(text)));
        texts
    }

    pub fn for_each_text(&mut self, mut visit: impl FnMut(&mut String)) {
        if let Some(Target { label, hints }) = self.action.target_mut() {
            let hinted = hints.section.iter_mut().chain(&mut hints.row).chain(&mut hints.index_template);
            [label].into_iter().chain(hinted).for_each(&mut visit);
        }
        self.action.values_mut().into_iter().chain(&mut self.expect_error).for_each(visit);
    }
}
