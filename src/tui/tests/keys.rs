//! What the keys ask of the supervisor, and what they do to the panes.

use super::*;
use crate::supervisor::Command;
use crate::tui::log::KEPT;

fn enqueue(names: &[&str]) -> Option<Effect> {
    Some(Effect::Send(Command::Enqueue(names.iter().map(|name| name.to_string()).collect())))
}

#[test]
fn r_runs_the_marked_or_else_the_selected() {
    let mut desk = Desk::new();
    assert_eq!(desk.press("jr"), enqueue(&["create_an_offering"]));
    assert_eq!(desk.press("g j r"), enqueue(&["create_a_course", "hire_a_person"]));
    assert!(desk.app.marked.is_empty());
}

#[test]
fn a_runs_what_the_filter_lists_by_name_ticket_or_tag() {
    assert_eq!(Desk::new().press("/PAYSLIP\ra"), enqueue(&["view_a_payslip"]));
    assert_eq!(Desk::new().press("/fin-7\ra"), enqueue(&["post_journals"]));
    assert_eq!(Desk::new().press("/smoke\ra"), enqueue(&["create_a_course", "hire_a_person"]));
    assert_eq!(Desk::new().press("/none\rr"), None);
}

#[test]
fn a_key_typed_within_a_frame_of_a_filter_acts_on_a_listed_row() {
    let mut app = Desk::new().app;
    let keys = "/post".chars().map(KeyCode::Char).chain([KeyCode::Enter, KeyCode::Char('r')]);
    assert_eq!(keys.fold(None, |_, key| update(&mut app, Msg::Key(key.into()))), enqueue(&["post_journals"]));
}

#[test]
fn what_is_queued_or_running_is_not_asked_for_again() {
    let mut desk = Desk::busy();
    assert_eq!(desk.press("a"), enqueue(&["view_a_payslip"]));
    assert_eq!(desk.press("F"), None);
    assert_eq!(desk.fail("create_a_course").press("F"), enqueue(&["create_a_course"]));
}

#[test]
fn a_pause_rings_and_titles_the_terminal_but_moves_nothing() {
    let mut desk = Desk::busy();
    desk.select("hire_a_person");
    assert_eq!(desk.pause("create_a_course", labels()), Some(Effect::Ring));
    assert_eq!(view::title(&desk.app), "PAUSED create_a_course · clockwork");
    assert_eq!(
        desk.wait(600).shows("create_a_course needs you").press("x"),
        Some(Effect::Send(Command::Stop("hire_a_person".into())))
    );
}

#[test]
fn n_goes_round_the_paused_even_past_a_filter_and_enter_raises_the_window() {
    let mut desk = Desk::busy();
    desk.pause("hire_a_person", labels());
    desk.wait(1).pause("create_a_course", labels());
    let raise = |name: &str| Some(Effect::Send(Command::RaiseWindow(name.into())));
    assert_eq!(desk.press("/payslip\r\r"), None);
    for name in ["hire_a_person", "create_a_course", "hire_a_person"] {
        assert_eq!(desk.press("n\r"), raise(name));
    }
}

#[test]
fn the_clocks_stand_still_while_everything_is_paused() {
    let mut desk = Desk::busy();
    assert!(desk.app.needs_ticks());
    desk.pause("hire_a_person", labels());
    desk.pause("create_a_course", labels());
    assert!(!desk.app.needs_ticks());
    assert_eq!(desk.screen(), desk.wait(600).screen());
}

#[test]
fn workers_and_switches_change_while_running() {
    let mut desk = Desk::busy();
    assert_eq!(desk.press("++"), Some(Effect::Send(Command::SetWorkers(5))));
    assert_eq!(desk.press("-------"), Some(Effect::Send(Command::SetWorkers(1))));
    let slow = Switches { assist: true, slow: true, hidden: false };
    assert_eq!(desk.press("sj "), Some(Effect::Send(Command::SetSwitches(slow))));
}

#[test]
fn quitting_asks_first_only_if_anything_runs() {
    let shut_down = Some(Effect::Send(Command::ShutDown));
    assert_eq!(Desk::new().press("q"), shut_down);
    for (keys, effect) in [("q", &None), ("\x03", &None), ("qn", &None), ("qy", &shut_down), ("\x03\x03", &shut_down)] {
        assert_eq!(Desk::busy().press(keys), *effect, "{keys:?}");
    }
}

#[test]
fn a_paste_is_never_taken_for_commands() {
    assert_eq!(Desk::new().send(Msg::Pasted("a\rq".into())), None);
}

#[test]
fn the_filter_of_the_detail_pane_narrows_the_labels() {
    let mut desk = Desk::busy();
    desk.pause("create_a_course", labels());
    desk.press("\t/sea");
    assert!(!desk.shows("(1 of 4)").shows("Search").screen().contains("Created By"));
}

#[test]
fn a_scrolled_journal_stays_put_until_f() {
    let mut desk = Desk::busy();
    desk.press("\t\tg");
    desk.journal(journal::Event::Resumed { timestamp: desk.app.now, scenario: "hire_a_person".into(), paused_ms: 5 });
    assert!(!desk.shows("lines below").screen().contains("resumed"));
    desk.press("f");
    desk.shows("following").shows("resumed").press("J");
    assert!(!desk.shows("only create_a_course").screen().contains("resumed"));
}

#[test]
fn the_journal_pane_keeps_a_bounded_number_of_lines_and_says_so() {
    let mut desk = Desk::new();
    (0..=KEPT).for_each(|_| desk.app.log.note(desk.app.now, "news"));
    assert_eq!(desk.app.log.listed("", None).len(), KEPT);
    desk.shows("the file has all");
}

#[test]
fn a_running_scenario_keeps_its_row_when_its_file_goes() {
    let mut desk = Desk::busy();
    std::fs::remove_file(desk.files.workspace.blueprints_dir().join("1.yaml")).unwrap();
    desk.reload();
    assert_eq!(desk.press("x"), Some(Effect::Send(Command::Stop("create_a_course".into()))));
}

#[test]
fn a_refused_start_stays_on_the_screen_until_a_key() {
    let mut desk = Desk::new();
    desk.hear(Event::Refused("no browser was found".into()));
    desk.wait(600).shows("Nothing was started: no browser was found").press("j");
    assert!(!desk.screen().contains("Nothing was started"));
}
