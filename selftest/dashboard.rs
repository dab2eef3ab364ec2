//! The dashboard and the demo in a pseudo-terminal, with real browsers behind them.

use std::io::{Read, Write};
use std::process::Command;

use crate::support::{BINARY, Desktop, PageServer, Terminal, TestWorkspace, finish, wait_until};
use clockwork_tui::testing::demo::{Options, PracticeApp};
use portable_pty::{CommandBuilder, PtySize};

const GREETS: &str = "steps:\n  - { action: verify, text_contains: Hello }\n";
const LINGERS: &str = "steps:\n  - { action: wait_for, text: Goodbye, timeout_ms: 600000 }\n";

fn hello() -> (PageServer, TestWorkspace) {
    let pages = PageServer::start(&[("/", "<h1>Hello</h1>")]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    (pages, workspace)
}

fn open(workspace: &TestWorkspace, arguments: &[&str]) -> Terminal {
    let terminal = Terminal::start(&workspace.command(arguments), 120, 30);
    terminal.wait_for("Scenarios");
    terminal
}

fn signal(name: &str, pid: u32) {
    assert!(Command::new("sh").args(["-c", "kill -s $0 $1", name, &pid.to_string()]).status().unwrap().success());
}

fn unsaved_copies(workspace: &TestWorkspace) -> Vec<String> {
    let paths = std::fs::read_dir(workspace.path("blueprints")).unwrap().map(|entry| entry.unwrap().path());
    let copies = paths.filter(|path| path.extension().is_some_and(|end| end == "unsaved"));
    copies.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn it_runs_when_asked_and_leaves_the_totals_and_the_reports() {
    let (pages, workspace) = hello();
    let mut terminal = open(&workspace, &[]);
    workspace.blueprint("greets", GREETS);
    terminal.wait_for("ready    greets");
    assert!(pages.requests().is_empty() && workspace.journals().is_empty());

    terminal.press("a");
    terminal.wait_for("passed   greets");
    wait_until("the run is finished", || workspace.events("run_finished").len() == 1);

    // A second run has a journal of its own, and the first one's result stays in the list.
    workspace.blueprint("second", GREETS);
    terminal.wait_for("ready    second");
    terminal.press("/second\rr");
    terminal.wait_for("passed   second");
    wait_until("the second run is finished", || workspace.events("run_finished").len() == 1);
    assert_eq!((workspace.journals().len(), workspace.events("scenario_finished").len()), (2, 1));
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);
    terminal.assert_sane();
    terminal.wait_for("2 of 2 passed");
    terminal.wait_for("summary-");
}

#[test]
fn ctrl_c_asks_first_and_leaves_a_sane_terminal_and_a_whole_journal() {
    let (_pages, workspace) = hello();
    let mut terminal = open(workspace.blueprint("lingers", LINGERS), &["--start"]);
    terminal.wait_for("Step 1 of 1");
    terminal.press("\x03");
    terminal.wait_for("Quit?");
    assert!(workspace.events("scenario_finished").is_empty());

    terminal.press("\x03");
    assert_eq!(terminal.exit_code(), 130);
    terminal.assert_sane();
    assert_eq!(workspace.events("scenario_finished")[0]["failure_kind"], "stopped");
    assert_eq!(workspace.events("run_finished").len(), 1);
}

#[test]
fn a_signal_under_an_open_editor_keeps_what_was_typed() {
    let (_pages, workspace) = hello();
    let mut terminal = open(workspace.blueprint("greets", GREETS), &[]);
    terminal.press("e# half a thought\r");
    terminal.wait_for("line 2, column 1");
    signal("TERM", terminal.pid());
    terminal.exit_code();
    terminal.assert_sane();
    terminal.wait_for("Your unsaved changes to blueprints/greets.yaml are in");
    assert_eq!(unsaved_copies(&workspace), [format!("# half a thought\n{}", workspace.read("blueprints/greets.yaml"))]);
}

#[test]
fn a_closed_terminal_ends_the_run_in_order_and_keeps_what_was_typed() {
    let (_pages, workspace) = hello();
    workspace.blueprint("lingers", LINGERS);
    // Not a `Terminal`, whose reader would hold it open.
    let pty = portable_pty::native_pty_system().openpty(PtySize { rows: 30, cols: 120, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::from_argv([BINARY, "--start"].map(Into::into).into());
    workspace.command(&[]).get_envs().for_each(|(key, _)| command.env_remove(key));
    command.env("TERM", "xterm");
    command.cwd(workspace.root());
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut output, mut keyboard) = (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut shown = vt100::Parser::new(30, 120, 0);
    for (text, keys) in [("Step 1 of 1", "e# half a thought"), ("# half a thought", "")] {
        while !shown.screen().contents().contains(text) {
            let mut bytes = [0; 4096];
            let count = output.read(&mut bytes).unwrap();
            assert!(count > 0, "it ended early:\n{}", shown.screen().contents());
            shown.process(&bytes[..count]);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((output, keyboard, pty.master));

    wait_until("the program has ended", || child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().exit_code(), 130);
    assert_eq!(workspace.events("run_finished")[0]["interrupted"], true);
    assert!(unsaved_copies(&workspace)[0].contains("# half a thought"));
}

#[test]
fn a_changed_address_is_guarded_and_gets_a_journal_of_its_own() {
    let ((_first, workspace), (second, _)) = (hello(), hello());
    let mut terminal = open(workspace.blueprint("greets", GREETS), &["--start"]);
    terminal.wait_for("passed   greets");

    // No browser could start, so even a broken guard would send nothing to that host.
    let settings = workspace.read(".env");
    workspace.set("BROWSER_EXECUTABLE", "no-such-browser").set("ORACLE_BASE_URL", "http://acme-prod.localhost/");
    terminal.press("a");
    terminal.wait_for("Nothing was started");
    assert!(terminal.text().contains("production"), "{}", terminal.text());

    workspace.write(".env", settings).set("ORACLE_BASE_URL", &second.url("/"));
    terminal.press("a");
    wait_until("a second run", || workspace.journals().len() == 2 && !workspace.events("scenario_finished").is_empty());
    assert!(second.requests().contains(&"/".to_owned()));
}

#[test]
fn a_pause_rings_once_titles_the_terminal_and_enter_brings_its_window() {
    let (desktop, application) = (Desktop::start(), PracticeApp::start(Options { sign_in: true, port: 0 }).unwrap());
    let workspace = TestWorkspace::against(application.url());
    workspace.set("HEADLESS", "false").blueprint("greets", GREETS);
    let mut terminal = Terminal::start(workspace.command(&["--start"]).env("DISPLAY", &desktop.display), 120, 30);
    terminal.wait_for("greets needs you: sign in");
    terminal.wait_until("the title", |screen| screen.title().starts_with("PAUSED greets"));

    let window = desktop.window("Sign [iI]n");
    desktop.xdotool(&["windowminimize", "--sync", &window]);
    terminal.press("\r");
    wait_until("its window has the keyboard", || desktop.active_window().as_ref() == Some(&window));

    terminal.press("x");
    terminal.wait_until("the plain title", |screen| screen.title() == "clockwork");
    assert_eq!(terminal.screen().audible_bell_count(), 1);
    terminal.wait_for("FAILED");
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 1);
}

#[test]
fn with_no_workspace_nothing_is_created_until_c() {
    let folder = TestWorkspace::new();
    std::fs::remove_dir(folder.path("blueprints")).unwrap();
    for (key, creates) in [("", false), ("c", true)] {
        let mut terminal = Terminal::start(&folder.command(&[]), 80, 24);
        terminal.wait_for("create a workspace");
        terminal.press(key);
        terminal.wait_for(if creates { "There are no blueprints yet." } else { "quit" });
        terminal.press("q");
        assert_eq!(terminal.exit_code(), 0);
        terminal.assert_sane();
        assert_eq!(std::fs::read_dir(folder.root()).unwrap().count(), usize::from(creates));
    }
}

#[test]
fn no_color_leaves_every_cell_uncoloured_and_any_size_is_survived() {
    let (_pages, workspace) = hello();
    workspace.blueprint("greets", GREETS).blueprint("broken", "steps: 1");
    for (value, coloured) in [("", true), ("1", false)] {
        let terminal = Terminal::start(workspace.command(&[]).env("NO_COLOR", value), 80, 24);
        terminal.wait_for("q quit");
        let screen = terminal.screen();
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let has_colour = |(row, column)| screen.cell(row, column).unwrap().fgcolor() != vt100::Color::Default;
        assert_eq!(cells.any(has_colour), coloured);
        terminal.resize(3, 2);
        terminal.resize(100, 40);
        terminal.wait_until("the footer on the last row", |screen| {
            screen.contents_between(39, 0, 39, 100).contains("q quit")
        });
    }
}

#[test]
fn with_no_terminal_it_behaves_as_run() {
    let (_pages, workspace) = hello();
    workspace.blueprint("greets", GREETS).run(&[]).exits(0).says("1 of 1 passed");
}

#[test]
fn with_no_terminal_the_demo_runs_hidden_on_its_own_application() {
    let ((pages, here), temporary) = (hello(), tempfile::tempdir().unwrap());
    let mut demo = here.command(&["demo"]);
    finish(demo.env("TMPDIR", temporary.path()).env("ORACLE_BASE_URL", pages.url("/")))
        .exits(0)
        .says("There is no terminal")
        .says("10 changes, which will stop 5 steps");
    assert!(pages.requests().is_empty() && here.journals().is_empty());
}
