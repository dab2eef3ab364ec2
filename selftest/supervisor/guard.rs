//! The production guard in a run. Every name here leads to the test's own server, should the guard let it through.

use super::office::{Office, SAVE, SEE};
use super::{endings, steps};
use crate::support::{PageServer, TestWorkspace};

const POD: &str = "fa-abcd-saasfaprod1.localhost";

#[test]
fn no_setting_opens_a_production_pod_and_no_step_acts_on_one() {
    let (office, workspace) = Office::with_workspace();
    let pod = office.url().replace("127.0.0.1", POD);
    workspace.set("ALLOW_UNRECOGNISED_HOST", "true").set("ALLOWED_ENV_TOKENS", "abcd").set("ORACLE_BASE_URL", &pod);
    workspace.blueprint("order", &steps(&["action: click, label: Onwards", SAVE]));
    workspace.run(&["run"]).exits(2).says("no environment part");
    assert_eq!(office.books().visits, 0);

    let portal = PageServer::start(&[("/", &format!("<a href='{pod}'>Onwards</a>"))]);
    workspace.set("ORACLE_BASE_URL", &portal.url("/")).run(&["run"]).exits(1).says("no environment part");
    assert!(office.books().saved.is_empty());
}

#[test]
fn a_scenario_may_use_its_own_sandbox_whatever_it_is_called() {
    let office = Office::start();
    let workspace = TestWorkspace::against(&office.url());
    let sandbox = office.url().replace("127.0.0.1", "$CLOCKWORK_SCOPE.localhost");
    workspace.write("fixtures/own.yaml", format!("provision: [sh, -c, 'echo BASE_URL={sandbox}']\n"));
    // The second is cut to `prod` by the limit on a scope's length.
    for name in ["production_order", "add_the_new_product"] {
        workspace.blueprint(name, &format!("fixture: own\n{}", steps(&[SEE])));
    }
    workspace.run(&["run"]).exits(0);
    assert_eq!(endings(&workspace), ["add_the_new_product passed", "production_order passed"]);
}
