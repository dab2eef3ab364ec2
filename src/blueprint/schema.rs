//! The keys at the top of a blueprint, and the JSON schema by which an editor checks and completes a whole file.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::keywords::{SPECS, TableName};
use crate::syntax::hints::HINT_KEYS;
use crate::syntax::key::{self, Key};

pub const MAX_STEPS: usize = 10_000;
pub const MAX_NAME_LENGTH: usize = 200;

pub static BLUEPRINT_KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    let names = |name, help| Key::list(name, help).with_rule("pattern", json!("^[^,]*[^,\\s][^,]*$"));
    let steps =
        json!({ "type": "array", "minItems": 1, "maxItems": MAX_STEPS, "items": { "$ref": "#/definitions/step" } });
    vec![
        Key::words("scenario", "A name that no other blueprint has.")
            .with_rule("maxLength", json!(MAX_NAME_LENGTH))
            .required(),
        Key::remark("source", "The ticket. Evidence is grouped by it."),
        Key::remark("description", "What the scenario proves."),
        Key::remark("app", "Free text."),
        Key::remark("area", "Free text."),
        Key::remark("ui", "Free text."),
        Key::remark("data_profile", "A file in data/, without its ending."),
        names("tags", "Words by which scenarios are chosen."),
        Key::remark("test_key", "The test's key in your test management tool."),
        names("locks", "Scenarios that share a lock never run together."),
        names("needs", "The scenarios that must have passed first."),
        Key::remark("signs_in_as", "Who signs in. Never a password."),
        Key::words("signed_in_shows", "A label that the first page shows only when the right person is signed in."),
        Key::remark("fixture", "A file in fixtures/, without its ending."),
        TableName::key("rows", "A CSV file or a workbook in data/. Each of its rows is a scenario."),
        Key::shaped("steps", "What to do, in turn.", steps).required(),
    ]
});

pub static FRAGMENT_KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    let takes = json!({ "type": ["object", "array", "null"] });
    let takes = Key::shaped("takes", "The names that it takes. One with no value must be given.", takes);
    BLUEPRINT_KEYS.iter().filter(|key| ["description", "steps"].contains(&key.name)).cloned().chain([takes]).collect()
});

/// For a file that has the keys `head`.
pub fn json_schema(head: &[Key]) -> Value {
    let mut schema = key::schema_of(head);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Clockwork blueprint, format 0.4".into();
    let definitions = &mut schema["definitions"];
    definitions["hints"] = key::schema_of(&HINT_KEYS);
    definitions["hints"]["type"] = json!(["object", "null"]);
    let mut by_keyword = Vec::new();
    for spec in SPECS.iter() {
        definitions[spec.name] = spec.schema();
        if key::names(&spec.keys).contains(&"label") {
            definitions[spec.name]["dependencies"] = json!({ "hints": ["label"] });
        }
        by_keyword.push(json!({
            "if": { "required": ["action"], "properties": { "action": { "const": spec.name } } },
            "then": { "$ref": format!("#/definitions/{}", spec.name) },
        }));
    }
    let names: Vec<_> = SPECS.iter().map(|spec| spec.name).collect();
    definitions["step"] = json!({ "type": "object", "required": ["action"], "properties": { "action": { "enum": names } }, "allOf": by_keyword });
    schema
}
