use std::path::PathBuf;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;

fn started(scenario: &str, steps: usize) -> Line {
    let (file, scenario) = (format!("blueprints/{scenario}.yaml"), scenario.to_owned());
    Line::Event(Event::ScenarioStarted(ScenarioStarted { scenario, file, steps, ..Default::default() }))
}

fn step(scenario: &str, step_index: usize, status: Status) -> Line {
    let (scenario, keyword) = (scenario.to_owned(), "click".to_owned());
    Line::Step(StepRecord { scenario, step_index, keyword, status, ..Default::default() })
}

fn finished(scenario: &str, status: Status) -> Line {
    Line::Event(Event::ScenarioFinished(ScenarioFinished { scenario: scenario.into(), status, ..Default::default() }))
}

fn written(lines: &[Line]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let mut writer = Writer::create(folder.path(), "run").unwrap();
    writer.append(&Line::Event(Event::RunStarted(RunStarted { format: FORMAT, ..Default::default() }))).unwrap();
    lines.iter().for_each(|line| writer.append(line).unwrap());
    (folder, writer.path().to_owned())
}

fn state_of(text: &str) -> RunState {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    RunState::read(file.path()).unwrap()
}

#[test]
fn a_journal_cut_at_any_byte_is_readable_and_never_passes_an_unfinished_scenario() {
    let (_folder, path) =
        written(&[started("pay", 1), step("pay", 1, Status::Passed), finished("pay", Status::Passed)]);
    let whole = std::fs::read_to_string(path).unwrap();
    let complete = whole.trim_end().len();
    for length in 0..=complete {
        assert_eq!(state_of(&whole[..length]).totals().passed, usize::from(length == complete), "cut at {length}");
    }
}

#[test]
fn each_attempt_streams_only_its_own_steps() {
    let (_folder, path) = written(&[
        started("pay", 1),
        started("hire", 1),
        step("pay", 1, Status::Failed),
        finished("pay", Status::Failed),
        started("pay", 1),
        step("hire", 1, Status::Skipped),
        step("pay", 1, Status::Passed),
        finished("pay", Status::Passed),
    ]);
    let state = RunState::read(&path).unwrap();
    let statuses = |attempt| steps_of(&path, attempt).unwrap().map(|step| step.unwrap().status).collect::<Vec<_>>();
    let pay = state.scenario("pay").unwrap();
    assert_eq!(statuses(pay), [Status::Passed]);
    assert_eq!(statuses(&pay.earlier[0]), [Status::Failed]);
    let verdicts: Vec<_> = state.scenarios().iter().map(|each| (each.name.as_str(), each.verdict())).collect();
    assert_eq!(verdicts, [("hire", Verdict::Interrupted), ("pay", Verdict::Passed)]);
}

#[test]
fn the_originals_results_come_from_step_records_and_its_paths_lose_their_head() {
    let state = state_of(concat!(
        "\u{feff}",
        r#"{"run_id":"r","scenario":"a","step_index":1,"keyword":"click","label":"New","repaired_from":"Old","status":"passed"}"#,
        "\r\n\r\n",
        r#"{"scenario":"b","step_index":1,"keyword":"fill","status":"failed","screenshot_path":"reports\\screenshots\\1.png"}"#,
        "\r\n",
        r#"{"scenario":"c","step_index":2,"keyword":"fill","status":"passed"}"#,
    ));
    let verdicts: Vec<_> = state.scenarios().iter().map(|each| each.verdict()).collect();
    assert_eq!(verdicts, [Verdict::Repaired, Verdict::Failed, Verdict::Interrupted]);
    assert_eq!(state.scenario("a").unwrap().repairs[0].repair.was, "click \"Old\"");
    let failed = state.scenario("b").unwrap().failure.clone().unwrap().step.unwrap();
    assert_eq!(failed.screenshot_path.unwrap(), "screenshots/1.png");
}

#[test]
fn unknown_events_keys_and_words_are_passed_over() {
    let state = state_of(concat!(
        r#"{"event":"weather","scenario":"a"}"#,
        "\n",
        r#"{"scenario":"a","step_index":1,"keyword":"click","status":"failed","failure_kind":"gremlins","mood":3}"#,
    ));
    assert_eq!(state.totals(), Totals { failed: 1, ..Totals::default() });
}

#[test]
fn two_runs_never_share_an_id() {
    let folder = TempDir::new().unwrap();
    let ids: Vec<_> = (0..3).map(|_| Writer::create(folder.path(), "noon").unwrap().run_id().to_owned()).collect();
    assert_eq!(ids, ["noon", "noon-2", "noon-3"]);
}

#[test]
fn names_that_a_file_system_would_confuse_get_folders_of_their_own() {
    assert_eq!(safe_name("create_a_course"), "create_a_course");
    assert_ne!(safe_name("Pay").to_lowercase(), safe_name("pay"));
    assert_ne!(safe_name("a/b"), safe_name("a:b"));
    assert_ne!(safe_name("nul"), "nul");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_scenario_name_gives_one_short_plain_folder(name in ".{0,300}") {
        let folder = safe_name(&name);
        prop_assert!((1..100).contains(&folder.len()));
        prop_assert!(folder.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter)));
    }
}
