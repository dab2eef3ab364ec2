//! Pointing in a paused run: at one of several rivals.

use super::drill::ADDED_LINE;
use super::{BANNER_AMBER, done_on, start};
use crate::support::{Desktop, PageServer, TestWorkspace};

#[test]
fn a_new_workspace_stops_at_rivals_and_pointing_writes_the_hint_and_presses_once() {
    let page = "<main style='margin-top: 340px' onclick=\"fetch('/did?' + event.target.id)\">
        <fieldset><legend>Header</legend><button id=header>Add</button></fieldset>
        <fieldset><legend>Lines</legend><button id=lines style='background: #cc0001; padding: 12px 30px; border: 0'>Add</button></fieldset>";
    let (pages, desktop, workspace) = (PageServer::start(&[("/", page)]), Desktop::start(), TestWorkspace::new());
    workspace.run(&["init", "."]).exits(0);
    workspace.set("ORACLE_BASE_URL", &pages.url("/")).set("END_HOLD_MS", "0");
    workspace.blueprint("a", "steps: [{ action: click, label: Add }]");
    let run = start(&workspace, &desktop, &["run"]);

    desktop.patch_of(BANNER_AMBER);
    desktop.click_on(0xcc0001);
    desktop.patch_of(ADDED_LINE);
    assert!(done_on(&pages).is_empty());
    desktop.key("F8");

    run.finish().exits(0);
    assert_eq!(done_on(&pages), ["lines"]);
    assert!(workspace.read("blueprints/a.yaml").contains(r#"label: Add, hints: { section: "Lines" }"#));
}
