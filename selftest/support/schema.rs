//! The JSON schema that `init` writes, as the list of all that a blueprint may say.

use std::collections::BTreeSet;

use serde_json::Value;

use super::TestWorkspace;

pub struct Schema(Value);

impl Schema {
    pub fn of_init() -> Self {
        let workspace = TestWorkspace::new();
        workspace.run(&["init"]).exits(0);
        Self(serde_json::from_str(&workspace.read("templates/blueprint.schema.json")).unwrap())
    }

    pub fn keywords(&self) -> BTreeSet<&str> {
        let listed = self.0["definitions"]["step"]["properties"]["action"]["enum"].as_array().unwrap();
        listed.iter().map(|keyword| keyword.as_str().unwrap()).collect()
    }

    pub fn head_keys(&self) -> BTreeSet<&str> {
        keys_within(&self.0).into_iter().collect()
    }

    /// With the keys of the maps in a step, such as `hints`.
    pub fn step_keys(&self) -> BTreeSet<&str> {
        self.keywords()
            .into_iter()
            .chain(["hints"])
            .flat_map(|name| keys_within(&self.0["definitions"][name]))
            .collect()
    }
}

fn keys_within(map: &Value) -> Vec<&str> {
    let properties = map["properties"].as_object().into_iter().flatten();
    properties.flat_map(|(key, inner)| [vec![key.as_str()], keys_within(inner)].concat()).collect()
}
