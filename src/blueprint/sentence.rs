//! A step as a plain instruction, and what it expects, for a reader who has never seen a blueprint.
//!
//! The patterns here name every field and have no catch-all, so a new keyword or modifier does not compile until it
//! has its words.

use std::time::Duration;

use super::{
    Action, Activity, CaptureSource, Condition, Destination, Expectation, Hints, OptionMatch, Refresh, Select, Step,
    Target, Visibility, Wait, Window,
};
use crate::journal::words::{as_value, quoted, shortened_value};
use crate::workspace::secret::MASK;

impl Step {
    /// `Enter "Bristol" in "City" under "Deliver To"`.
    pub fn sentence(&self) -> String {
        let Self { action, expect_error, note: _, timeout: _, line: _ } = &self.concealed();
        let error = expect_error.as_ref().map(|error| format!(", and expect the error {}", quoted(error)));
        let mut action = action.clone();
        // A download that is refused brings no file to look into.
        if let (Action::Download { contains, variable, .. }, Some(_)) = (&mut action, &error) {
            (*contains, *variable) = (None, None);
        }
        instruction(&action) + &error.unwrap_or_default()
    }

    /// With a mask for what it types or expects in a field whose label says that it holds a secret.
    fn concealed(&self) -> Self {
        let mut step = self.clone();
        if let Action::Fill { value, .. }
        | Action::Verify(Expectation::Equals { value, .. } | Expectation::Contains { value, .. })
        | Action::WaitFor(Wait { until: Condition::Equals { value, .. }, .. }) = &mut step.action
            && !value.is_empty()
            && self.names_a_secret()
        {
            *value = MASK.to_owned();
        }
        step
    }

    /// What must be so for the step to pass. None if it only acts.
    pub fn expected(&self) -> Option<String> {
        if let Some(error) = &self.expect_error {
            return Some(format!("An error that says {}", quoted(error)));
        }
        let shown = |what: String, is_shown| format!("{what} is {}", if is_shown { "shown" } else { "not shown" });
        Some(match &self.concealed().action {
            Action::Verify(expectation) => match expectation {
                Expectation::Equals { value, .. } => as_value(value),
                Expectation::Contains { value, .. } => format!("Contains {}", quoted(value)),
                Expectation::Checked { checked, .. } => if *checked { "Ticked" } else { "Not ticked" }.into(),
                Expectation::TextContains(text) => shown(quoted(text), true),
                Expectation::TextAbsent(text) => shown(quoted(text), false),
            },
            Action::WaitFor(wait) => match &wait.until {
                Condition::Text { text, state } => shown(quoted(text), *state == Visibility::Visible),
                Condition::Label { target, state } => shown(quoted(&target.label), *state == Visibility::Visible),
                Condition::Equals { value, .. } => as_value(value),
            },
            Action::Download { contains, .. } => format!("A file that contains {}", quoted(contains.as_ref()?)),
            Action::Navigate(_)
            | Action::Click { .. }
            | Action::Fill { .. }
            | Action::Select(_)
            | Action::PressKey { .. }
            | Action::Capture { .. }
            | Action::SwitchWindow(_)
            | Action::CloseWindow
            | Action::Refresh
            | Action::Check { .. }
            | Action::Hover { .. }
            | Action::Upload { .. } => return None,
        })
    }
}

fn instruction(action: &Action) -> String {
    match action {
        Action::Navigate(Destination::Path(path)) => format!("Go to {}", shortened_value(&path.join(" > "))),
        Action::Navigate(Destination::Url(address)) => format!("Open {}", shortened_value(address)),
        Action::Click { target, double: false } => format!("Click {}", named(target)),
        Action::Click { target, double: true } => format!("Double-click {}", named(target)),
        Action::Fill { target, value, press_enter } => {
            let then = if *press_enter { ", and press Enter" } else { "" };
            match value.as_str() {
                "" => format!("Clear {}{then}", named(target)),
                _ => format!("Enter {} in {}{then}", quoted(value), named(target)),
            }
        }
        Action::Select(select) => choice(select),
        Action::PressKey { key, target, times } => {
            let times = if *times == 1 { String::new() } else { format!(" {times} times") };
            let place = target.as_ref().map(|target| format!(" in {}", named(target))).unwrap_or_default();
            format!("Press {key}{times}{place}")
        }
        Action::Capture { source: CaptureSource::Field(target), variable } => {
            format!("Note the value of {} as {}", named(target), quoted(variable))
        }
        Action::Capture { source: CaptureSource::Sentence(sentence), variable } => {
            format!("Note the value in the message {} as {}", quoted(&sentence.replace('*', "…")), quoted(variable))
        }
        Action::Verify(expectation) => format!("Check that {}", claim(expectation)),
        Action::WaitFor(wait) => waiting(wait),
        Action::SwitchWindow(Window::New) => "Switch to the new window".into(),
        Action::SwitchWindow(Window::Main) => "Switch to the main window".into(),
        Action::CloseWindow => "Close the window".into(),
        Action::Refresh => "Reload the page".into(),
        Action::Check { target, checked: true } => format!("Tick {}", named(target)),
        Action::Check { target, checked: false } => format!("Untick {}", named(target)),
        Action::Hover { target } => format!("Point at {}", named(target)),
        Action::Upload { target, file } => format!("Attach the file {} to {}", quoted(file), named(target)),
        Action::Download { target, contains, variable } => {
            let noted = variable.as_ref().map(|variable| format!(", note its name as {}", quoted(variable)));
            let checked = contains.as_ref().map(|text| format!(", and check that it contains {}", quoted(text)));
            format!(
                "Download the file from {}{}{}",
                named(target),
                noted.unwrap_or_default(),
                checked.unwrap_or_default()
            )
        }
    }
}

/// `mode` and `commit` say how the list is worked, which changes neither what is chosen nor what is checked.
fn choice(Select { target, value, matching, skip_confirm, search, mode: _, commit: _ }: &Select) -> String {
    let option = match matching {
        OptionMatch::Exact => quoted(value),
        OptionMatch::Contains => format!("the option that contains {}", quoted(value)),
    };
    let search = search.as_ref().map(|text| format!(", searching for {}", quoted(text)));
    let unconfirmed = if *skip_confirm { ", without confirming that the field took it" } else { "" };
    format!("Choose {option} in {}{}{unconfirmed}", named(target), search.unwrap_or_default())
}

fn claim(expectation: &Expectation) -> String {
    match expectation {
        Expectation::Equals { target, value } => equals(target, value),
        Expectation::Contains { target, value } => format!("{} contains {}", named(target), quoted(value)),
        Expectation::Checked { target, checked: true } => format!("{} is ticked", named(target)),
        Expectation::Checked { target, checked: false } => format!("{} is not ticked", named(target)),
        Expectation::TextContains(text) => format!("the page shows {}", quoted(text)),
        Expectation::TextAbsent(text) => format!("the page does not show {}", quoted(text)),
    }
}

fn waiting(Wait { until, fail_on, activity }: &Wait) -> String {
    let shows = |state: &Visibility| match state {
        Visibility::Visible => "shows",
        Visibility::Hidden => "no longer shows",
    };
    let mut words = match until {
        Condition::Text { text, state } => format!("Wait until the page {} {}", shows(state), quoted(text)),
        Condition::Label { target, state } => format!("Wait until the page {} {}", shows(state), named(target)),
        Condition::Equals { target, value } => format!("Wait until {}", equals(target, value)),
    };
    let mut failures: Vec<_> = fail_on.iter().map(|text| format!("on {}", quoted(text))).collect();
    if let Some(Activity { watch, every, stalled_after, refresh, probe }) = activity {
        let every = length(*every);
        words.extend(refresh.as_ref().map(|refresh| match refresh {
            Refresh::Reload => format!(", reloading the page every {every}"),
            Refresh::Click(label) => format!(", clicking {} every {every}", quoted(label)),
        }));
        let signal = match watch {
            Some(label) => quoted(label),
            None => if *probe { "the fixture's activity" } else { "the job" }.to_owned(),
        };
        let stall = |limit| format!("if {signal} stands still for {}", length(limit));
        failures.extend(stalled_after.map(stall));
    }
    if failures.is_empty() { words } else { format!("{words}, and fail {}", failures.join(" or ")) }
}

/// In the largest unit that it is a whole number of.
fn length(time: Duration) -> String {
    let milliseconds = time.as_millis();
    let units = [(3_600_000, "h"), (60_000, "min"), (1000, "s")];
    let (size, unit) = units.into_iter().find(|(size, _)| milliseconds.is_multiple_of(*size)).unwrap_or((1, "ms"));
    format!("{} {unit}", milliseconds / size)
}

fn equals(target: &Target, value: &str) -> String {
    match value {
        "" => format!("{} is empty", named(target)),
        _ => format!("{} is {}", named(target), quoted(value)),
    }
}

fn named(Target { label, hints: Hints { section, index, index_template, row, partial } }: &Target) -> String {
    let mut words = quoted(label);
    if *partial {
        words += " (or a label that contains it)";
    }
    words.extend(index.map(|index| format!(" (number {} of that name)", index.saturating_add(1))));
    words.extend(index_template.as_ref().map(|index| format!(" (index {index})")));
    if !row.is_empty() {
        words += &format!(" in the row {}", row.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(", "));
    }
    words.extend(section.as_ref().map(|section| format!(" under {}", quoted(section))));
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_says_which_way_it_goes() {
        let urgent = |checked| Expectation::Checked { target: Target::new("Urgent"), checked };
        let checks =
            [Expectation::TextAbsent("Error".into()), Expectation::TextContains("Saved".into()), urgent(false)];
        assert_eq!(
            checks.map(|check| Step::from(Action::Verify(check)).sentence()),
            [
                r#"Check that the page does not show "Error""#,
                r#"Check that the page shows "Saved""#,
                r#"Check that "Urgent" is not ticked"#
            ]
        );
    }

    #[test]
    fn hints_and_an_expected_error_are_part_of_the_instruction() {
        let mut target = Target::new("Quantity");
        target.hints.row = vec!["Desk".into(), "Oak".into()];
        target.hints.section = Some("Lines".into());
        let mut step = Step::from(Action::Fill { target, value: "-1".into(), press_enter: false });
        step.expect_error = Some("Too few".into());
        assert_eq!(
            step.sentence(),
            r#"Enter "-1" in "Quantity" in the row "Desk", "Oak" under "Lines", and expect the error "Too few""#
        );
    }
}
