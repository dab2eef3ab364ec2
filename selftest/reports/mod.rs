//! `report` and `evidence`: what they write, read back as its receivers would read it.

mod auditing;
mod bad_input;
mod choosing;
mod documents;
mod older;
mod pictures;
mod reading;
mod results;
mod words;

use std::path::PathBuf;
use std::process::Command;

use regex::Regex;
use serde_json::{Value, json};

use crate::support::{PageServer, TestWorkspace, finish};

/// A journal written by hand, for what a run would not write or would take long to.
struct Journal {
    run: &'static str,
    /// `2026-03-02`.
    day: &'static str,
    lines: Vec<Value>,
}

impl Journal {
    fn begun(run: &'static str, day: &'static str) -> Self {
        Self { run, day, lines: Vec::new() }.line(json!({ "event": "run_started", "format": 1, "run_id": run }))
    }

    fn on(mut self, environment: &str) -> Self {
        self.lines[0]["environment"] = json!(environment);
        self
    }

    /// A scenario that the run was stopped before.
    fn skipped(self, name: &str) -> Self {
        self.line(json!({ "event": "scenario_started", "scenario": name, "file": format!("blueprints/{name}.yaml") }))
            .line(json!({ "event": "scenario_finished", "scenario": name, "status": "skipped", "message": "it was stopped" }))
    }

    fn line(mut self, mut line: Value) -> Self {
        line["timestamp"] = json!(format!("{}T12:00:00Z", self.day));
        self.lines.push(line);
        self
    }

    /// Each step is a click on "Save" that passed, but for the keys that it gives.
    fn scenario(self, name: &str, ticket: &str, steps: &[Value]) -> Self {
        let mut journal = self.line(json!({
            "event": "scenario_started", "scenario": name, "file": format!("blueprints/{name}.yaml"),
            "steps": steps.len(), "source_ticket": ticket,
        }));
        for (index, given) in (1..).zip(steps) {
            let mut step = json!({
                "run_id": journal.run, "scenario": name, "step_index": index, "keyword": "click", "label": "Save",
                "status": "passed", "duration_ms": 5,
            });
            step.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
            journal = journal.line(step);
        }
        let failure = steps.iter().find(|step| step["status"] == "failed");
        let mut end = json!({ "event": "scenario_finished", "scenario": name, "status": "passed" });
        if let Some(step) = failure {
            (end["status"], end["failure_kind"]) = (json!("failed"), step["failure_kind"].clone());
        }
        journal.line(end)
    }

    fn ended(self) -> Self {
        self.line(json!({ "event": "run_finished" }))
    }

    fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{line}\n")).collect()
    }

    fn write(&self, workspace: &TestWorkspace) {
        workspace.write(&format!("reports/journal-{}.jsonl", self.run), self.text());
    }
}

fn passing() -> Value {
    json!({})
}

fn failing(message: &str) -> Value {
    json!({ "status": "failed", "failure_kind": "check_failed", "error_message": message })
}

/// Each test case of a JUnit file as `name result`.
fn junit_results(workspace: &TestWorkspace, run: &str) -> Vec<String> {
    let xml = workspace.read(&format!("reports/junit-{run}.xml"));
    let document = roxmltree::Document::parse(&xml).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let results = cases.map(|case| {
        let mut tags = case.children().map(|child| child.tag_name().name());
        let result = tags.find(|tag| ["failure", "error", "skipped"].contains(tag)).unwrap_or("passed");
        format!("{} {result}", case.attribute("name").unwrap())
    });
    results.collect()
}

/// What one of poppler's programs prints about a PDF.
fn poppler(program: &str, before: &[&str], pdf: PathBuf, after: &[&str]) -> String {
    finish(Command::new(program).args(before).arg(pdf).args(after)).exits(0).stdout
}

/// What a reader sees of a document, a block to a line.
fn text_of(html: &str) -> String {
    let without =
        |text: &str, pattern: &str, with: &str| Regex::new(pattern).unwrap().replace_all(text, with).into_owned();
    let body =
        without(html, r"(?s)<head>.*?</head>|<script.*?</script>|<details>.*?</details>|<fieldset.*?</fieldset>", "");
    let body = without(&without(&body, r"\s+", " "), r"</(p|h\d|tr|li|div|dl)>", "\n");
    let body = without(&without(&body, "</dt>", ": "), "</t[dh]>", " | ");
    let text = without(&without(&body, "<[^>]*>", " "), " +", " ");
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let entities = [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    entities.iter().fold(lines.join("\n"), |text, (entity, sign)| text.replace(entity, sign))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

/// Works `/` in Chromium, by the words on it.
fn reader_does(pages: &[(&str, &str)], steps: &str) {
    let server = PageServer::start(pages);
    let reader = TestWorkspace::against(&server.url("/"));
    reader.set("SCREENSHOT_EVERY_STEP", "false").blueprint("reader", &format!("steps:{steps}"));
    reader.run(&["run"]).exits(0);
    let others = server.requests().into_iter().filter(|path| pages.iter().all(|(served, _)| served != path));
    assert_eq!(others.filter(|path| path != "/favicon.ico").collect::<Vec<_>>(), [""; 0]);
}
