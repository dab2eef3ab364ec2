//! A slow job, a stuck one and a cut route each end in their own way.

use super::fixtures::{fixture, using};
use super::office::{Line, Office, SEE, WAIT_AT_DOOR};
use super::{endings, steps};
use crate::support::run::Run;
use crate::support::{TestWorkspace, wait_until};

const SUCCEEDS: &str = "action: wait_for, label: Status, hints: { row: Payroll }, equals: Succeeded, fail_on: [Error]";

fn job(activity: &str) -> (Office, TestWorkspace) {
    let (office, workspace) = Office::with_workspace();
    workspace.blueprint("job", &steps(&[&format!("{SUCCEEDS}, {activity}")]));
    (office, workspace)
}

fn time_between(first: &serde_json::Value, last: &serde_json::Value) -> i64 {
    let at =
        |event: &serde_json::Value| chrono::DateTime::parse_from_rfc3339(super::text(&event["timestamp"])).unwrap();
    (at(last) - at(first)).num_milliseconds()
}

#[test]
fn an_active_job_outlasts_stalled_after_and_passes() {
    let (office, workspace) = job("activity: { watch: Rows Processed, every: 300ms, stalled_after: 3s }");
    office.books().job_is_active = true;

    let run = Run::start(&workspace);
    wait_until("the limit is well past", || match &workspace.events("activity")[..] {
        [first, .., last] => time_between(first, last) > 4000 || !endings(&workspace).is_empty(),
        _ => !endings(&workspace).is_empty(),
    });
    office.books().job_ended = Some("Succeeded");

    run.finish().exits(0).says("waiting  active");
    assert!(workspace.steps("job")[0]["duration_ms"].as_u64().unwrap() > 4000);
}

#[test]
fn a_frozen_job_stalls_at_the_first_sample_past_the_limit() {
    let (_office, workspace) = job("activity: { every: 300ms, stalled_after: 1s }");

    workspace.run(&["run"]).exits(1);

    assert_eq!(endings(&workspace), ["job stalled"]);
    let silences: Vec<_> =
        workspace.events("activity").iter().map(|sample| sample["silent_ms"].as_u64().unwrap()).collect();
    let (last, earlier) = silences.split_last().unwrap();
    assert!(*last >= 1000 && earlier.iter().all(|silence| *silence <= 1000), "{silences:?}");
}

#[test]
fn activity_alone_never_passes_a_wait() {
    let (office, workspace) = job("timeout_ms: 2000, activity: { every: 300ms, stalled_after: 1m }");
    office.books().job_is_active = true;

    workspace.run(&["run"]).exits(1);

    assert_eq!(endings(&workspace), ["job check_failed"]);
    assert!(workspace.events("activity")[1..].iter().any(|sample| sample["changed"] == true));
}

#[test]
fn a_failed_job_ends_its_wait_without_waiting_for_a_sample() {
    let (office, workspace) = job("activity: { every: 1h, stalled_after: 2h }");

    let mut run = Run::start(&workspace);
    run.until_said("1 waiting", 1);
    office.books().job_ended = Some("Error");

    run.finish().exits(1).says("Error");
    assert_eq!(workspace.steps("job")[0]["status"], "failed");
}

#[test]
fn a_fixtures_command_is_the_signal_and_its_failure_is_no_change() {
    let (_office, workspace) = Office::with_workspace();
    fixture(&workspace, "bank", &[("activity", "echo >> calls; test $(wc -l < calls) -le 3 && wc -l < calls")]);
    let wait = format!("{SUCCEEDS}, activity: {{ probe: true, every: 200ms, stalled_after: 2s }}");
    workspace.blueprint("job", &using("bank", &[&wait]));

    workspace.run(&["run"]).exits(1).says("no sample: fixture bank: activity failed");

    assert_eq!(endings(&workspace), ["job stalled"]);
    let samples = workspace.events("activity");
    assert_eq!((super::text(&samples[2]["sample"]).trim(), &samples[2]["changed"]), ("3", &true.into()));
    assert!(samples[3..].iter().all(|sample| sample["changed"] == false && sample["problem"].is_string()));
}

#[test]
fn a_cut_route_ends_the_wait_and_the_queue_as_network() {
    let (office, workspace) = job("activity: { every: 300ms, stalled_after: 1h }");
    workspace.set("ROUTE_CHECK_MS", "300").blueprint("later", &steps(&[SEE]));

    let mut run = Run::start(&workspace);
    run.until_said("1 waiting", 1);
    drop(office);

    run.finish().exits(1).says("the application cannot be reached, so nothing new starts");
    assert_eq!(endings(&workspace), ["job network", "later network"]);
    assert!(workspace.events("scenario_started")[1].get("worker").is_none());
}

#[test]
fn the_queue_waits_out_a_short_outage() {
    let (office, workspace) = Office::with_workspace();
    workspace.set("ROUTE_CHECK_MS", "2000").blueprint("a", &steps(&[WAIT_AT_DOOR])).blueprint("b", &steps(&[SEE]));
    office.books().line = Line::Down;

    let mut run = Run::start(&workspace);
    run.until_said("a  FAILED", 1);
    office.books().line = Line::Up;

    run.finish().exits(1).says("the application can be reached again");
    assert_eq!(endings(&workspace), ["a network", "b passed"]);
}
