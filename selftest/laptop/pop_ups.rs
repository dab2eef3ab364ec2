//! A pop-up takes the keyboard, so none is opened while a person types in another window.

use crate::supervisor::{endings, steps};
use crate::support::run::Run;
use crate::support::{Desktop, PageServer, TestWorkspace, wait_until};

const MAIN: &str = "<title>Main</title><button onclick=\"fetch('/did?opened'); open('/pop', '', 'popup')\">Open</button>
    <p id=door></p><script>setInterval(async () => (door.textContent = await (await fetch('/door')).text()), 100)</script>";
const POP: &str = "<title>Pop</title><button onclick=\"fetch('/did?pressed')\">Press</button>";
const PAUSED: &str = "<title>Paused</title><main style='margin-top: 340px'><label>Comment
    <input style='background: #cc0001; padding: 12px' onchange=\"fetch('/did?typed=' + value)\"></label>";

#[test]
fn a_pop_up_waits_for_the_person_and_a_minimised_window_is_still_photographed() {
    let desktop = Desktop::start();
    let door = std::sync::Arc::new(std::sync::Mutex::new("shut"));
    let seen = door.clone();
    let page = |html| axum::routing::get(axum::response::Html(html));
    let router = axum::Router::new().route("/", page(MAIN)).route("/pop", page(POP)).route("/paused", page(PAUSED));
    let pages =
        PageServer::serve(router.route("/door", axum::routing::get(move || async move { *seen.lock().unwrap() })));
    let done =
        || pages.requests().iter().filter_map(|each| each.strip_prefix("/did?").map(String::from)).collect::<Vec<_>>();
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.set("HEADLESS", "false").set("END_HOLD_MS", "0").set("WORKERS", "2");
    let stale =
        ["action: navigate, url: /paused", "action: fill, label: Remark, value: whole-sentence, timeout_ms: 1000"];
    let pop_up = [
        "action: verify, text_contains: ajar",
        "action: click, label: Open",
        "action: switch_window, to: new",
        "action: click, label: Press",
    ];
    // The third begins only once the person is at work, so its window opens minimised.
    workspace
        .blueprint("a", &steps(&stale))
        .blueprint("b", &steps(&["action: wait_for, text: ajar, timeout_ms: 120000"]));
    workspace.blueprint("c", &format!("needs: [b]\n{}", steps(&pop_up)));

    let run = Run::of(workspace.command(&["run"]).env("DISPLAY", &desktop.display));
    wait_until("one has paused", || workspace.events("paused").len() == 1);
    let paused = desktop.window("Paused");
    desktop.xdotool(&["windowactivate", "--sync", &paused]);
    desktop.click_on(0xcc0001);
    *door.lock().unwrap() = "ajar";
    wait_until("the third has reached its pop-up", || workspace.steps("c").len() == 1);
    desktop.xdotool(&["type", "--delay", "150", "whole-sentence"]);
    assert_eq!((desktop.active_window(), done()), (Some(paused), vec![]));
    desktop.key("F8");

    run.finish().exits(0);
    assert_eq!(endings(&workspace), ["a passed", "b passed", "c passed"]);
    assert_eq!(done(), ["typed=whole-sentence", "opened", "pressed"]);
    let third = workspace.steps("c");
    assert!(third[1]["timings"]["paused_ms"].as_u64() > Some(0));
    for step in third {
        let picture = workspace.path("reports").join(step["screenshot_path"].as_str().unwrap());
        assert!(image::open(picture).unwrap().width() > 100);
    }
}
