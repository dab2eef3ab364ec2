//! Runs that are started in the page, on an application that asks the person to sign in.

use super::Gui;
use crate::supervisor::sign_in::{AT_HOME, Practice};
use crate::supervisor::steps;
use crate::support::run::Run;

const CHOOSE: &str = "\n  - { action: check, label: All listed }";
const RUN: &str = "\n  - { action: click, label: Run }";

fn sees(text: &str) -> String {
    format!("\n  - {{ action: verify, text_contains: \"{text}\" }}")
}

fn open(session: &str) -> (Practice, Gui) {
    let practice = Practice::open(session);
    practice.workspace.blueprint("a", &steps(&[AT_HOME])).blueprint("b", &steps(&[AT_HOME]));
    let gui = Gui::of(practice.workspace.command(&["gui"]).env("DISPLAY", &practice.desktop.display));
    (practice, gui)
}

#[test]
fn each_scenario_asks_for_its_own_sign_in() {
    let (practice, gui) = open("window");
    let raise = "\n  - { action: click, label: Show its window }";
    let asked = [CHOOSE, &sees("You sign in for each scenario"), RUN, &sees("Waiting for you to sign in"), raise];
    let rest = [sees("1 passed · 1 paused"), sees("2 of 2 passed")];
    let script = gui.person(&(asked.concat() + &rest.concat()));
    let mut person = Run::start(&script);
    person.until_said("person  5 ", 1);
    practice.sign_in("ada");
    person.until_said("person  6 ", 1);
    practice.sign_in("bob");
    person.finish().exits(0);
    assert_eq!(practice.sign_ins(), ["ada", "bob"]);
}

#[test]
fn a_shared_sign_in_serves_the_next_run_too() {
    let (practice, gui) = open("shared");
    let first = [CHOOSE, &sees("You sign in once for all"), RUN, &sees("Waiting for you to sign in")];
    let second =
        [&sees("2 of 2 passed"), "\n  - { action: check, label: b, checked: false }", RUN, &sees("1 of 1 passed")];
    let script = gui.person(&(first.concat() + &second.concat()));
    let mut person = Run::start(&script);
    person.until_said("person  4 ", 1);
    practice.sign_in("ada");
    person.finish().exits(0);
    assert_eq!(practice.sign_ins(), ["ada"]);
}

#[test]
fn a_saved_sign_in_is_noticed_and_serves_a_hidden_run() {
    let (practice, gui) = open("saved");
    let hide = "\n  - { action: check, label: Hide the browser }";
    let does = [&sees("None is saved"), &sees("Saved on"), hide, CHOOSE, RUN, &sees("2 of 2 passed")];
    let script = gui.person(&does.concat());
    let mut person = Run::start(&script);
    person.until_said("person  1 ", 1);
    let mut auth = practice.start(&["auth"]);
    auth.until_said("Sign in, in the window", 1);
    practice.sign_in("ada");
    auth.finish().exits(0);
    person.finish().exits(0);
    assert!(practice.workspace.events("paused").is_empty());
}
