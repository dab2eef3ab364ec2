//! Whatever breaks around a run, the failure has its name, the journal is whole, and no browser is left.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, Signal, prlimit};

use super::office::{Line, Office, SAVE, SEE, WAIT_AT_DOOR};
use super::{endings, statuses, steps, text};
use crate::support::run::{Run, Scratch};
use crate::support::{BINARY, Desktop, TestWorkspace, wait_until};

/// `a` waits at the door after its first step, and `b` is queued behind it.
fn two_scenarios() -> (Office, TestWorkspace) {
    let (office, workspace) = Office::with_workspace();
    workspace.blueprint("a", &steps(&[SEE, WAIT_AT_DOOR, SAVE])).blueprint("b", &steps(&[SEE]));
    (office, workspace)
}

fn at_the_door(command: &mut Command) -> Run {
    let mut run = Run::of(command);
    run.until_said("a  1 Check that", 1);
    run
}

fn stand_in_browser(workspace: &TestWorkspace, script: &str) {
    workspace.write("browser", format!("#!/bin/sh\n{script}\n")).set("BROWSER_EXECUTABLE", "browser");
    std::fs::set_permissions(workspace.path("browser"), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn a_killed_browser_or_a_crashed_tab_fails_its_scenario_alone() {
    let browser_itself: fn(&str) -> bool = |command| !command.contains("--type=");
    for victim in [browser_itself, |command| command.contains("--type=renderer")] {
        let (_office, workspace) = two_scenarios();
        let run = at_the_door(&mut workspace.command(&["run"]));

        run.scratch.kill_browsers(victim);

        run.finish().exits(1);
        assert_eq!(endings(&workspace), ["a browser_lost", "b passed"]);
        assert_eq!(statuses(&workspace, "a"), ["passed", "failed", "skipped"]);
    }
}

#[test]
fn a_closed_window_stops_its_scenario_alone() {
    let ((_office, workspace), desktop) = (two_scenarios(), Desktop::start());
    workspace.set("HEADLESS", "false").set("END_HOLD_MS", "0");
    let run = at_the_door(workspace.command(&["run"]).env("DISPLAY", &desktop.display));

    desktop.close(&desktop.window("Office"));

    run.finish().exits(1).says("window was closed");
    assert_eq!(endings(&workspace), ["a stopped", "b passed"]);
}

#[test]
#[ignore = "waits out a limit of 30 s: selftest/run --all"]
fn a_page_stuck_in_a_script_fails_its_scenario_alone() {
    let (_office, workspace) = two_scenarios();
    workspace.blueprint("a", &steps(&["action: click, label: Spin", SEE]));

    Run::start(&workspace).finish().exits(1).says("a script on it may be stuck");

    assert_eq!(endings(&workspace), ["a browser_lost", "b passed"]);
}

#[test]
fn an_interrupt_does_not_wait_for_a_stuck_page() {
    let (_office, workspace) = two_scenarios();
    workspace.blueprint("a", &steps(&[SEE, "action: click, label: Spin"]));
    let run = at_the_door(&mut workspace.command(&["run"]));
    let ticks = |pid: rustix::process::Pid| {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
        stat.rsplit_once(") ")?.1.split(' ').nth(11)?.parse::<u64>().ok()
    };
    let spins = |(pid, command): (_, String)| command.contains("--type=renderer") && ticks(pid) > Some(100);
    wait_until("the page has spun for a second", || run.scratch.browsers().into_iter().any(spins));

    run.signal(Signal::INT);

    run.finish().exits(130).says("a  2 Click");
    assert_eq!(endings(&workspace), ["a stopped", "b skipped"]);
}

#[test]
fn a_browser_that_does_not_start_fails_the_queue_at_one_try_with_the_cause() {
    let policy = "DevTools remote debugging is disallowed by the system admin.";
    for (last_words, cause) in
        [("libnss3.so is missing", "libnss3.so is missing"), (policy, "RemoteDebuggingAllowed forbids")]
    {
        let (_office, workspace) = two_scenarios();
        stand_in_browser(&workspace, &format!("echo >> tries; echo '{last_words}' >&2; exit 1"));

        Run::start(&workspace).finish().exits(2).says(cause).says("no browser could be started");

        assert_eq!(endings(&workspace), ["a browser_lost", "b browser_lost"]);
        assert_eq!(workspace.read("tries"), "\n");
    }
}

#[test]
#[ignore = "waits out a limit of 45 s: selftest/run --all"]
fn a_browser_that_never_answers_is_given_up_and_ended() {
    let (_office, workspace) = two_scenarios();
    stand_in_browser(&workspace, "sleep 600; exit 1");

    Run::start(&workspace).finish().exits(2).says("did not answer").says("about:policy");

    assert_eq!(endings(&workspace), ["a browser_lost", "b browser_lost"]);
}

#[test]
#[ignore = "waits out three probes of 10 s: selftest/run --all"]
fn a_server_that_stops_answering_is_named_before_a_step_and_during_one() {
    let (office, workspace) = two_scenarios();
    workspace.set("ROUTE_CHECK_MS", "100");
    let during = at_the_door(&mut workspace.command(&["run"]));
    office.books().line = Line::Silent;
    let late = TestWorkspace::against(&office.url());
    late.set("ROUTE_CHECK_MS", "100").blueprint("a", &steps(&[SEE]));
    let before = Run::start(&late);

    during.finish().exits(1).says("no answer");
    before.finish().exits(1).says("no answer");

    assert_eq!(endings(&workspace), ["a network", "b network"]);
    assert_eq!(endings(&late), ["a network"]);
}

#[test]
fn a_reports_folder_that_cannot_be_written_stops_the_run_before_any_browser() {
    let (office, workspace) = two_scenarios();
    // Permissions do not bind root, and a file in the folder's place binds everyone.
    workspace.write("reports", "");

    Run::start(&workspace).finish().exits(2).says("the journal cannot be written").says("REPORTS_DIR");

    assert_eq!(office.books().visits, 0);
}

#[test]
fn a_disk_that_fills_stops_the_run_and_keeps_what_was_written() {
    let (office, workspace) = two_scenarios();
    let mut shell = Command::new("sh");
    // With the signal ignored, a write past the limit on a file's size fails as it does on a full disk.
    shell.args(["-c", "trap '' XFSZ; exec \"$0\" run", BINARY]).current_dir(workspace.root());
    workspace.command(&[]).get_envs().for_each(|(removed, _)| _ = shell.env_remove(removed));
    let run = at_the_door(&mut shell);
    let room = Some(workspace.journals()[0].metadata().unwrap().len() + 20);
    prlimit(Some(run.pid()), Resource::Fsize, Rlimit { current: room, maximum: room }).unwrap();

    office.open_door();

    run.finish().exits(1).says("the journal cannot be written, so the run stops");
    assert_eq!((statuses(&workspace, "a"), endings(&workspace)), (vec!["passed".to_owned()], vec![]));
    workspace.run(&["report", "--no-pdf"]).exits(0).says("0 of 2 passed");
}

#[test]
fn a_request_to_terminate_stops_what_runs_and_skips_the_queue() {
    let (_office, workspace) = two_scenarios();
    let run = at_the_door(&mut workspace.command(&["run"]));

    run.signal(Signal::TERM);

    run.finish().exits(130).says("summary-");
    assert_eq!(endings(&workspace), ["a stopped", "b skipped"]);
    assert_eq!(statuses(&workspace, "a"), ["passed", "failed", "skipped"]);
    assert_eq!(workspace.events("run_finished")[0]["interrupted"], true);
}

#[test]
fn a_closed_terminal_ends_the_run_in_good_order() {
    let ((_office, workspace), scratch) = (two_scenarios(), Scratch::new());
    let terminal = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::from_argv(vec![BINARY.into(), "run".into()]);
    command.cwd(workspace.root());
    command.env("TMPDIR", scratch.path());
    workspace.command(&[]).get_envs().for_each(|(removed, _)| command.env_remove(removed));
    let mut child = terminal.slave.spawn_command(command).unwrap();
    wait_until("the first step is done", || !workspace.steps("a").is_empty());

    drop(terminal);

    wait_until("the run has ended", || child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().exit_code(), 130);
    assert_eq!(endings(&workspace), ["a stopped", "b skipped"]);
    scratch.assert_deserted();
}

#[test]
fn a_closed_output_pipe_costs_no_scenario() {
    let (office, workspace) = two_scenarios();
    let mut child = workspace.command(&["run"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();

    drop((child.stdout.take(), child.stderr.take()));
    office.open_door();

    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(endings(&workspace), ["a passed", "b passed"]);
}

#[test]
fn a_run_killed_at_any_moment_leaves_a_true_journal_and_the_next_removes_its_profile() {
    let (office, workspace) = Office::with_workspace();
    let mut work = vec![SAVE; 5];
    work.push(WAIT_AT_DOOR);
    workspace.blueprint("a", &steps(&work));
    let (scratch, mut dice) = (Arc::new(Scratch::new()), fastrand::Rng::with_seed(8));

    for steps_done in [0, 0, 1, 3] {
        office.books().saved.clear();
        let mut run = Run::in_scratch(&mut workspace.command(&["run"]), scratch.clone());
        wait_until("a browser has started", || !scratch.browsers().is_empty());
        run.until_said("  passed  ", steps_done);
        std::thread::sleep(Duration::from_millis(dice.u64(..400)));
        run.signal(Signal::KILL);

        let said = run.ended().stdout.matches("  passed  ").count();
        wait_until("the browser has gone", || scratch.browsers().is_empty());
        let recorded = workspace.steps("a");
        assert!((said..=office.books().saved.len()).contains(&recorded.len()), "{said} said, and {recorded:?}");
        for step in recorded {
            image::open(workspace.path("reports").join(text(&step["screenshot_path"]))).unwrap();
        }
        assert!(endings(&workspace).is_empty() && scratch.files().len() == 1, "{:?}", scratch.files());
    }
    workspace.run(&["report", "--no-pdf"]).exits(0).says("0 of 1 passed");
    office.open_door();
    Run::in_scratch(&mut workspace.command(&["run"]), scratch).finish().exits(0);
}

#[test]
fn two_runs_in_one_workspace_keep_apart() {
    let (office, workspace) = two_scenarios();
    workspace.set("BLUEPRINT_RUN_ID", "nightly");
    let mut first = at_the_door(&mut workspace.command(&["run", "a.yaml"]));
    let mut second = Run::in_scratch(&mut workspace.command(&["run", "a.yaml"]), first.scratch.clone());
    second.until_said("a  1 Check that", 1);

    office.open_door();

    first.ended().exits(0).says("journal-nightly.jsonl");
    second.finish().exits(0).says("journal-nightly-2.jsonl");
    for run in ["nightly", "nightly-2"] {
        assert_eq!(std::fs::read_dir(workspace.path(&format!("reports/screenshots/{run}/a"))).unwrap().count(), 3);
    }
}
