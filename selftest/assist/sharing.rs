//! One repair for all who share a step: through a fragment, as rows, and as lines. Also a step by hand.

use super::drill::ADDED_LINE;
use super::{BANNER_AMBER, attended, done_on, start};
use crate::support::{Desktop, PageServer, TestWorkspace, wait_until};

const PAGE: &str = r#"<main style="margin-top: 340px">
<style>button { border: 0; padding: 12px }</style>
<button style="background: #cc0001">Keep</button> <button style="background: #cc0002">New</button> <button>Print</button>
<table><tr><th>Supplier<th>Actions
<tr><td>Acme<td><button style="background: #cc0003" value=Acme>Amend</button>
<tr><td>Ito<td><button value=Ito>Amend</button></table>
<table><tr><th>Order<th>Actions
<tr><td>PO-1<td><button style="background: #cc0004" value=PO-1>Ship</button>
<tr><td>PO-2<td><button value=PO-2>Ship</button></table>
<script>onclick = ({ target }) => target.matches('button') && fetch(`/did?${target.textContent}${target.value}`);</script>"#;

fn until_paused(workspace: &TestWorkspace, times: usize) {
    wait_until(&format!("{times} pauses"), || workspace.events("paused").len() >= times);
}

fn repair(desktop: &Desktop, colour: u32) {
    desktop.patch_of(BANNER_AMBER);
    desktop.click_on(colour);
    desktop.patch_of(ADDED_LINE);
    desktop.key("F8");
}

fn click(label: &str) -> String {
    format!("{{ action: click, label: {label}, timeout_ms: 3000 }}")
}

#[test]
fn each_repair_is_written_once_where_it_serves_every_row_and_line() {
    let (pages, desktop) = (PageServer::start(&[("/", PAGE)]), Desktop::start());
    let workspace = attended(&pages.url("/"));
    let fragment = format!(
        "takes: [button]\nsteps:\n  - {}\n  - {}\n  - {}\n",
        click("Save"),
        click("'{{button}}'"),
        click("'{{button}}'")
    );
    let blueprint = format!(
        "rows: t.csv\nsteps:\n  - {{ action: use, fragment: f, with: {{ button: Print }} }}\n  - {{ action: use, fragment: f, with: {{ button: Create }} }}\n  \
         - action: for_each\n    in: l.csv\n    steps:\n      - {}\n  - {}\n",
        click("Edit"),
        click("Send")
    );
    workspace.write("fragments/f.yaml", &fragment).blueprint("a", &blueprint);
    workspace.write("data/t.csv", "case\none\ntwo\n").write("data/l.csv", "Supplier\nAcme\nIto\n");
    let run = start(&workspace, &desktop, &["run"]);

    for (pause, colour) in (1..).zip([0xcc0001, 0xcc0002, 0xcc0003]) {
        until_paused(&workspace, pause);
        repair(&desktop, colour);
    }
    // The order's number is in no column, so that repair holds only here, and each row pauses for it.
    for pause in [4, 5] {
        until_paused(&workspace, pause);
        desktop.patch_of(BANNER_AMBER);
        desktop.click_on(0xcc0004);
        wait_until("it goes on", || {
            let has_resumed = workspace.events("resumed").len() >= pause;
            (!has_resumed).then(|| desktop.key("F8"));
            has_resumed
        });
    }
    run.finish().exits(0);

    let of_a_row = ["Keep", "Print", "Print", "Keep", "New", "New", "AmendAcme", "AmendIto", "ShipPO-1"];
    assert_eq!(done_on(&pages), [of_a_row, of_a_row].concat());
    assert_eq!(workspace.events("paused").len(), 5);
    assert_eq!(workspace.read("fragments/f.yaml"), fragment.replace("Save", "Keep"));
    let repaired = blueprint.replace("Create", "New").replace("Edit", r#"Amend, hints: { row: "{{Supplier}}" }"#);
    assert_eq!(workspace.read("blueprints/a.yaml"), format!("scenario: a\n{repaired}"));
    let why_not = &workspace.steps("a[two]")[8]["repair"]["not_written"];
    assert!(why_not.as_str().unwrap().starts_with("The row \"PO-1\" holds only for this scenario's data"), "{why_not}");
}

#[test]
fn a_step_by_hand_says_who_answered_and_is_no_repair() {
    let (pages, desktop) = (PageServer::start(&[("/", PAGE)]), Desktop::start());
    let workspace = attended(&pages.url("/"));
    workspace.set("TESTER_NAME", "Ada Quill").set("BLUEPRINT_RUN_ID", "one");
    for name in ["done", "failed"] {
        workspace.blueprint(name, "steps: [{ action: by_hand, do: Sign on the pad }]");
    }
    let run = start(&workspace, &desktop, &["run"]);
    for (pause, keys) in [(1, "F8"), (2, "Tab Tab Return")] {
        until_paused(&workspace, pause);
        desktop.patch_of(BANNER_AMBER);
        desktop.click_on(0x11161f);
        desktop.type_text("pen <b>dry");
        keys.split(' ').for_each(|key| desktop.key(key));
    }
    run.finish().exits(1).says("done  PASSED").says("The person said that it failed. Their note: pen <b>dry");
    workspace.run(&["evidence", "--no-pdf"]).exits(0);
    let evidence = workspace.read("reports/evidence-one.html");
    assert!(evidence.contains("Done by Ada Quill. Their note: pen ") && !evidence.contains("<b>dry"));
}
