//! `extract`.

use super::sentences_of;
use crate::support::TestWorkspace;

const SHARED: &str = "  - { action: click, label: One }\n  - { action: click, label: 'Two # 2' }\n  - { action: fill, label: Three, value: '{{x}}' }\n";

#[test]
fn shared_steps_become_a_fragment_and_every_comment_stays() {
    let workspace = TestWorkspace::new();
    let block = "data_profile: p\r\nsteps:\r\n  # Opening\r\n  - action: click   # was Uno\r\n    label: One\r\n\r\n  # Slow here\r\n  - action: click\r\n    \
                 label: \"Two # 2\"\r\n  - action: fill\r\n    label: Three\r\n    value: \"{{x}}\"  # last\r\n  - action: refresh  # own\r\n";
    workspace.write("data/p.yaml", "x: 1").write("blueprints/a.yaml", format!("scenario: a\r\n{block}"));
    workspace.blueprint("b", &format!("data_profile: p\nsteps:\n  - {{ action: refresh }}\n{SHARED}{SHARED}"));
    workspace.blueprint("c", "steps:\n  - { action: click, label: One }\n  - { action: click, label: 'Two # 2' }\n");
    let before = ["a", "b"].map(|name| sentences_of(&workspace, &[name]));

    workspace
        .run(&["extract"])
        .exits(0)
        .says("1. 3 steps, in 2 blueprints")
        .says("at blueprints/a.yaml:5, blueprints/b.yaml:5, blueprints/b.yaml:8");
    workspace.run(&["extract", "2", "opening"]).exits(2).says("no number 2");
    workspace.run(&["extract", "1", "../opening"]).exits(2).says("cannot name a fragment");
    workspace.run(&["extract", "1", "opening"]).exits(0).says("Wrote fragments/opening.yaml");

    assert_eq!(["a", "b"].map(|name| sentences_of(&workspace, &[name])), before);
    let kept = "steps:\r\n  # Opening\r\n  # was Uno\r\n  # Slow here\r\n  # last\r\n  - action: use\r\n    fragment: \"opening\"\r\n  - action: refresh  # own\r\n";
    assert_eq!(workspace.read("blueprints/a.yaml"), format!("scenario: a\r\ndata_profile: p\r\n{kept}"));
    assert_eq!(workspace.read("blueprints/b.yaml").matches("  - { action: use, fragment: \"opening\" }\n").count(), 2);
    workspace.run(&["extract"]).exits(0).says("No two blueprints share");
}

#[test]
fn nothing_changes_if_a_blueprint_would_run_other_steps() {
    let workspace = TestWorkspace::new();
    let anchored = format!(
        "data_profile: p\nsteps:\n{}  - {{ action: hover, label: *first }}\n",
        SHARED.replace("One", "&first One")
    );
    workspace
        .write("data/p.yaml", "x: 1")
        .blueprint("a", &anchored)
        .blueprint("b", &format!("data_profile: p\nsteps:\n{SHARED}"));
    workspace.run(&["extract", "1", "opening"]).exits(2).says("blueprints/a.yaml would not run the same steps");
    assert!(
        workspace.read("blueprints/b.yaml").ends_with(SHARED) && !workspace.path("fragments/opening.yaml").exists()
    );
}
