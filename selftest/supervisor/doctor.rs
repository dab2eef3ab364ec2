//! `doctor` says what it found, and how to mend what it did not.

use super::office::{Office, SEE};
use super::steps;
use crate::support::run::Run;
use crate::support::{TestWorkspace, finish};

#[test]
fn a_sound_workspace_is_ready_to_run() {
    let (_office, workspace) = Office::with_workspace();
    workspace.blueprint("a", &steps(&[SEE]));

    let doctor = Run::of(&mut workspace.command(&["doctor"])).finish().exits(0).says("Ready to run.");

    let sound: Vec<_> =
        doctor.stdout.lines().filter_map(|line| line.strip_prefix("ok")?.split_whitespace().next()).collect();
    assert_eq!(sound, ["workspace", "guard", "browser", "display", "route", "session"]);
}

#[test]
fn every_problem_is_named_in_one_visit() {
    let (office, workspace) = Office::with_workspace();
    workspace.set("HEADLESS", "false").blueprint("a", "steps: 3\n");
    drop(office);

    let doctor = finish(workspace.command(&["doctor"]).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY")).exits(1);

    let doctor = doctor.says("1 of 1 blueprints cannot run").says("set HEADLESS=true").says("ERR_CONNECTION_REFUSED");
    doctor.says("untried  session").says("3 problems to mend.");
}

#[test]
fn an_address_that_the_guard_refuses_is_never_asked_for() {
    let office = Office::start();
    let workspace = TestWorkspace::against(&office.url().replace("127.0.0.1", "prd.localhost"));

    workspace.run(&["doctor"]).exits(1).says("PROBLEM  guard").says("untried  route");

    assert_eq!(office.books().visits, 0);
}

#[test]
fn a_damaged_saved_session_is_named_and_never_quoted() {
    let (_office, workspace) = Office::with_workspace();
    workspace.set("SESSION", "saved").write(".auth/storageState.json", r#"{"cookies": "top secret"}"#);
    workspace.blueprint("a", &steps(&[SEE]));

    for command in ["doctor", "run"] {
        let said = workspace.run(&[command]).exits(1).says("the saved sign-in cannot be used: at line 1");
        assert!(!said.stdout.contains("top secret"));
    }
}
