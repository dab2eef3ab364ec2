//! Journals that are damaged, unfinished, foreign or full of markup.

use serde_json::json;

use super::{Journal, failing, junit_results, passing};
use crate::support::{Finished, TestWorkspace};

fn journal() -> Journal {
    Journal::begun("one", "2026-03-02")
}

fn report_on(workspace: &TestWorkspace, journal: &str) -> Finished {
    workspace.write("reports/journal-one.jsonl", journal).run(&["report", "--no-pdf"])
}

fn pages(workspace: &TestWorkspace) -> [String; 3] {
    ["summary", "evidence", "trace"].map(|kind| workspace.read(&format!("reports/{kind}-one.html")))
}

fn draw(workspace: &TestWorkspace, relative: &str) {
    image::RgbImage::new(80, 50).save(workspace.write(relative, "").path(relative)).unwrap();
}

#[test]
fn what_is_no_journal_is_said_to_be_none() {
    let workspace = TestWorkspace::new();
    workspace.run(&["report"]).exits(2).says("there is no journal");
    workspace.run(&["evidence", "lost.jsonl"]).exits(2).says("lost.jsonl");
    for content in ["", "\n\n", "Dear auditor,\n", "{\"event\": \"run_sta", "[1]\n{}\n"] {
        report_on(&workspace, content).exits(2).says("records no run");
    }
    assert!(!workspace.path("reports/summary-one.html").exists());
}

#[test]
fn a_scenario_is_not_passed_until_its_last_line_is_whole() {
    let workspace = TestWorkspace::new();
    let whole = journal().scenario("a", "T-1", &[passing()]).scenario("b", "T-1", &[passing(), passing()]).text();
    let last_line = whole.trim_end().rfind('\n').unwrap() + 1;
    // Inside the last step, after it, and inside the scenario's ending.
    for cut in [last_line - 10, last_line, whole.len() - 10] {
        report_on(&workspace, &whole[..cut]).exits(0).says("1 of 2 passed").says("the journal has no end");
        assert_eq!(junit_results(&workspace, "one"), ["a passed", "b error"]);
        assert!(pages(&workspace).iter().all(|page| page.contains(">Interrupted<") && page.contains("has no end")));
    }
    report_on(&workspace, &whole).exits(0).says("2 of 2 passed").says("the journal has no end");
}

#[test]
fn unknown_keys_and_events_are_passed_over() {
    let workspace = TestWorkspace::new();
    let journal = journal().line(json!({ "event": "eclipse" })).scenario("a", "T-1", &[json!({ "mood": [1] })]);
    assert_eq!(report_on(&workspace, &journal.ended().text()).exits(0).says("1 of 1 passed").stderr, "");
}

#[test]
fn a_picture_that_is_missing_damaged_or_outside_the_reports_is_left_out_and_said_to_be() {
    let workspace = TestWorkspace::new();
    draw(&workspace, "private.png");
    draw(&workspace, "reports/good.png");
    workspace.write("reports/damaged.png", "not a picture");
    let mut outside = vec![json!("../private.png"), json!(workspace.path("private.png"))];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(workspace.path("private.png"), workspace.path("reports/link.png")).unwrap();
        outside.push(json!("link.png"));
    }
    let mut steps = ["good.png", "gone.png", "damaged.png"].map(|path| json!({ "screenshot_path": path })).to_vec();
    steps.push(json!({ "remark": "no picture could be taken: a box is open" }));
    let mut journal = journal().scenario("a", "T-1", &steps);
    for (number, path) in outside.iter().enumerate() {
        let mut step = failing("No.");
        step["screenshot_path"] = path.clone();
        journal = journal.scenario(&format!("outside_{number}"), "T-1", &[step]);
    }
    report_on(&workspace, &journal.ended().text()).exits(0);

    let [summary, evidence, trace] = pages(&workspace);
    assert!(!summary.contains("<img") && !workspace.read("reports/summary-one.md").contains("!["));
    for page in [evidence, trace] {
        let said = ["<img", "is missing", "is damaged", "a box is open", "outside the reports folder"];
        assert_eq!(said.map(|words| page.matches(words).count()), [1, 1, 1, 1, outside.len()]);
    }
}

#[test]
fn the_originals_journal_is_reported_from_its_steps() {
    let workspace = TestWorkspace::new();
    draw(&workspace, "reports/screenshots/one/001.png");
    let step = |scenario, status| {
        let line = json!({
            "run_id": "one", "scenario": scenario, "step_index": 1, "keyword": "fill", "label": "City", "status": status,
            "value_used": "Leeds", "duration_ms": 5, "timestamp": "2026-03-02T12:00:00.000Z",
            "screenshot_path": "reports/screenshots/one/001.png",
        });
        format!("{line}\n")
    };
    let whole = step("a", "failed") + &step("b", "passed");
    report_on(&workspace, &whole).exits(0).says("the original Clockwork wrote this journal");
    assert_eq!(junit_results(&workspace, "one"), ["a failure", "b passed"]);
    assert_eq!(workspace.read("reports/evidence-one.html").matches("<img").count(), 2);
    assert!(workspace.read("reports/summary-one.md").contains("Enter \"Leeds\" in \"City\""));

    report_on(&workspace, &format!("{whole}{{\"run_id\":\"one\",\"scen")).exits(0).says("cut short");
    assert_eq!(junit_results(&workspace, "one"), ["a failure", "b error"]);
}

#[test]
fn markup_pipes_and_control_characters_stay_text() {
    const ODD: &str = "<blink>a|b</blink> ]]> &amp; [x](y) \0\x1b[2J\u{202e}";
    let workspace = TestWorkspace::new();
    let step = json!({
        "keyword": "fill", "label": ODD, "value_used": ODD, "note": ODD, "url": ODD, "status": "failed",
        "failure_kind": "label_missing", "error_message": format!("{ODD}\n# {ODD}"), "oracle_error_text": ODD,
        "labels_found": [{ "text": ODD, "kind": "button", "section": ODD }], "console_errors": [ODD],
        "ambiguous": true, "repair": { "was": ODD, "now": ODD },
    });
    report_on(&workspace, &journal().scenario(ODD, ODD, &[step]).ended().text()).exits(0);

    let is_hidden = |letter| matches!(letter, '\0' | '\x1b' | '\u{202e}');
    for page in pages(&workspace) {
        assert!(page.contains("blink&#62;a|b") && !page.contains("<blink") && !page.contains(is_hidden), "{page}");
    }
    let markdown = workspace.read("reports/summary-one.md");
    assert!(markdown.contains(r"&lt;blink>a\|b&lt;/blink> \]\]> &amp;amp; \[x\](y)"), "{markdown}");
    assert!(["<blink", "a|b", "[x]", "\n# "].iter().all(|markup| !markdown.contains(markup)), "{markdown}");
    assert!(!markdown.contains(is_hidden));
    assert_eq!(junit_results(&workspace, "one"), ["<blink>a|b</blink> ]]> &amp; [x](y) ␀␛[2J\u{fffd} failure"]);
}
