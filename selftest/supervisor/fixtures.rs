//! Clean starts and clean ends, with a folder standing for the sandbox.

use rustix::process::Signal;

use super::office::{Office, SAVE, SEE, WAIT_AT_DOOR};
use super::{endings, statuses, steps, text};
use crate::support::run::Run;
use crate::support::{TestWorkspace, wait_until};

/// Writes a fixture whose entries are shell scripts.
pub fn fixture(workspace: &TestWorkspace, name: &str, entries: &[(&str, &str)]) {
    let entries = entries.iter().map(|(entry, script)| format!("{entry}: [sh, -c, {script:?}]\n"));
    workspace.write(&format!("fixtures/{name}.yaml"), entries.collect::<String>() + "health_every: 1s\n");
}

pub fn using(fixture: &str, each: &[&str]) -> String {
    format!("fixture: {fixture}\n{}", steps(each))
}

/// `cleanup passed`, `health failed`…
fn ran(workspace: &TestWorkspace, scenario: &str) -> Vec<String> {
    let events = workspace.events("fixture").into_iter().filter(|event| event["scenario"] == scenario);
    events.map(|event| format!("{} {}", text(&event["entry"]), text(&event["status"]))).collect()
}

#[test]
fn provision_gives_variables_and_an_address_between_two_cleanups() {
    let (office, workspace) = Office::with_workspace();
    let sandbox = Office::start();
    let provision =
        format!("echo made $CLOCKWORK_SCOPE; echo \"key=$CLOCKWORK_SCOPE\"; echo BASE_URL={}", sandbox.url());
    fixture(&workspace, "box", &[("cleanup", "true"), ("verify_clean", "true"), ("provision", &provision)]);
    workspace.blueprint("a", &using("box", &["action: fill, label: Note, value: \"{{key}} {{scope}}\"", SAVE]));

    workspace.run(&["run"]).exits(0);

    assert_eq!(ran(&workspace, "a"), ["cleanup passed", "verify_clean passed", "provision passed", "cleanup passed"]);
    let saved = sandbox.books().saved[0].clone();
    let (key, scope) = saved.split_once(' ').unwrap();
    assert!(key == scope && scope.starts_with("cw-a-") && office.books().visits == 0);
    let log = workspace.read(&format!("reports/{}", text(&workspace.events("fixture")[2]["output_path"])));
    assert!(log.contains(&format!("made {scope}")));
    let finished = &workspace.events("scenario_finished")[0];
    assert!(finished.get("captured").is_none());
    assert!(text(&finished["environment"]).starts_with(sandbox.url().trim_end_matches('/')), "{finished}");
}

#[test]
fn a_start_that_is_not_clean_runs_no_step_and_has_its_name() {
    let (office, workspace) = Office::with_workspace();
    let production = format!("echo BASE_URL={}", office.url().replace("127.0.0.1", "live.localhost"));
    fixture(&workspace, "a", &[("cleanup", "echo 3 rows remain >&2; false")]);
    fixture(&workspace, "b", &[("cleanup", "true"), ("verify_clean", "false")]);
    fixture(&workspace, "c", &[("cleanup", "true"), ("provision", "false")]);
    fixture(&workspace, "d", &[("provision", &production)]);
    workspace.write("fixtures/e.yaml", "cleanup: [no-such-program]\n");
    workspace.write("fixtures/f.yaml", "provision: [sleep, 120]\ntimeout: 1s\n");
    for name in ["a", "b", "c", "d", "e", "f"] {
        workspace.blueprint(name, &using(name, &[SAVE]));
    }

    let run = workspace.run(&["run"]).exits(1).says("3 rows remain").says("the production guard refuses");

    run.says("`no-such-program` was not found").says("`sleep` did not end within 1s");
    let kinds =
        ["a dirty_start", "b dirty_start", "c sandbox_down", "d sandbox_down", "e dirty_start", "f sandbox_down"];
    assert_eq!(endings(&workspace), kinds);
    assert_eq!(ran(&workspace, "c"), ["cleanup passed", "provision failed", "cleanup passed"]);
    assert_eq!((statuses(&workspace, "a"), office.books().visits), (vec!["skipped".to_owned()], 0));
}

#[test]
fn a_failed_cleanup_fails_passing_steps_and_skips_the_rest_of_its_fixture() {
    let (_office, workspace) = Office::with_workspace();
    fixture(&workspace, "box", &[("cleanup", "test ! -e made"), ("provision", "touch made")]);
    workspace
        .blueprint("a", &using("box", &[SEE]))
        .blueprint("b", &using("box", &[SEE]))
        .blueprint("c", &steps(&[SEE]));

    workspace.run(&["run"]).exits(1).says("the cleanup of its fixture, box, failed after a");

    assert_eq!(endings(&workspace), ["a cleanup_failed", "b skipped", "c passed"]);
    assert_eq!(statuses(&workspace, "a"), ["passed"]);
}

#[test]
fn recover_mends_a_sandbox_until_it_cannot() {
    let (_office, workspace) = Office::with_workspace();
    fixture(&workspace, "box", &[("health", "test -e up"), ("recover", "test ! -e wrecked && touch up")]);
    workspace.blueprint("a", &using("box", &[SEE, WAIT_AT_DOOR]));

    let mut run = Run::start(&workspace);
    run.until_said("1 Check that", 1);
    wait_until("it is healthy", || ran(&workspace, "a").contains(&"health passed".to_owned()));
    std::fs::rename(workspace.path("up"), workspace.path("wrecked")).unwrap();

    run.finish().exits(1);
    let ran = ran(&workspace, "a");
    assert_eq!(ran[..3], ["health failed", "recover passed", "health passed"]);
    assert_eq!(ran[ran.len() - 3..], ["health failed", "recover failed", "health failed"]);
    assert_eq!(workspace.steps("a")[1]["failure_kind"], "sandbox_down");
}

#[test]
fn the_first_interrupt_lets_a_cleanup_finish_and_a_second_ends_it() {
    let (_office, workspace) = Office::with_workspace();
    let cleanup = "if test -e made; then touch began; until rm go 2>/dev/null; do sleep 0.05; done; rm made began; fi";
    fixture(&workspace, "box", &[("cleanup", cleanup), ("provision", "touch made")]);
    workspace.blueprint("a", &using("box", &[SEE, WAIT_AT_DOOR]));
    let interrupted = || {
        let mut run = Run::start(&workspace);
        run.until_said("1 Check that", 1);
        run.signal(Signal::INT);
        run.until_said("Cleanups are left to finish", 1);
        wait_until("the cleanup has begun", || workspace.path("began").exists());
        run
    };

    let run = interrupted();
    workspace.write("go", "");
    run.finish().exits(130);
    assert_eq!((endings(&workspace), workspace.path("made").exists()), (vec!["a stopped".to_owned()], false));

    let run = interrupted();
    run.signal(Signal::INT);
    run.finish().exits(130).says("cut short by a second interrupt");
    assert_eq!(endings(&workspace), ["a cleanup_failed"]);
}

#[test]
fn what_a_killed_run_left_is_cleaned_first_and_a_neighbours_is_untouched() {
    let (office, workspace) = Office::with_workspace();
    let [cleanup, verify_clean, provision] =
        ["rm -rf", "test ! -e", "mkdir"].map(|verb| format!("{verb} boxes/$CLOCKWORK_SCOPE"));
    fixture(&workspace, "box", &[("cleanup", &cleanup), ("verify_clean", &verify_clean), ("provision", &provision)]);
    workspace.write("boxes/neighbour/keep", "").blueprint("a", &using("box", &[SEE, WAIT_AT_DOOR]));
    let boxes = || std::fs::read_dir(workspace.path("boxes")).unwrap().count();

    let mut run = Run::start(&workspace);
    run.until_said("1 Check that", 1);
    run.signal(Signal::KILL);
    run.ended();
    assert_eq!(boxes(), 2);
    office.open_door();

    Run::in_scratch(&mut workspace.command(&["run"]), run.scratch.clone()).finish().exits(0);
    assert!(boxes() == 1 && workspace.path("boxes/neighbour/keep").exists());
}
