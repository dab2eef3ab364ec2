//! `released/` is a workspace, a saved sign-in and a run as commit `a784dbd` wrote them. They must always open.

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::Html;
use include_dir::{Dir, include_dir};

use crate::support::{PageServer, TestWorkspace};

static RELEASED: Dir = include_dir!("$CARGO_MANIFEST_DIR/selftest/released");

#[test]
fn a_workspace_journal_and_sign_in_of_the_first_release_still_serve() {
    let page = async |headers: HeaderMap| match headers.get(header::COOKIE) {
        Some(cookie) if cookie == "session=first-release" => Html("<h1>Order PO-77 was placed</h1>"),
        _ => Html("<label>Password <input type=password></label>"),
    };
    let (pages, workspace) = (PageServer::serve(Router::new().fallback(page)), TestWorkspace::new());
    RELEASED.extract(workspace.root()).unwrap();
    workspace.set("ORACLE_BASE_URL", &pages.url("/")).set("HEADLESS", "true");

    workspace.run(&["check"]).exits(0).says("2 blueprints, no mistakes");
    workspace.run(&["report", "--no-pdf"]).exits(0);
    let evidence = workspace.read("reports/evidence-first.html");
    assert!(evidence.contains("place_an_order") && evidence.contains("PO-77") && evidence.contains("data:image/"));
    // It is signed in by the saved cookie, and takes the order's number from the old journal.
    workspace.run(&["run", "find_the_order"]).exits(0);
    assert_eq!(workspace.events("scenario_started")[0]["needs_from"]["place_an_order"], "first");
}
