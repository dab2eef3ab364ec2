//! What is run, in what order, and what the journal and the output then hold.

use super::office::{Office, SAVE, SEE, WAIT_AT_DOOR};
use super::{endings, statuses, steps, text};
use crate::support::run::Run;
use crate::support::{PageServer, TestWorkspace};

const MISS: &str = "action: click, label: Safe, timeout_ms: 200";

#[test]
fn every_step_has_one_record_and_a_failure_touches_no_other_scenario() {
    let (office, workspace) = Office::with_workspace();
    workspace.blueprint("a", &steps(&[SEE, MISS, SAVE])).blueprint("b", "steps:\n  - action: clik\n");
    workspace.blueprint("c", &format!("source: PROJ-7\n{}", steps(&["action: fill, label: Note, value: hello", SAVE])));

    let run =
        Run::start(&workspace).finish().exits(1).says("1 of 3 passed, 2 failed").says("Nearest on the page: \"Save\"");

    assert_eq!(endings(&workspace), ["a label_missing", "b invalid", "c passed"]);
    assert_eq!(statuses(&workspace, "a"), ["passed", "failed", "skipped"]);
    assert_eq!(office.books().saved, ["hello"]);
    let (missed, filled) = (&workspace.steps("a")[1], &workspace.steps("c")[0]);
    assert_eq!(missed["labels_found"][0]["text"], "Save");
    assert!(text(&missed["screenshot_path"]).ends_with("/a/002-click-FAILED.png"));
    let facts = ["source_ticket", "label", "value_used", "resolution_method", "url"].map(|key| text(&filled[key]));
    assert_eq!(facts, ["PROJ-7", "Note", "hello", "label", &office.url()]);
    let picture = workspace.path("reports").join(text(&filled["screenshot_path"]));
    assert_eq!(image::image_dimensions(picture).unwrap(), (1600, 1000));
    let reports: Vec<_> = run.stdout.lines().map(str::trim).filter(|line| line.starts_with('/')).collect();
    assert!(reports.len() == 4 && reports.iter().all(|path| std::path::Path::new(path).is_file()), "{reports:?}");
}

#[test]
fn a_scenario_sees_no_cookie_or_storage_of_the_one_before() {
    let page = "<script>document.write(document.cookie || localStorage.seen ? 'Met before' : 'A stranger');\
                document.cookie = 'seen=1'; localStorage.seen = 1</script>";
    let server = PageServer::start(&[("/", page)]);
    let workspace = TestWorkspace::against(&server.url("/"));
    let twice =
        ["action: verify, text_contains: A stranger", "action: refresh", "action: verify, text_contains: Met before"];
    workspace.set("SCREENSHOT_EVERY_STEP", "false").blueprint("a", &steps(&twice)).blueprint("b", &steps(&twice));

    workspace.run(&["run"]).exits(0);

    assert!(!workspace.path("reports/screenshots").exists());
}

#[test]
fn a_free_scenario_overtakes_one_that_waits_for_a_lock() {
    let (office, workspace) = Office::with_workspace();
    workspace.blueprint("a", &format!("locks: [cart]\n{}", steps(&[WAIT_AT_DOOR])));
    workspace.blueprint("b", &format!("locks: [cart]\n{}", steps(&[SEE]))).blueprint("c", &steps(&[SEE]));

    let mut run = Run::of(&mut workspace.command(&["run", "--workers", "2"]));
    run.until_said("c  PASSED", 1);
    let started: Vec<_> = workspace.events("scenario_started").iter().map(|event| event["scenario"].clone()).collect();
    office.open_door();

    run.finish().exits(0);
    assert!(started.len() == 2 && !started.contains(&"b".into()), "{started:?}");
}

#[test]
fn needs_hands_values_on_in_one_run_and_from_an_earlier_one() {
    let (office, workspace) = Office::with_workspace();
    workspace.write("data/shared.yaml", "word: \"{{random_string(12)}}\"\n");
    let note = "action: fill, label: Note, value: \"{{ticket}} {{word}}\"";
    let raise = steps(&["action: capture, label: Ticket, as: ticket", note, SAVE]);
    workspace.blueprint("raise", &format!("data_profile: shared\n{raise}"));
    workspace.blueprint("approve", &format!("data_profile: shared\nneeds: [raise]\n{}", steps(&[note, SAVE])));

    workspace.run(&["run", "approve"]).exits(1).says("it needs raise, which has not passed on this host");
    workspace.run(&["run"]).exits(0);
    let together = workspace.events("run_started")[0]["run_id"].clone();
    workspace
        .run(&["run", "approve"])
        .exits(0)
        .says(&format!("takes its values from raise in run {}", text(&together)));

    let saved = office.books().saved.clone();
    assert!(saved[0].starts_with("T-1 "));
    assert_eq!(saved, [&saved[0]; 3].map(String::clone));
    workspace.set("ORACLE_BASE_URL", &office.url().replace("127.0.0.1", "localhost"));
    workspace.run(&["run", "approve"]).exits(1).says("has not passed on this host");
}

#[test]
fn failed_takes_what_did_not_pass_and_a_tag_narrows_the_choice() {
    let (_office, workspace) = Office::with_workspace();
    workspace.blueprint("a", &format!("tags: [smoke]\n{}", steps(&[MISS])));
    workspace.blueprint("b", &format!("tags: [Smoke]\nneeds: [a]\n{}", steps(&[SEE])));
    workspace.blueprint("c", &format!("tags: [smoke]\n{}", steps(&[SEE]))).blueprint("d", &steps(&[SEE]));

    workspace.run(&["run", "--tag", "smoke"]).exits(1).says("it needs a, which did not pass");
    assert_eq!(endings(&workspace), ["a label_missing", "b skipped", "c passed"]);

    workspace.blueprint("a", &steps(&[SEE])).run(&["run", "--failed"]).exits(0);
    assert_eq!(endings(&workspace), ["a passed", "b passed"]);
    workspace.run(&["run", "--failed"]).exits(2).says("nothing to run again");
}

#[test]
fn shards_run_each_scenario_once_and_make_one_report() {
    let (_office, workspace) = Office::with_workspace();
    for name in ["a", "b", "c", "d"] {
        workspace.blueprint(name, &steps(&[SEE]));
    }
    workspace.blueprint("e", &format!("needs: [a]\n{}", steps(&[SEE])));

    let halves = ["1/2", "2/2"].map(|shard| {
        workspace.run(&["run", "--shard", shard]).exits(0);
        assert_eq!(workspace.events("run_started")[0]["shard"], shard);
        endings(&workspace)
    });

    let mut all = halves.concat();
    all.sort();
    assert_eq!(all, ["a passed", "b passed", "c passed", "d passed", "e passed"]);
    let mut report = workspace.command(&["report", "--no-pdf"]);
    crate::support::finish(report.args(workspace.journals())).exits(0).says("5 of 5 passed");
}

#[test]
fn a_run_that_cannot_start_says_why_and_writes_nothing() {
    let (office, workspace) = Office::with_workspace();
    workspace.run(&["run"]).exits(2).says("there is no blueprint to run");
    workspace.blueprint("order", &steps(&[SEE]));
    workspace.run(&["run", "order", "oder"]).exits(2).says("contains `oder`");
    workspace.run(&["run", "--tag", "smoke"]).exits(2).says("the tag `smoke`");
    workspace.run(&["run", "--shard", "3/2"]).exits(2).says("such as 2/5");
    workspace.run(&["run", "--workers", "0"]).exits(2).says("--workers");
    // Were the guard to let it through, this name would still lead to the test's own server.
    workspace.set("ORACLE_BASE_URL", &office.url().replace("127.0.0.1", "prod.localhost"));
    for command in ["run", "auth"] {
        workspace.run(&[command]).exits(2).says("the production guard refuses prod.localhost");
    }

    assert_eq!((workspace.journals().len(), office.books().visits), (0, 0));
}
