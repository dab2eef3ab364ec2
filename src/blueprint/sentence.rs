//! A step as a plain instruction, for a reader who has never seen a blueprint.

use super::{Action, CaptureSource, Condition, Destination, Expectation, Step, Target, Visibility, Window};

impl Step {
    /// `Enter "Bristol" in "City" under "Deliver To"`.
    pub fn sentence(&self) -> String {
        let instruction = instruction(&self.action);
        match &self.expect_error {
            Some(error) => format!("{instruction}, and expect the error \"{error}\""),
            None => instruction,
        }
    }
}

fn instruction(action: &Action) -> String {
    match action {
        Action::Navigate(Destination::Path(path)) => format!("Go to {}", path.join(" > ")),
        Action::Navigate(Destination::Url(address)) => format!("Open {address}"),
        Action::Click { target, double: false } => format!("Click {}", named(target)),
        Action::Click { target, double: true } => format!("Double-click {}", named(target)),
        Action::Fill { target, value, press_enter } => {
            let then = if *press_enter { ", and press Enter" } else { "" };
            match value.as_str() {
                "" => format!("Clear {}{then}", named(target)),
                _ => format!("Enter \"{value}\" in {}{then}", named(target)),
            }
        }
        Action::Select(select) => format!("Choose \"{}\" in {}", select.value, named(&select.target)),
        Action::PressKey { key, target, times } => {
            let times = if *times == 1 { String::new() } else { format!(" {times} times") };
            let place = target.as_ref().map(|target| format!(" in {}", named(target))).unwrap_or_default();
            format!("Press {key}{times}{place}")
        }
        Action::Capture { source: CaptureSource::Field(target), .. } => format!("Note the value of {}", named(target)),
        Action::Capture { source: CaptureSource::Sentence(sentence), .. } => {
            format!("Note the value in the message \"{}\"", sentence.replace('*', "…"))
        }
        Action::Verify(expectation) => format!("Check that {}", expected(expectation)),
        Action::WaitFor(wait) => format!("Wait until {}", awaited(&wait.until)),
        Action::SwitchWindow(Window::New) => "Switch to the new window".into(),
        Action::SwitchWindow(Window::Main) => "Switch to the main window".into(),
        Action::CloseWindow => "Close the window".into(),
        Action::Refresh => "Reload the page".into(),
        Action::Check { target, checked: true } => format!("Tick {}", named(target)),
        Action::Check { target, checked: false } => format!("Untick {}", named(target)),
        Action::Hover { target } => format!("Point at {}", named(target)),
        Action::Upload { target, file } => format!("Attach the file \"{file}\" to {}", named(target)),
        Action::Download { target, contains: None, .. } => format!("Download the file from {}", named(target)),
        Action::Download { target, contains: Some(text), .. } => {
            format!("Download the file from {}, and check that it contains \"{text}\"", named(target))
        }
    }
}

fn expected(expectation: &Expectation) -> String {
    match expectation {
        Expectation::Equals { target, value } => equals(target, value),
        Expectation::Contains { target, value } => format!("{} contains \"{value}\"", named(target)),
        Expectation::Checked { target, checked: true } => format!("{} is ticked", named(target)),
        Expectation::Checked { target, checked: false } => format!("{} is not ticked", named(target)),
        Expectation::TextContains(text) => format!("the page shows \"{text}\""),
        Expectation::TextAbsent(text) => format!("the page does not show \"{text}\""),
    }
}

fn awaited(condition: &Condition) -> String {
    let shows = |state| if state == Visibility::Visible { "shows" } else { "no longer shows" };
    match condition {
        Condition::Text { text, state } => format!("the page {} \"{text}\"", shows(*state)),
        Condition::Label { target, state } => format!("the page {} {}", shows(*state), named(target)),
        Condition::Equals { target, value } => equals(target, value),
    }
}

fn equals(target: &Target, value: &str) -> String {
    match value {
        "" => format!("{} is empty", named(target)),
        _ => format!("{} is \"{value}\"", named(target)),
    }
}

fn named(Target { label, hints }: &Target) -> String {
    let mut words = format!("\"{label}\"");
    if let Some(index) = hints.index {
        words += &format!(" (number {} of that name)", index.saturating_add(1));
    }
    if !hints.row.is_empty() {
        words += &format!(" in the row \"{}\"", hints.row.join("\", \""));
    }
    if let Some(section) = &hints.section {
        words += &format!(" under \"{section}\"");
    }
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
