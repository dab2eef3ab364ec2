//! The template that `init` writes shows all that its schema allows.

use std::collections::BTreeSet;

use clockwork_tui::testing::blueprint::Blueprint;

use crate::support::{Schema, TestWorkspace};

#[test]
fn the_template_passes_check_and_shows_every_keyword_and_key() {
    let (workspace, schema) = (TestWorkspace::new(), Schema::of_init());
    workspace.run(&["init"]).exits(0);
    let template = workspace.read("templates/blueprint-template.yaml");
    workspace.write("blueprints/copy.yaml", &template).write("data/quote.pdf", "");
    assert_eq!(workspace.run(&["check"]).exits(0).stderr, "");

    // The steps that need files of their own are comments.
    let whole = template.replace("  # - action", "  - action").replace("\n  #   ", "\n    ");
    let used: BTreeSet<_> = Blueprint::parse(&whole).unwrap().steps.iter().map(|it| it.action.keyword()).collect();
    assert_eq!(used, schema.keywords());
    let words: BTreeSet<_> = template.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let keys = &schema.step_keys() | &schema.head_keys();
    assert!(keys.contains("stalled_after") && keys.contains("test_key"));
    assert_eq!(keys.difference(&words).collect::<Vec<_>>(), [&""; 0]);
}
