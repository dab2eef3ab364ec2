//! Fragments, as `check` unrolls and refuses them.

use super::{fill, steps_of};
use crate::support::TestWorkspace;

fn using(fragment: &str, with: &str) -> String {
    format!("  - {{ action: use, fragment: {fragment}, with: {{ {with} }} }}\n")
}

#[test]
fn a_fragment_sees_its_own_names_first_and_then_its_callers() {
    let workspace = TestWorkspace::new();
    workspace.write("data/p.yaml", "number: from the profile\ncity: Leeds\n");
    let inner = format!("takes: [what]\nsteps:\n{}", fill("Inner", "{{what}}, {{unit}}, {{city}}"));
    let outer = format!(
        "takes: {{ number: , unit: US1 }}\nsteps:\n{}{}",
        fill("Outer", "{{number}}"),
        using("Inner", "what: '#{{number}}'")
    );
    workspace.write("fragments/inner.yaml", inner).write("fragments/outer.yaml", outer);
    let steps =
        [using("outer", "number: '007'"), using("outer", "number: '{{number}}', unit: ''"), fill("Own", "{{number}}")];
    workspace.blueprint("a", &format!("data_profile: p\nsteps:\n{}", steps.concat()));
    assert_eq!(
        steps_of(&workspace, &["a"]),
        [
            r#"fragments/outer.yaml:3 Enter "007" in "Outer""#,
            r##"fragments/inner.yaml:3 Enter "#007, US1, Leeds" in "Inner""##,
            r#"fragments/outer.yaml:3 Enter "from the profile" in "Outer""#,
            r##"fragments/inner.yaml:3 Enter "#from the profile, , Leeds" in "Inner""##,
            r#"blueprints/a.yaml:6 Enter "from the profile" in "Own""#,
        ]
    );
}

#[test]
fn each_mistake_names_both_places() {
    let workspace = TestWorkspace::new();
    workspace.write("fragments/open.yaml", format!("takes: {{ number: }}\nsteps:\n{}", fill("N", "{{number}}")));
    workspace.write("fragments/ping.yaml", format!("steps:\n{}", using("pong", "")));
    workspace.write("fragments/pong.yaml", format!("steps:\n{}", using("ping", "")));
    workspace.write("fragments/lacking.yaml", format!("steps:\n{}", fill("N", "{{nobody}}")));
    let each = "  - { action: for_each, in: l.csv, steps: [{ action: use, fragment: lines }] }\n";
    workspace.write("fragments/lines.yaml", "steps: [{ action: for_each, in: l.csv, steps: [{ action: refresh }] }]");
    for (step, expected) in [
        (
            using("opne", ""),
            "blueprints/a.yaml:3:30: there is no fragment `opne` in fragments/\nhelp: did you mean `open`?",
        ),
        (using("open", ""), "blueprints/a.yaml:3:30: `open` needs a value for `number` (see fragments/open.yaml:1)"),
        (
            using("open", "numbr: 1"),
            "a.yaml:3:44: `open` takes no `numbr` (see fragments/open.yaml:1)\nhelp: did you mean `number`?",
        ),
        (using("open", "number: '{{late}}'"), "blueprints/a.yaml:3:52: unknown name `{{late}}`"),
        (using("ping", ""), "circle: blueprints/a.yaml:3 uses fragments/ping.yaml:2 uses fragments/pong.yaml:2"),
        (
            using("lacking", ""),
            "fragments/lacking.yaml:2:38: unknown name `{{nobody}}` (as used at blueprints/a.yaml:3)",
        ),
        (
            each.to_owned(),
            "fragments/lines.yaml:1:9: a `for_each` cannot be inside another, and this one is in that at blueprints/a.yaml:3",
        ),
        ("  - { action: use, fragment: ping, expect_error: No }\n".to_owned(), "`use` cannot take `expect_error`"),
    ] {
        workspace.blueprint("a", &format!("steps:\n{step}")).run(&["check"]).exits(1).says(expected);
    }
}

#[test]
fn fragments_go_eight_deep_and_may_not_multiply_past_the_limit() {
    let workspace = TestWorkspace::new();
    let chain = |times: usize| {
        for level in 1..9 {
            workspace.write(
                &format!("fragments/f{level}.yaml"),
                format!("steps:\n{}", using(&format!("f{}", level + 1), "").repeat(times)),
            );
        }
    };
    workspace.write("fragments/f9.yaml", "steps: [{ action: refresh }]");
    chain(1);
    workspace.blueprint("a", &format!("steps:\n{}", using("f1", ""))).run(&["check"]).exits(1).says("more than 8 deep");
    workspace.blueprint("a", &format!("steps:\n{}", using("f2", ""))).run(&["check"]).exits(0).says("1 step");
    chain(100);
    workspace
        .run(&["check"])
        .exits(1)
        .says("blueprints/a.yaml:3:5: with this step unrolled")
        .says("limit of 10000 steps");
}
