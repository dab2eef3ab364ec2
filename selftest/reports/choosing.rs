//! Which journals go into a report, and how the evidence is divided.

use super::{Journal, failing, junit_results, passing};
use crate::support::{TestWorkspace, finish};

fn a_week() -> TestWorkspace {
    let workspace = TestWorkspace::new();
    for name in ["order", "pay", "refund"] {
        workspace.blueprint(name, "steps: [{ action: refresh }]");
    }
    let runs = [
        Journal::begun("old", "2026-02-02").scenario("refund", "AP/1", &[passing()]),
        Journal::begun("tue", "2026-03-03").scenario("pay", "AP/1", &[passing()]).scenario(
            "order",
            "ap-1",
            &[failing("The total is wrong.")],
        ),
        Journal::begun("thu", "2026-03-05").scenario("order", "ap-1", &[passing()]),
    ];
    runs.into_iter().for_each(|run| run.ended().write(&workspace));
    workspace
}

#[test]
fn a_week_gives_each_latest_attempt_its_earlier_failures_and_what_never_ran() {
    let workspace = a_week();
    workspace.write("reports/journal-killed.jsonl", "");
    workspace.run(&["report", "--no-pdf", "--since", "2026-03-01"]).exits(0).says("2 of 3 passed");
    assert_eq!(junit_results(&workspace, "since-2026-03-01"), ["order passed", "pay passed", "refund skipped"]);
    for document in ["summary-since-2026-03-01.md", "evidence-since-2026-03-01.html"] {
        let text = workspace.read(&format!("reports/{document}"));
        assert!(text.contains("The total is wrong.") && text.contains("Not run"), "{text}");
    }
    workspace.run(&["report", "--since", "2026-04-01"]).exits(2).says("no run began on or after 2026-04-01");
    workspace.run(&["report", "--since", "01/03/2026"]).exits(2).says("YYYY-MM-DD");
}

#[test]
fn each_ticket_gets_a_document_of_its_own_however_alike_their_names() {
    let workspace = a_week();
    workspace.run(&["evidence", "--no-pdf", "--per-ticket", "reports/journal-tue.jsonl"]).exits(0);
    for (file, own, other) in [("AP-1", ">pay<", ">order<"), ("ap-1-2", ">order<", ">pay<")] {
        let evidence = workspace.read(&format!("reports/evidence-tue-{file}.html"));
        assert!(evidence.contains(own) && !evidence.contains(other), "{evidence}");
    }
}

#[test]
fn a_folder_of_journals_needs_no_workspace() {
    let workspace = a_week();
    std::fs::remove_dir_all(workspace.path("blueprints")).unwrap();
    workspace.run(&["report", "--no-pdf", "reports"]).exits(0).says("3 of 3 passed");
    assert_eq!(junit_results(&workspace, "old-to-thu").len(), 3);
}

#[test]
fn without_a_browser_all_but_the_pdf_is_written() {
    let workspace = a_week();
    let mut command = workspace.command(&["report", "reports/journal-thu.jsonl"]);
    finish(command.env("BROWSER_EXECUTABLE", workspace.path("no-browser"))).exits(2).says("--no-pdf");
    assert!(workspace.read("reports/evidence-thu.html").contains("1 of 1 passed"));
}
