//! The schema and the template that `init` writes say what the loader says.

use std::collections::BTreeSet;

use clockwork_tui::blueprint::Blueprint;
use clockwork_tui::blueprint::load::{ACTIONS, ACTIVITY_KEYS, BLUEPRINT_KEYS, HINT_KEYS, MAX_STEPS, STEP_KEYS};
use serde_json::Value;

use crate::support::TestWorkspace;

fn scaffold() -> (TestWorkspace, Value) {
    let workspace = TestWorkspace::new();
    workspace.run(&["init"]).exits(0);
    let schema = serde_json::from_str(&workspace.read("templates/blueprint.schema.json")).unwrap();
    (workspace, schema)
}

#[track_caller]
fn assert_keys(schema: &Value, keys: &[&str]) {
    let listed: BTreeSet<_> = schema["properties"].as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(listed, keys.iter().copied().collect());
}

#[test]
fn the_schema_has_the_loaders_keys_and_choices() {
    let (_workspace, schema) = scaffold();
    let parts = &schema["definitions"];
    assert_keys(&schema, &BLUEPRINT_KEYS);
    assert_keys(&parts["hints"], &HINT_KEYS);
    assert_keys(&parts["activity"], &ACTIVITY_KEYS);
    assert_eq!(schema["properties"]["steps"]["maxItems"], MAX_STEPS);
    assert_eq!(parts["step"]["properties"]["action"]["enum"], serde_json::json!(ACTIONS.map(|(action, _)| action)));
    for (action, keys) in ACTIONS {
        assert_keys(&parts[action], &[&STEP_KEYS, keys].concat());
        let needed = ["label", "value"].into_iter().filter(|key| keys.contains(key));
        let needed: String = needed.map(|key| format!("{key}: x, ")).collect();
        for (key, choices) in keys.iter().filter_map(|key| Some((key, parts[action]["properties"][key].get("enum")?))) {
            let choices: Vec<_> = choices.as_array().unwrap().iter().map(|choice| choice.as_str().unwrap()).collect();
            let refusal = Blueprint::parse(&format!("scenario: a\nsteps: [{{action: {action}, {needed}{key}: '?'}}]"));
            assert_eq!(refusal.unwrap_err().message, format!("`{key}` must be `{}`, not `?`", choices.join("` or `")));
        }
    }
}

#[test]
fn the_template_passes_check_and_shows_every_keyword() {
    let (workspace, _) = scaffold();
    let template = workspace.read("templates/blueprint-template.yaml");
    workspace.write("blueprints/copy.yaml", &template).write("data/quote.pdf", "");
    assert_eq!(workspace.run(&["check"]).exits(0).stderr, "");

    let used: BTreeSet<_> = Blueprint::parse(&template).unwrap().steps.iter().map(|it| it.action.keyword()).collect();
    assert_eq!(used, ACTIONS.map(|(action, _)| action).into());
    let words: BTreeSet<_> = template.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let lists = [&BLUEPRINT_KEYS[..], &HINT_KEYS, &ACTIVITY_KEYS, &STEP_KEYS];
    let keys = lists.into_iter().chain(ACTIONS.map(|(_, keys)| keys)).flatten();
    assert_eq!(keys.filter(|key| !words.contains(**key)).collect::<Vec<_>>(), [&""; 0]);
}
