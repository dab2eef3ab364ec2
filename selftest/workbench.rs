//! The workbench, driven by a script and by a person at a terminal.
#![cfg(target_os = "linux")]

use serde_json::Value;

use crate::support::{Desktop, PageServer, Terminal, TestWorkspace, finish};

const PAGE: &str = r#"<main style="margin-top: 340px"><label>Quantity <input id=quantity></label> <label>Word <input type=password></label>
<button style="background: #cc0001; border: 0; padding: 12px" onclick="fetch('/did?' + quantity.value); said.textContent = 'Order 7 was saved'">Save Order</button>
<p id=said></p><a href=#>Help</a></main>"#;
/// Of the box that is drawn round a control, and of its number.
const MARK: u32 = 0xe8590c;

fn saved(pages: &PageServer) -> Vec<String> {
    pages.requests().iter().filter_map(|request| Some(request.strip_prefix("/did?")?.to_owned())).collect()
}

#[test]
fn a_script_tries_steps_in_the_middle_of_a_scenario_and_nothing_counts_as_a_result() {
    let pages = PageServer::start(&[("/", PAGE)]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    let written =
        "steps:\n  - { action: fill, label: Quantity, value: '1' }  # mine\n  - { action: use, fragment: save }\n";
    workspace.blueprint("a", written).write("fragments/save.yaml", "steps: [{ action: click, label: Save Order }]");
    let lines = [
        ("{ action: fill, label: Qantity, value: '4', timeout_ms: 500 }", "failed", "Qantity"),
        ("keep", "failed", "none to keep"),
        ("{ action: fill, label: Quantity, value: '4' }", "passed", "Enter \"4\""),
        ("keep", "passed", "Kept as step 2, at blueprints/a.yaml:4"),
        (r#"fill "Word" "hush-hush""#, "passed", "********"),
        ("keep", "failed", "never written"),
        ("{ action: clik }", "failed", "did you mean `click`?"),
        ("run", "passed", "Step 3 passed"),
        ("capture from: Order * was saved, as: order", "passed", "order is \"7\""),
        ("from 3", "passed", "Step 3 is next"),
        ("{ action: fill, label: Quantity, value: '{{order}}' }", "passed", "Enter \"7\""),
        ("next", "passed", "Step 3 passed"),
    ];
    workspace.write("script", lines.map(|(line, ..)| line).join("\r\n\n"));
    let script = std::fs::File::open(workspace.path("script")).unwrap();
    let ended = finish(workspace.command(&["try", "a", "--to", "1"]).stdin(script)).exits(0);

    let replies: Vec<Value> = ended.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies.len(), lines.len(), "{}", ended.stdout);
    for (reply, (line, status, words)) in replies.iter().zip(lines) {
        assert!(reply["status"] == status && reply["message"].as_str().unwrap().contains(words), "{line}: {reply}");
    }
    assert_eq!(replies[0]["labels_found"][0]["text"], "Quantity");
    assert!(!ended.stdout.contains("hush"));
    assert_eq!(saved(&pages), ["4", "7"]);
    let kept = written.replace("# mine\n", "# mine\n  - { action: fill, label: \"Quantity\", value: \"4\" }\n");
    assert_eq!((workspace.read("blueprints/a.yaml"), workspace.journals().len()), (format!("scenario: a\n{kept}"), 0));
}

#[test]
fn a_person_writes_a_new_scenario_by_typing_recording_and_editing_and_it_replays() {
    let (pages, desktop) = (PageServer::start(&[("/", PAGE)]), Desktop::start());
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.set("HEADLESS", "false");
    let mut terminal = Terminal::start(workspace.command(&["try", "order"]).env("DISPLAY", &desktop.display), 120, 30);
    terminal.wait_for("Type a step");
    terminal.press("fi\tqua");
    desktop.patch_of_size(MARK, (40, 1));
    terminal.press("\t\"5\"\r");
    terminal.wait_for("Keep that step");
    terminal.press("\r");
    terminal.wait_for("Kept as step 1");

    terminal.press("record\r");
    desktop.patch_of(0xf2b544);
    desktop.click_on(0xcc0001);
    crate::support::wait_until("it is saved", || saved(&pages).len() == 1);
    desktop.key("F8");
    terminal.wait_for("Kept as step 2");

    let edited = workspace.read("blueprints/order.yaml") + "  - { action: verify, text_contains: was saved }\n";
    workspace.write("blueprints/order.yaml", edited);
    terminal.wait_for("Check that the page shows");
    terminal.press("\r");
    terminal.wait_for("Step 3 passed");
    terminal.press("quit\r");
    assert_eq!(terminal.exit_code(), 0);
    terminal.assert_sane();

    workspace.run(&["run", "--headless"]).exits(0);
    assert_eq!(saved(&pages), ["5", "5"]);
}
