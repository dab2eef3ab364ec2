//! Pages, files and machines that are a little wrong.

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;

use super::office::{Office, SEE};
use super::{endings, steps};
use crate::support::{PageServer, TestWorkspace, finish};

/// With `setting`, a browser that is reached over a socket.
pub fn half_an_emoji_is_only_an_odd_label(setting: Option<(&str, &str)>) {
    let page = "<meta charset=utf-8><button></button><script>const half = 'Lunch 🍕'.slice(0, 7);\
                document.title = document.querySelector('button').textContent = half; console.error(half)</script>";
    let server = PageServer::start(&[("/", page)]);
    let workspace = TestWorkspace::against(&server.url("/"));
    if let Some((key, value)) = setting {
        workspace.set(key, value);
    }
    workspace.blueprint(
        "a",
        &steps(&["action: click, label: Lunch \u{fffd}", "action: click, label: Tea, timeout_ms: 200"]),
    );
    workspace.run(&["run"]).exits(1).says("\"Lunch \u{fffd}\"");
    assert_eq!(endings(&workspace), ["a label_missing"]);
    let first = &workspace.steps("a")[0];
    assert!(first["status"] == "passed" && first["console_errors"][0] == "Lunch \u{fffd}", "{first}");
}

#[test]
fn half_an_emoji_hangs_nothing() {
    half_an_emoji_is_only_an_odd_label(None);
}

#[test]
fn a_long_temporary_folder_serves_and_is_left_empty() {
    let (_office, workspace) = Office::with_workspace();
    let temporary = workspace.path(&"long name ".repeat(12));
    std::fs::create_dir(&temporary).unwrap();
    finish(workspace.blueprint("a", &steps(&[SEE])).command(&["run"]).env("TMPDIR", &temporary)).exits(0);
    assert_eq!(std::fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
fn a_draft_that_a_kill_left_is_removed_and_one_in_use_is_not() {
    let workspace = TestWorkspace::new();
    let drafts = ["blueprints/.clockwork-draft-left", "blueprints/.clockwork-draft-held"];
    workspace.blueprint("a", &steps(&[SEE])).write(drafts[0], "scen").write(drafts[1], "scen");
    let held = std::fs::File::open(workspace.path(drafts[1])).unwrap();
    held.lock().unwrap();
    workspace.run(&["check"]).exits(0);
    assert_eq!(drafts.map(|draft| workspace.path(draft).exists()), [false, true]);
}

#[test]
fn a_bad_saved_cookie_names_its_file_and_not_its_value() {
    let (_office, workspace) = Office::with_workspace();
    let cookies = r#"{"cookies": [{"name": "a", "value": "b", "domain": "127.0.0.1"},
        {"name": "session", "value": "hush;\n", "domain": "127.0.0.1"}]}"#;
    workspace.set("SESSION", "saved").write(".auth/storageState.json", cookies).blueprint("a", &steps(&[SEE]));
    for command in ["run", "doctor"] {
        let said = workspace.run(&[command]).exits(1).says(".auth/storageState.json: ").says("cookie number 2");
        assert!(!format!("{said:?}").contains("hush"));
    }
    assert_eq!(endings(&workspace), ["a signed_out"]);
}

#[test]
fn an_endless_redirect_is_not_blamed_on_the_network() {
    let server = PageServer::serve(Router::new().route("/", get(Redirect::temporary("/"))));
    let workspace = TestWorkspace::against(&server.url("/"));
    let run = workspace.blueprint("a", &steps(&[SEE])).run(&["run"]).exits(1).says("round in circles");
    assert!(!run.stdout.contains("VPN"), "{}", run.stdout);
}
