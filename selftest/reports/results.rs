//! Which attempt is a scenario's result, and what is said of those that never began.

use axum::Router;
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::{get, post};
use serde_json::json;

use super::{Journal, assert_has, failing, junit_results, passing, text_of};
use crate::support::{PageServer, TestWorkspace};

fn report_on(runs: impl IntoIterator<Item = Journal>) -> (TestWorkspace, String) {
    let workspace = TestWorkspace::new();
    runs.into_iter().for_each(|run| run.ended().write(&workspace));
    workspace.run(&["report", "--no-pdf", "reports"]).exits(0);
    let summary = workspace.read("reports/summary-mon-to-tue.md");
    (workspace, summary)
}

#[test]
fn a_run_that_did_not_begin_a_scenario_leaves_its_result_and_one_that_did_replaces_it() {
    let monday =
        Journal::begun("mon", "2026-03-02").scenario("a", "T-1", &[passing()]).scenario("b", "T-1", &[failing("No.")]);
    let monday = monday.scenario("c", "T-1", &[passing()]).scenario("d", "T-1", &[failing("No.")]);
    let stopped = json!({ "status": "failed", "failure_kind": "stopped" });
    let tuesday = Journal::begun("tue", "2026-03-03").skipped("a").skipped("b").scenario("c", "T-1", &[stopped]);
    let (workspace, summary) = report_on([monday, tuesday.scenario("d", "T-1", &[passing()]).skipped("e")]);
    assert_eq!(
        junit_results(&workspace, "mon-to-tue"),
        ["a passed", "b failure", "c failure", "d passed", "e skipped"]
    );
    assert_has(
        &summary,
        &["| a | T-1 | Passed, not begun in a later run |", "| d | T-1 | Passed, after 1 earlier failure |"],
    );
    let evidence = text_of(&workspace.read("reports/evidence-mon-to-tue.html"));
    assert_has(evidence.split("Sign-off").next().unwrap(), &["d, 2 March 2026, 12:00 UTC: Check did not hold."]);
    assert_has(&evidence, &["Run tue did not begin it: it was stopped"]);
}

#[test]
fn each_environment_has_its_own_result() {
    let (workspace, summary) = report_on([
        Journal::begun("mon", "2026-03-02").on("https://uat.test/").scenario("pay", "T-1", &[failing("No.")]),
        Journal::begun("tue", "2026-03-03").on("https://dev.test/").scenario("pay", "T-1", &[passing()]),
    ]);
    assert_has(&summary, &["1 of 2 passed"]);
    assert_eq!(
        junit_results(&workspace, "mon-to-tue"),
        ["pay on https://dev.test passed", "pay on https://uat.test failure"]
    );
}

#[test]
fn a_journal_in_two_folders_is_one_run() {
    let workspace = TestWorkspace::new();
    let journal = Journal::begun("mon", "2026-03-02").scenario("pay", "T-1", &[failing("No.")]);
    workspace.write("early/journal-mon.jsonl", journal.text());
    let journal = journal.ended();
    journal.write(&workspace);
    workspace.write("copy/journal-mon.jsonl", journal.text());
    workspace.run(&["report", "--no-pdf", "early", "copy", "reports"]).exits(0);
    let summary = workspace.read("reports/summary-mon.md");
    assert!(!summary.contains("arlier") && !summary.contains("no end"), "{summary}");
}

#[test]
fn a_ticket_has_each_test_that_names_it_even_one_with_a_mistake() {
    let pages = PageServer::start(&[("/", "<h1>Hello</h1>")]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.blueprint("both", "source: AP-9, AP-10\nsteps: [{ action: refresh }]");
    workspace.blueprint("misspelt", "source: AP-9\nsteps: [{ action: klick }]");
    workspace.blueprint("unclosed", "source: \"経費-1\"\nsteps: [{ action: ");
    workspace.set("BLUEPRINT_RUN_ID", "one").run(&["run"]).exits(1);
    workspace.run(&["evidence", "--no-pdf", "--per-ticket"]).exits(0);
    for (ticket, result) in [("AP-9", "1 of 2 passed"), ("AP-10", "1 of 1 passed"), ("経費-1", "0 of 1 passed")] {
        assert_has(&text_of(&workspace.read(&format!("reports/evidence-one-{ticket}.html"))), &[result]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_run_names_the_scenarios_that_never_began() {
    let pages = PageServer::start(&[("/", "<h1>Hello</h1>")]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.set("BLUEPRINT_RUN_ID", "one").blueprint("a", "steps: [{ action: refresh }]");
    workspace.blueprint("b", "steps: [{ action: refresh }, { action: wait_for, text: Never, timeout_ms: 600000 }]");
    workspace.blueprint("c", "source: T-3\nsteps: [{ action: refresh }]");
    let mut run = crate::support::run::Run::start(&workspace);
    run.until_said("Reload the page", 2);
    run.signal(rustix::process::Signal::KILL);
    run.ended();
    workspace.run(&["report", "--no-pdf"]).exits(0).says("1 of 3 passed");
    assert_eq!(junit_results(&workspace, "one"), ["a passed", "b error", "c skipped"]);
    assert_has(&workspace.read("reports/summary-one.md"), &["| c | T-3 | Not run | 0 of 1 | it was queued"]);
}

#[test]
fn a_failed_cleanup_does_not_take_the_reason_of_a_failed_step() {
    let workspace = TestWorkspace::new();
    let mut journal = Journal::begun("one", "2026-03-02").scenario("a", "T-1", &[failing("The total is wrong.")]);
    let end = journal.lines.last_mut().unwrap();
    (end["failure_kind"], end["message"], end["cleanup_error"]) =
        (json!("cleanup_failed"), json!("The total is wrong."), json!("It is locked."));
    journal.ended().write(&workspace);
    workspace.run(&["report", "--no-pdf"]).exits(0);
    let evidence = text_of(&workspace.read("reports/evidence-one.html"));
    assert_has(
        &evidence,
        &["Check did not hold. Step 1: Click \"Save\". The total is wrong.", "cleanup failed too. It is locked."],
    );
    assert_has(&workspace.read("reports/junit-one.xml"), &["type=\"check_failed\"", "Cleanup failed: It is locked."]);
}

#[test]
fn a_failure_names_the_request_that_failed_before_it() {
    let page = Html(r#"<button onclick="fetch('/save', { method: 'POST' })">Save</button>"#);
    let broken = post(async || StatusCode::INTERNAL_SERVER_ERROR);
    let pages = PageServer::serve(Router::new().route("/", get(page)).route("/save", broken));
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.blueprint(
        "a",
        "steps: [{ action: click, label: Save }, { action: verify, text_contains: Saved, timeout_ms: 300 }]",
    );
    let named = format!("(Click \"Save\"), POST {} got HTTP 500.", pages.url("/save"));
    workspace.set("BLUEPRINT_RUN_ID", "one").run(&["run"]).exits(1).says(&named);
    workspace.run(&["report", "--no-pdf"]).exits(0);
    for kind in ["summary", "evidence", "trace"] {
        assert_has(&text_of(&workspace.read(&format!("reports/{kind}-one.html"))), &[&named]);
    }
}

#[test]
fn a_huge_value_is_cut_and_a_step_of_the_trace_is_short() {
    let workspace = TestWorkspace::new();
    let huge = "line\n".repeat(600_000);
    let step = json!({
        "keyword": "fill", "value_used": huge, "status": "failed", "error_message": huge, "oracle_error_text": huge,
        "url": huge, "unclassed_messages": [huge], "console_errors": [huge],
    });
    let usual = json!({
        "sentence": "Enter \"Bristol\" in \"City\"", "resolution_method": "label", "timings": { "find_ms": 12, "act_ms": 34 },
        "url": "https://acme-dev1.example.com/fscmUI/faces/FuseWelcome?_afrLoop=1234567890",
    });
    Journal::begun("huge", "2026-03-02").scenario("a", "T-1", &[step]).ended().write(&workspace);
    Journal::begun("long", "2026-03-03")
        .scenario("create_a_course", "T-1", &vec![usual; 5000])
        .ended()
        .write(&workspace);
    for run in ["huge", "long"] {
        workspace.run(&["report", "--no-pdf", &format!("reports/journal-{run}.jsonl")]).exits(0);
    }
    for file in ["summary-huge.html", "summary-huge.md", "junit-huge.xml", "evidence-huge.html", "trace-huge.html"] {
        let text = workspace.read(&format!("reports/{file}"));
        assert!(text.len() < 60_000 && text.contains("(3000000 characters in all)"), "{file}: {}", text.len());
    }
    assert!(workspace.read("reports/trace-long.html").len() < 5000 * 180);
}
