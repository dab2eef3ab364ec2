//! Writes blueprints and steps as YAML that reads back the same.

use super::Blueprint;
use crate::keywords::Step;
use crate::syntax::spelling::{self, Value, plain_or_quoted};

/// A file up to and including the line `steps:`.
pub(crate) fn header(blueprint: &Blueprint) -> String {
    let mut lines = format!("scenario: {}\n", plain_or_quoted(&blueprint.scenario));
    let Blueprint { description, source, test_key, app, area, ui, data_profile, signs_in_as, fixture, .. } = blueprint;
    let texts = [
        ("description", description),
        ("source", source),
        ("test_key", test_key),
        ("app", app),
        ("area", area),
        ("ui", ui),
        ("data_profile", data_profile),
        ("signs_in_as", signs_in_as),
        ("signed_in_shows", &blueprint.signed_in_shows),
        ("fixture", fixture),
    ];
    for (key, text) in texts {
        lines.extend(text.iter().map(|text| format!("{key}: {}\n", plain_or_quoted(text))));
    }
    for (key, names) in [("tags", &blueprint.tags), ("locks", &blueprint.locks), ("needs", &blueprint.needs)] {
        let names: Vec<_> = names.iter().map(|name| plain_or_quoted(name)).collect();
        lines.extend((!names.is_empty()).then(|| format!("{key}: [{}]\n", names.join(", "))));
    }
    lines.extend(blueprint.rows.iter().map(|rows| format!("rows: {}\n", rows.value().inline())));
    lines + "steps:\n"
}

/// One item of `steps`, in block style. The comment goes on the line of its label or path.
pub(crate) fn step(step: &Step, comment: Option<&str>) -> String {
    let keys = step.keys();
    let lines = keys.0.iter().enumerate().map(|(at, (key, value))| {
        let comment = comment.filter(|_| matches!(key.as_str(), "label" | "path"));
        let comment = comment.map(|text| format!("  {}", spelling::comment(text))).unwrap_or_default();
        let dash = if at == 0 { '-' } else { ' ' };
        match value {
            Value::Maps(steps) if key == "steps" => {
                let steps = steps.iter().map(|step| format!("      - {}\n", Value::Map(step.clone()).inline()));
                format!("  {dash} {key}:\n{}", steps.collect::<String>())
            }
            _ => format!("  {dash} {key}: {}{comment}\n", value.inline()),
        }
    });
    lines.collect()
}
