//! Folders, rows and environments in the dashboard.

use crate::support::{PageServer, Terminal, TestWorkspace, wait_until};

#[test]
fn rows_unfold_and_a_folder_runs_in_the_chosen_environment() {
    let [usual, uat] = ["Usual", "Acceptance"].map(|name| PageServer::start(&[("/", &format!("<h1>{name} pod</h1>"))]));
    let workspace = TestWorkspace::against(&usual.url("/"));
    workspace.set("BLUEPRINT_FOLDERS", "true").write(".env.uat", format!("ORACLE_BASE_URL={}\n", uat.url("/")));
    workspace.write("data/words.csv", "case,Word\nfirst,Acceptance\nsecond,pod\n").write(
        "blueprints/payables/reads.yaml",
        "scenario: reads\nrows: words.csv\nsteps: [{ action: verify, text_contains: '{{Word}}' }]",
    );
    let mut terminal = Terminal::start(&workspace.command(&[]), 120, 30);
    terminal.wait_for("payables/");
    assert!(!terminal.text().contains("reads[second]"));
    terminal.press("gjz");
    terminal.wait_for("reads[second]");

    terminal.press("E");
    terminal.wait_for("uat · ");
    terminal.press("gr");
    wait_until("the run is finished", || workspace.events("run_finished").len() == 1);
    terminal.wait_for("2 passed");
    assert!(usual.requests().is_empty());
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);
}
