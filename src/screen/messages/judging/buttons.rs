//! What the buttons of a message offer.

use crate::screen::messages::words::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Choice {
    /// OK, Details and Retry leave nothing to decide.
    #[default]
    None,
    /// OK and Cancel, or buttons whose words are not known. A refusal may have those too.
    Unsure,
    /// Yes and No, or an action and a way to decline it.
    Plain,
}

pub(super) fn is_idle(button: &str) -> bool {
    [&ACKNOWLEDGE, &DECLINE, &ASIDE, &RETRY].iter().any(|list| list.is_all_of(&spaced(button)))
}

pub(super) fn choice_among(buttons: &[String]) -> Choice {
    let has = |list: &List| buttons.iter().any(|button| list.is_all_of(&spaced(button)));
    let has_action = !buttons.iter().all(|button| is_idle(button));
    // With nothing beside it, Discard is an action.
    let only_discards = buttons.len() == 1 && has(&DECLINE) && has(&REMOVAL);
    // Such as Discard and Keep editing.
    let has_two_ways_out = buttons.iter().filter(|button| DECLINE.is_all_of(&spaced(button))).count() > 1;
    if has(&AGREE) || has_two_ways_out || (has_action && has(&DECLINE)) {
        Choice::Plain
    } else if has_action || only_discards || (has(&DECLINE) && has(&ACKNOWLEDGE) && !has(&RETRY)) {
        Choice::Unsure
    } else {
        Choice::None
    }
}

#[test]
fn only_buttons_that_are_understood_make_a_plain_choice() {
    for (buttons, choice) in [
        (&["OK"][..], Choice::None),
        (&["Close", "Show details"], Choice::None),
        (&["Retry", "Cancel"], Choice::None),
        (&["OK", "Cancel"], Choice::Unsure),
        (&["Sulje", "Lisätiedot"], Choice::Unsure),
        (&["Ja", "Nein"], Choice::Plain),
        (&["Discard"], Choice::Unsure),
        (&["Delete", "Cancel"], Choice::Plain),
    ] {
        assert_eq!(
            choice_among(&buttons.iter().map(|text| text.to_string()).collect::<Vec<_>>()),
            choice,
            "{buttons:?}"
        );
    }
}
