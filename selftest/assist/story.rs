//! The main job with nothing faked: the dashboard, three windows, a pause, and a repair by the real pointer.

use super::BANNER_AMBER;
use crate::support::{Desktop, Terminal, TestWorkspace, wait_until};
use clockwork_tui::testing::demo::{self, Labels, Options, PracticeApp, STALE_LABEL};

/// Of the practice application's main buttons.
const SUBMIT_TEAL: u32 = 0x0d6e74;

#[test]
fn three_scenarios_pause_in_one_fragment_and_one_repair_mends_them_all() {
    let (application, desktop, workspace) =
        (PracticeApp::start(Options::default()).unwrap(), Desktop::start(), TestWorkspace::new());
    demo::unpack_examples(workspace.root(), application.url(), Labels::OneStale).unwrap();
    let file = STALE_LABEL.file;
    let before = workspace.set("END_HOLD_MS", "0").read(file);
    let submissions = || application.audit_trail().iter().filter(|line| line.starts_with("submitted PR-")).count();

    let mut terminal = Terminal::start(workspace.command(&[]).env("DISPLAY", &desktop.display), 140, 40);
    terminal.wait_for("3 workers");
    terminal.press("a");
    wait_until("three scenarios have ended", || workspace.events("scenario_finished").len() >= 3);
    wait_until("six scenarios have ended", || workspace.events("scenario_finished").len() >= 6);
    terminal.wait_for("7 passed  0 failed  3 PAUSED");
    terminal.press("n");
    terminal.wait_for("nearest first");
    assert_eq!(workspace.events("paused")[0]["labels_found"][0]["text"], STALE_LABEL.current);
    let by_the_others = submissions();

    terminal.press("\r");
    desktop.wait_for_focus("New Requisition");
    desktop.patch_of(BANNER_AMBER);
    desktop.click_on(SUBMIT_TEAL);
    desktop.wait_for_focus("Requisitions ·");
    desktop.patch_of(super::drill::ADDED_LINE);
    desktop.key("F8");

    terminal.wait_for("8 passed  0 failed  2 PAUSED");
    terminal.press("u");
    terminal.wait_for("10 passed");
    assert_eq!(submissions(), by_the_others + 3);
    assert!(application.audit_trail().iter().any(|line| line.starts_with("ordered") && line.ends_with("1,390.00")));
    assert_eq!(workspace.read(file), before.replace(STALE_LABEL.stale, STALE_LABEL.current));
    let steps = ["raise_a_requisition", "restock[paper]", "restock[toner]"].map(|name| workspace.steps(name)).concat();
    let by_hand: Vec<_> = steps.iter().filter(|step| step["done_by_hand"] == true).collect();
    let [repaired] = by_hand[..] else { panic!("{by_hand:?}") };
    assert_eq!(
        (&repaired["repaired_from"], &repaired["label"]),
        (&STALE_LABEL.stale.into(), &STALE_LABEL.current.into())
    );
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);

    workspace.run(&["run", "--headless", "--env", "uat", "restock[toner]"]).exits(0);
    assert_eq!((workspace.events("paused").len(), submissions()), (0, by_the_others + 4));
}
