//! The short form, the marks on doubtful steps, and the check that nothing has been altered.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Journal, assert_has, failing, text_of};
use crate::support::TestWorkspace;

const JOURNAL: &str = "reports/journal-one.jsonl";

/// Steps 2 and 4 of `a` are a check and the last, and step 2 of `b` fails. Each step has a picture.
fn after_a_run() -> TestWorkspace {
    let workspace = TestWorkspace::new();
    let check = json!({ "keyword": "verify", "sentence": "Check it", "expected": "Ticked", "actual": "Ticked" });
    let doubtful = json!({ "ambiguous": true, "unclassed_messages": ["Budget is low"] });
    let mut steps = [json!({}), check, doubtful, json!({}), json!({}), failing("No.")];
    for (shade, step) in (0..).zip(&mut steps) {
        let path = format!("screenshots/it's {shade} & more.png");
        let file = workspace.write(&format!("reports/{path}"), "").path(&format!("reports/{path}"));
        image::RgbImage::from_pixel(80, 50, image::Rgb([shade; 3])).save(file).unwrap();
        step["screenshot_path"] = json!(path);
    }
    let mut journal =
        Journal::begun("one", "2026-03-02").scenario("a", "T-1", &steps[..4]).scenario("b", "T-2", &steps[4..]);
    journal.lines[0]["run_by"] = json!("root");
    journal.ended().write(&workspace);
    workspace
}

#[test]
fn the_short_form_has_every_step_and_the_pictures_that_matter_and_spares_the_long_form() {
    let workspace = after_a_run();
    let pictured = |file: &str| {
        let evidence = workspace.read(&format!("reports/{file}"));
        evidence.split("<article").skip(1).map(|step| step.contains("<img")).collect::<Vec<_>>()
    };
    workspace.run(&["evidence", "--no-pdf"]).exits(0);
    workspace.write("reports/evidence-one.pdf", "long");
    workspace.run(&["evidence", "--no-pdf", "--short"]).exits(0).says("is kept as").says("evidence-one.table.pdf");
    assert_eq!(pictured("evidence-one.html"), [false, true, false, true, false, true]);
    assert_eq!(pictured("evidence-one.table.html"), [true; 6]);
    assert_eq!(workspace.read("reports/evidence-one.table.pdf"), "long");
    workspace.run(&["evidence", "--no-pdf", "--layout", "stack"]).exits(0).says("evidence-one.table-short.html");
    assert_eq!(workspace.run(&["evidence", "--no-pdf", "--layout", "stack"]).exits(0).stderr, "");
}

#[test]
fn doubtful_steps_are_marked_and_the_tester_is_no_account() {
    let workspace = after_a_run();
    workspace.set("TESTER_NAME", "Ada Quill").run(&["report", "--no-pdf"]).exits(0);
    let [summary, evidence, trace] =
        ["summary", "evidence", "trace"].map(|kind| text_of(&workspace.read(&format!("reports/{kind}-one.html"))));
    for page in [&summary, &evidence, &trace] {
        assert_has(page, &["1 ambiguous step 1 unclassed message", "Budget is low"]);
    }
    assert_has(&evidence, &["Ambiguous. More than one", "Tested by | Ada Quill |"]);
    assert!(!evidence.contains("root"), "{evidence}");
}

#[test]
fn the_check_names_each_file_that_is_not_as_the_evidence_found_it() {
    let workspace = after_a_run();
    workspace.run(&["evidence", "--check"]).exits(2).says("there is no evidence");
    workspace.run(&["evidence", "--no-pdf"]).exits(0);
    let (journal, evidence) = (workspace.read(JOURNAL), workspace.read("reports/evidence-one.html"));
    let sha256 = format!("{:x}", Sha256::digest(&journal));
    assert_has(text_of(&evidence).split("Fingerprints").nth(1).unwrap(), &[&sha256, "6 files"]);
    for named in [&[][..], &[JOURNAL], &["reports"], &["reports/evidence-one.pdf"]] {
        workspace
            .run(&[&["evidence", "--check"], named].concat())
            .exits(0)
            .says("1 journal and 6 other files match")
            .says(&sha256);
    }

    workspace
        .write(JOURNAL, format!("{journal}{{}}\n"))
        .run(&["evidence", "--check"])
        .exits(1)
        .says("by additions at its end");
    workspace
        .write(JOURNAL, journal.replace("failed", "passed"))
        .write("reports/screenshots/it's 1 & more.png", "other");
    std::fs::remove_file(workspace.path("reports/screenshots/it's 2 & more.png")).unwrap();
    let said = workspace.run(&["evidence", "--check"]).exits(1).says("DOES NOT MATCH").stdout;
    let verdicts = said
        .lines()
        .skip(1)
        .map(|line| (line.trim().split(':').next().unwrap(), line.rsplit(['/', '\\']).next().unwrap()));
    let expected =
        [("changed", "journal-one.jsonl"), ("changed", "it's 1 & more.png"), ("missing", "it's 2 & more.png")];
    assert_eq!(verdicts.collect::<Vec<_>>(), expected);
    assert_eq!(workspace.read("reports/evidence-one.html"), evidence);
}

#[test]
fn evidence_that_was_sent_on_with_its_folder_is_checked_without_a_workspace() {
    let workspace = after_a_run();
    workspace.run(&["evidence", "--no-pdf", "--per-ticket"]).exits(0);
    std::fs::remove_dir(workspace.path("blueprints")).unwrap();
    std::fs::rename(workspace.path("reports"), workspace.path("sent")).unwrap();
    workspace.run(&["evidence", "--check", "sent"]).exits(0).says("4 other files match").says("2 other files match");
}

#[test]
fn a_pdf_is_never_vouched_for_by_fingerprints_that_were_taken_after_it() {
    let workspace = after_a_run();
    workspace.run(&["evidence", "--no-pdf"]).exits(0);
    workspace.write("reports/evidence-one.pdf", "signed");
    workspace.write(JOURNAL, workspace.read(JOURNAL).replace("No.", "Ok."));
    workspace.run(&["evidence", "--no-pdf"]).exits(0).says("evidence-one.until-");
    assert!(!workspace.path("reports/evidence-one.pdf").exists());
    workspace.run(&["evidence", "--check"]).exits(1).says("DOES NOT MATCH");
}
