//! A person signs in with the real keyboard, through both factors of the practice application.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::{endings, statuses, steps, text};
use crate::support::run::Run;
use crate::support::{Desktop, TestWorkspace, wait_until};
use clockwork_tui::testing::demo::{Options, PASSCODE, PASSWORD, PracticeApp};

pub const AT_HOME: &str = "action: wait_for, label: Navigator";

pub struct Practice {
    application: PracticeApp,
    pub desktop: Desktop,
    pub workspace: TestWorkspace,
}

impl Practice {
    pub fn open(session: &str) -> Self {
        let application = PracticeApp::start(Options { sign_in: true, ..Options::default() }).unwrap();
        let workspace = TestWorkspace::against(application.url());
        workspace.set("HEADLESS", "false").set("END_HOLD_MS", "0").set("SESSION", session);
        Self { application, desktop: Desktop::start(), workspace }
    }

    pub fn start(&self, arguments: &[&str]) -> Run {
        Run::of(self.workspace.command(arguments).env("DISPLAY", &self.desktop.display))
    }

    pub fn sign_in(&self, name: &str) {
        let before = self.sign_ins().len();
        self.desktop.fill_form("Sign In", &format!("{name}\t{PASSWORD}\n"));
        self.desktop.fill_form("Second Factor", &format!("{PASSCODE}\n"));
        wait_until("the sign-in is taken", || self.sign_ins().len() > before);
    }

    pub fn sign_ins(&self) -> Vec<String> {
        self.application
            .audit_trail()
            .iter()
            .filter_map(|line| Some(line.strip_prefix("signed in ")?.to_owned()))
            .collect()
    }
}

fn assert_no_secret_in(folder: &Path) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            assert_no_secret_in(&path);
        } else {
            let content = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
            assert!(!content.contains(PASSWORD) && !content.contains("practice_session"), "{}", path.display());
        }
    }
}

#[test]
fn each_window_has_its_own_sign_in_and_an_expired_one_pauses_as_sign_in() {
    let practice = Practice::open("window");
    let workspace = &practice.workspace;
    // This label is there only once Grace has signed in, so the step is still looking when the session ends.
    let waiting = steps(&[AT_HOME, "action: click, label: grace, timeout_ms: 120000"]);
    workspace.blueprint("a", &format!("signs_in_as: AP Manager\n{waiting}"));
    workspace.blueprint("b", &steps(&[AT_HOME]));

    let mut run = practice.start(&["run"]);
    run.until_said("a  PAUSED (sign in)  Sign in as AP Manager", 1);
    practice.sign_in("ada");
    run.until_said("a  1 Wait", 1);
    practice.application.expire_sessions();
    practice.desktop.key("F5");
    run.until_said("The session has ended", 1);
    practice.sign_in("grace");
    run.until_said("b  PAUSED (sign in)", 1);
    practice.sign_in("bob");

    run.finish().exits(0);
    assert_eq!(practice.sign_ins(), ["ada", "grace", "bob"]);
    assert!(workspace.events("paused").iter().all(|pause| pause["reason"] == "sign_in"));
    assert_eq!(statuses(workspace, "a"), ["passed"; 2]);
    assert_no_secret_in(workspace.root());
}

#[test]
fn a_shared_session_is_asked_for_once_for_each_role_and_never_written() {
    let practice = Practice::open("shared");
    let workspace = &practice.workspace;
    for name in ["a", "b", "c"] {
        workspace.blueprint(name, &steps(&[AT_HOME, "action: verify, text_contains: ada"]));
    }
    let as_manager = steps(&[AT_HOME, "action: verify, text_contains: max"]);
    workspace.blueprint("d", &format!("signs_in_as: Manager\nneeds: [a, b, c]\n{as_manager}"));

    let mut run = practice.start(&["run", "--workers", "2"]);
    run.until_said("PAUSED (sign in)", 1);
    practice.sign_in("ada");
    run.until_said("Sign in as Manager", 1);
    practice.sign_in("max");

    run.finish().exits(0);
    assert_eq!((practice.sign_ins(), workspace.events("paused").len()), (vec!["ada".to_owned(), "max".to_owned()], 2));
    assert_no_secret_in(workspace.root());
}

#[test]
fn auth_saves_a_session_that_serves_hidden_runs_until_it_expires() {
    let practice = Practice::open("saved");
    let workspace = &practice.workspace;
    workspace.set("HEADLESS", "true").blueprint("a", &steps(&[AT_HOME]));
    workspace.run(&["run"]).exits(1).says("the session is missing or has expired").says("clockwork-tui auth");

    let mut auth = practice.start(&["auth"]);
    auth.until_said("Sign in, in the window", 1);
    practice.sign_in("ada");
    auth.finish().exits(0).says(".auth/storageState.json");

    let saved = workspace.read(".auth/storageState.json");
    let state: serde_json::Value = serde_json::from_str(&saved).unwrap();
    assert!(text(&state["cookies"][0]["name"]) == "practice_session" && !saved.contains(PASSWORD));
    assert_eq!(workspace.path(".auth/storageState.json").metadata().unwrap().permissions().mode() & 0o077, 0);
    workspace.run(&["run"]).exits(0);
    workspace.run(&["doctor"]).exits(0).says("is accepted");

    practice.application.expire_sessions();
    workspace.run(&["run"]).exits(1);
    assert_eq!(endings(workspace), ["a signed_out"]);
    workspace.run(&["doctor"]).exits(1).says("has expired");
    assert_no_secret_in(&workspace.path("reports"));
}

#[test]
fn closing_the_window_of_auth_keeps_the_earlier_session() {
    let practice = Practice::open("saved");
    practice.workspace.write(".auth/storageState.json", "earlier");

    let mut auth = practice.start(&["auth"]);
    auth.until_said("Sign in, in the window", 1);
    practice.desktop.close(&practice.desktop.window("Sign In"));

    auth.finish().exits(1).says("no session was saved");
    assert_eq!(practice.workspace.read(".auth/storageState.json"), "earlier");
}
