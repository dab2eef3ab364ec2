//! A pop-up takes the keyboard when it opens and at each click, so such steps wait while a person types elsewhere.

use super::window::ScenarioWindow;
use crate::keywords::{Action, Step, SwitchWindow, Window};
use crate::supervisor::protocol::Phase;
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::windows::KeyboardTurn;

/// Gives a turn that keeps anyone from being asked to type until it is dropped, if the step needs one.
/// `index` is its place among `steps`, from 1.
pub(crate) async fn wait_for_keyboard<'a>(
    window: &ScenarioWindow<'a>,
    step: &Step,
    steps: &[Step],
    index: usize,
    title: impl FnOnce() -> String,
) -> Result<Option<KeyboardTurn<'a>>, Fault> {
    let ScenarioWindow { attempt, page, .. } = window;
    let later = steps.get(index..).unwrap_or_default();
    let can_act = step.action.acts() && !matches!(step.action, Action::SwitchWindow(_) | Action::ByHand(_));
    if attempt.hidden || !can_act || !(page.is_in_popup() || begins_in_a_new_window(later)) {
        return Ok(None);
    }
    let windows = &attempt.shared.windows;
    if let Some(turn) = windows.try_keyboard_turn() {
        return Ok(Some(turn));
    }
    let title = title();
    attempt.enter(Phase::Step { index, title: format!("Held until you finish in the other window: {title}") });
    let turn = attempt.clock.stopped_for(attempt.halt().unless_called(windows.keyboard_turn())).await?;
    attempt.enter(Phase::Step { index, title });
    Ok(Some(turn))
}

/// The blueprint is the only sign that a step will open a pop-up.
fn begins_in_a_new_window(steps: &[Step]) -> bool {
    let next = steps.iter().map(|step| &step.action).find(|action| action.acts());
    matches!(next, Some(Action::SwitchWindow(SwitchWindow(Window::New))))
}
