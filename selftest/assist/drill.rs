//! Every keyword is repaired by real input, wherever its control is, under a strict content security policy.

use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST};
use axum::http::{HeaderMap, Uri};

use super::{BANNER_AMBER, attended, done_on, start};
use crate::support::{Desktop, PageServer, wait_until};

/// The background of a line that the banner will add to the file.
pub const ADDED_LINE: u32 = 0x15331f;
const STRICT: &str = "default-src 'self'; frame-src *; require-trusted-types-for 'script'";

const STALE: &str = r#"steps:
  - { action: navigate, path: [Menu, Buying, Orders], timeout_ms: 1000 }
  - action: fill          # in a frame of another site
    label: 'Remark'
    value: urgent
    timeout_ms: 1000
  - { action: select, label: Currency, value: Euro, mode: dropdown, timeout_ms: 1000 }
  - { action: click, label: Terms }
  - { action: check, label: I agree, timeout_ms: 1000 }
  - { action: click, label: Done }
  - { action: click, label: Edit, timeout_ms: 1000 }
  - { action: verify, label: Total, equals: "42.00", timeout_ms: 1000 }
  - { action: click, label: Receipt }
  - { action: switch_window, to: new }
  - { action: capture, label: Number, as: receipt, timeout_ms: 1000 }
  - { action: verify, text_contains: "Receipt No {{receipt}}" }
"#;

fn serve() -> PageServer {
    PageServer::serve(Router::new().fallback(async |address: Uri, headers: HeaderMap| {
        let elsewhere = format!("http://{}/frame", headers[HOST].to_str().unwrap().replace("127.0.0.1", "localhost"));
        let inner = |body| {
            format!("<title>Inner</title><link rel=stylesheet href=/drill.css>{body}<script src=/drill.js></script>")
        };
        let colours = (1..7)
            .map(|n| format!(".c{n} {{ background: #cc000{n}; padding: 12px; display: inline-block; border: 0 }}"));
        let (kind, body) = match address.path() {
            "/" => ("text/html", include_str!("drill.html").replace("CROSS_SITE", &elsewhere)),
            "/frame" => ("text/html", inner("<label>Comment <input name=comment class=c3></label>")),
            "/receipt" => ("text/html", inner("<main><div>Receipt No</div> <b class=c5>R-77</b></main>")),
            "/drill.js" => ("text/javascript", include_str!("drill.js").to_owned()),
            "/drill.css" => (
                "text/css",
                colours.collect::<String>()
                    + "main { margin-top: 340px } iframe { height: 80px } .c3:focus { background: #cc0009 }",
            ),
            _ => ("text/plain", String::new()),
        };
        ([(CONTENT_TYPE, kind), (CONTENT_SECURITY_POLICY, STRICT)], body)
    }))
}

#[test]
fn each_renamed_control_is_repaired_once_and_no_replay_pauses() {
    let (pages, desktop) = (serve(), Desktop::start());
    let workspace = attended(&pages.url("/"));
    workspace.blueprint("drill", STALE);
    let run = start(&workspace, &desktop, &["run"]);

    let repair = |step: usize, by_hand: &dyn Fn()| {
        wait_until(&format!("step {step} pauses"), || {
            workspace.events("paused").iter().any(|pause| pause["step"] == step)
        });
        desktop.patch_of(BANNER_AMBER);
        by_hand();
        desktop.patch_of(ADDED_LINE);
        desktop.key("F8");
    };
    repair(1, &|| desktop.click_on(0xcc0001));
    repair(2, &|| {
        desktop.click_on(0xcc0003);
        desktop.patch_of(0xcc0009);
        desktop.type_text("urgent");
    });
    repair(3, &|| [0xcc0007, 0xcc0008].into_iter().for_each(|colour| desktop.click_on(colour)));
    repair(5, &|| desktop.click_on(0xcc0004));
    repair(7, &|| desktop.click_on(0xcc0002));
    repair(8, &|| desktop.click_on(0xcc0006));
    repair(11, &|| desktop.click_on(0xcc0005));
    run.finish().exits(0);

    let once = ["orders", "comment=urgent", "money=Euro", "agreed", "amended"];
    assert_eq!(done_on(&pages), once);
    let renames = [
        ("Buying", "Purchasing"),
        ("Remark", "Comment"),
        ("Currency", "Money"),
        ("I agree", "I accept"),
        ("label: Edit, timeout_ms: 1000 }", r#"label: Amend, hints: { row: "PO-2" }, timeout_ms: 1000 }"#),
        ("Total", "Grand Total"),
        ("label: Number", "label: Receipt No"),
    ];
    let expected = renames.iter().fold(STALE.to_owned(), |text, (old, new)| text.replace(old, new));
    assert_eq!(workspace.read("blueprints/drill.yaml"), format!("scenario: drill\n{expected}"));

    // The short limits were there to make a missing label quick, and a loaded machine may need more.
    workspace.write("blueprints/drill.yaml", workspace.read("blueprints/drill.yaml").replace(": 1000", ": 30000"));
    start(&workspace, &desktop, &["run"]).finish().exits(0);
    assert_eq!(
        (workspace.events("paused").len(), done_on(&pages)),
        (0, [once, once].concat().iter().map(|&text| text.to_owned()).collect())
    );
}

#[test]
fn a_false_check_and_an_applications_error_fail_without_a_pause() {
    let page = "<label>Total <input value=5></label><button onclick=\"said.hidden = false\">Save</button>
                <p id=said role=alert class=error hidden>The period is closed</p>";
    let (pages, desktop) = (PageServer::start(&[("/", page)]), Desktop::start());
    let workspace = attended(&pages.url("/"));
    workspace.blueprint("check", "steps: [{ action: verify, label: Total, equals: '6', timeout_ms: 1000 }]");
    workspace.blueprint("error", "steps: [{ action: click, label: Save }]");

    start(&workspace, &desktop, &["run"]).finish().exits(1).says("check_failed").says("The period is closed");

    assert_eq!(workspace.events("paused").len(), 0);
}

#[test]
fn a_step_done_by_hand_that_the_application_refuses_still_fails_and_its_repair_heads_the_next_list() {
    let page = "<main style='margin-top: 340px'><button>Saved items</button>
                <button style='background: #cc0001; padding: 12px; border: 0' onclick='said.hidden = false'>Keep</button>
                <p id=said role=alert class=error hidden>The period is closed</p>";
    let (pages, desktop) = (PageServer::start(&[("/", page)]), Desktop::start());
    let workspace = attended(&pages.url("/"));
    for name in ["first", "second"] {
        workspace.blueprint(name, "steps: [{ action: click, label: Save, timeout_ms: 1000 }]");
    }
    let run = start(&workspace, &desktop, &["run"]);

    desktop.patch_of(BANNER_AMBER);
    desktop.click_on(0xcc0001);
    desktop.patch_of(ADDED_LINE);
    desktop.key("F8");
    wait_until("the second pauses", || workspace.events("paused").len() == 2);
    run.signal(rustix::process::Signal::KILL);

    assert_eq!(workspace.steps("first")[0]["failure_kind"], "app_error");
    let nearest: Vec<_> =
        workspace.events("paused").iter().map(|pause| pause["labels_found"][0]["text"].clone()).collect();
    assert_eq!(nearest, ["Saved items", "Keep"]);
    // A run that is killed in a repair leaves each file whole, and no browser.
    wait_until("no browser is left", || run.scratch.browsers().is_empty());
    assert!(workspace.read("blueprints/first.yaml").contains("label: Keep,"));
    assert!(workspace.read("blueprints/second.yaml").contains("label: Save,"));
}
