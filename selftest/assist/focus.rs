//! The keyboard belongs to the person, whatever the workers are doing.

use std::process::{Child, Command};

use super::{BANNER_AMBER, attended, done_on, start};
use crate::support::{Desktop, PageServer, wait_until};

const BUSY: &str = "<title>Busy</title><label>Note <input oninput=\"fetch('/did?busy=' + value)\"></label>
                    <button onclick=\"fetch('/did?click')\">Press</button>";

fn clicks(count: usize) -> String {
    format!("steps:\n{}", "  - { action: click, label: Press }\n".repeat(count))
}

struct Window(Child);

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn three_clicking_workers_never_take_the_focus_from_the_terminal() {
    let (pages, desktop) = (PageServer::start(&[("/", BUSY)]), Desktop::start());
    let workspace = attended(&pages.url("/"));
    for name in ["a", "b", "c", "d", "e"] {
        workspace.set("WORKERS", "3").blueprint(name, &clicks(8));
    }
    let mut xterm = Command::new("xterm");
    let _xterm = Window(xterm.args(["-T", "Terminal", "-e", "cat"]).env("DISPLAY", &desktop.display).spawn().unwrap());
    desktop.wait_for_focus("Terminal");
    let terminal = desktop.active_window();

    let run = start(&workspace, &desktop, &["run"]);
    wait_until("the run ends", || {
        assert_eq!(desktop.active_window(), terminal);
        !workspace.events("run_finished").is_empty()
    });

    run.finish().exits(0);
    assert_eq!(done_on(&pages).len(), 40);
}

#[test]
fn what_is_typed_into_a_paused_window_arrives_whole_while_two_others_work() {
    const SENTENCE: &str = "the-quick-brown-fox-jumps-over-the-lazy-dog-and-then-does-it-all-over-again-more-slowly";
    let paused = "<title>Paused</title><main style='margin-top: 340px'><label>Comment
                  <input style='background: #cc0001; padding: 12px' onchange=\"fetch('/did?typed=' + value)\"></label>";
    for pace in [&["run"][..], &["run", "--slow"]] {
        let (pages, desktop) = (PageServer::start(&[("/", BUSY), ("/paused", paused)]), Desktop::start());
        let workspace = attended(&pages.url("/"));
        let stale = format!("{{ action: fill, label: Remark, value: {SENTENCE}, timeout_ms: 1000 }}");
        workspace
            .set("WORKERS", "3")
            .blueprint("a", &format!("steps: [{{ action: navigate, url: /paused }}, {stale}]"));
        workspace.blueprint("b", &clicks(3000)).blueprint("c", &clicks(3000));
        let run = start(&workspace, &desktop, pace);

        let busy = |name| workspace.steps(name).len();
        wait_until("one pauses and two work", || {
            workspace.events("paused").len() == 1 && busy("b") > 0 && busy("c") > 0
        });
        desktop.xdotool(&["windowactivate", "--sync", &desktop.window("Paused")]);
        desktop.patch_of(BANNER_AMBER);
        desktop.click_on(0xcc0001);
        // Typed in pieces, with both workers clicking between each two.
        for piece in SENTENCE.as_bytes().chunks(30) {
            let before = (busy("b"), busy("c"));
            desktop.type_text(std::str::from_utf8(piece).unwrap());
            wait_until("both have clicked", || busy("b") > before.0 && busy("c") > before.1);
        }
        desktop.key("F8");
        wait_until("it has ended", || !workspace.events("scenario_finished").is_empty());
        run.signal(rustix::process::Signal::TERM);
        run.finish().exits(130);

        let typed: Vec<_> = done_on(&pages).into_iter().filter(|done| done != "click").collect();
        assert_eq!(typed, [format!("typed={SENTENCE}")], "{pace:?}");
    }
}
