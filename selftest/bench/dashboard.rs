//! How fast the dashboard answers a key under a long journal, and what it costs while everything is paused.
//!
//! `cargo bench --bench dashboard`, on Linux. It measures the real program from outside, through a pseudo-terminal.
#![allow(clippy::unwrap_used)]

#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../support/mod.rs"]
mod support;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clockwork_tui::testing::demo::{Options, PracticeApp};
use support::{Desktop, Terminal, TestWorkspace};

const SCENARIOS: usize = 1000;
const STEPS: usize = 100;
const WORKERS: usize = 5;
const PRESSES: usize = 200;
const FRAME: Duration = Duration::from_millis(16);
const IDLE: Duration = Duration::from_secs(30);
const MOST_OF_A_CORE: f64 = 0.01;

fn main() -> ExitCode {
    let (desktop, application) = (Desktop::start(), PracticeApp::start(Options { sign_in: true, port: 0 }).unwrap());
    let workspace = TestWorkspace::against(application.url());
    workspace.set("HEADLESS", "false").set("WORKERS", &WORKERS.to_string());
    // The step records of scenarios that are skipped fill a real journal in seconds.
    let steps = "  - { action: click, label: Save and Close }\n".repeat(STEPS);
    workspace.blueprint("broken", "data_profile: missing\nsteps:\n  - { action: refresh }\n");
    for number in 0..SCENARIOS {
        let needs = if number < WORKERS { "" } else { "needs: [broken]\n" };
        workspace.blueprint(&format!("scenario_{number:04}"), &format!("{needs}steps:\n{steps}"));
    }
    let mut terminal = Terminal::start(workspace.command(&["--start"]).env("DISPLAY", &desktop.display), 160, 50);
    terminal.wait_for(&format!("{WORKERS} PAUSED"));
    let lines = workspace.journal().len();
    assert!(lines >= 100_000, "the journal has only {lines} lines");
    println!("{SCENARIOS} scenarios, {WORKERS} of them paused, {lines} journal lines, 160x50");

    let before = processor_time(terminal.pid());
    std::thread::sleep(IDLE);
    let share = (processor_time(terminal.pid()) - before).div_duration_f64(IDLE);
    let mut met = report("everything paused", &format!("{:.2}% of a core", share * 100.0), share < MOST_OF_A_CORE);

    let trials = [
        ("move in the scenarios", "", ["j", "k"]),
        ("scroll the journal", "\t\t", ["g", "G"]),
        ("filter the journal", "/scenario_09", ["5", "\x7f"]),
    ];
    for (what, first, keys) in trials {
        terminal.press(first);
        let mut times: Vec<_> = keys.iter().cycle().take(PRESSES).map(|key| answer_time(&mut terminal, key)).collect();
        times.sort();
        let (median, nearly_all, slowest) = (times[PRESSES / 2], times[PRESSES * 99 / 100 - 1], times[PRESSES - 1]);
        met &= report(
            what,
            &format!("median {median:.1?}, 99% {nearly_all:.1?}, slowest {slowest:.1?}"),
            nearly_all <= FRAME,
        );
    }
    terminal.press("\rqy");
    terminal.exit_code();
    ExitCode::from(u8::from(!met))
}

fn report(what: &str, figure: &str, met: bool) -> bool {
    println!("{what:24}{figure}{}", if met { "" } else { "  MISSED" });
    met
}

/// From the key to the last byte of the frame that answers it.
fn answer_time(terminal: &mut Terminal, key: &str) -> Duration {
    const QUIET: Duration = Duration::from_millis(60);
    std::thread::sleep(QUIET);
    let pressed = Instant::now();
    terminal.press(key);
    support::wait_until("a frame", || terminal.last_output() > pressed && terminal.last_output().elapsed() > QUIET);
    terminal.last_output() - pressed
}

/// Of all the program's threads, and none of its browsers.
fn processor_time(pid: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    TICK * fields.skip(11).take(2).map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
}
