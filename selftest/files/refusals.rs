//! What the loader refuses: where, why, and what to try.

use crate::support::TestWorkspace;
use clockwork_tui::testing::blueprint::load::MAX_FILE_BYTES;
use clockwork_tui::testing::blueprint::schema::MAX_STEPS;
use clockwork_tui::testing::legacy::MAX_EXPORT_BYTES;

/// A file's lines from the third, the place, and parts of the message and of its help.
const MISTAKES: [(&str, &str, &str, &str); 24] = [
    ("  - action: click\n    label:\u{a0}Save", "4:11", "a no-break space follows", "type that space"),
    ("  - action: refresh\n```", "4:1", "a chat or a web page", "remove it"),
    ("  - action: clik", "3:13", "unknown action `clik`", "did you mean `click`?"),
    ("  - action: type", "3:13", "unknown action `type`", "did you mean `fill`?"),
    ("  - action: login", "3:13", "never holds a password", "signs_in_as"),
    ("  - action: click", "3:5", "`click` needs `label`", "add it"),
    ("  - action: click\n    lable: Save", "4:5", "no key `lable`", "did you mean `label`?"),
    ("  - action: click\n    xpath: //a", "4:5", "`xpath` is not allowed", "use `label`"),
    ("  - action: click\n    label: [a]", "4:12", "must be a text", "quotes"),
    ("  - action: click\n    label: a\n    double: maybe", "5:13", "`true` or `false`", ""),
    ("  - { action: select, label: a, value: b, mode: dropdwn }", "3:49", "`mode` must be", "`dropdown`?"),
    ("  - action: refresh\nsessions: []", "4:1", "`sessions` is not allowed", "`needs`"),
    ("  - action: click\n\tlabel: Save", "4:1", "a tab is used for indentation", "only spaces"),
    ("  - action: click\n    label: {{name}}", "4:12", "has no quotes around it", "\"{{name}}\""),
    ("  - action: click\n    label: {{name}} now", "4:12", "has no quotes around it", "\"{{name}}\""),
    ("  - action: click\n    label: “Save”", "4:12", "curly quotes", "straight"),
    ("  - action: click\n    label: \"Save", "4:12", "a quote is not closed", "second one"),
    ("  - action: click\n    label: \"{{itme}}\"", "4:12", "unknown name `{{itme}}`", "`{{item}}`?"),
    ("  - action: click\n    label: \"{{item\"", "4:12", "never closed", "}}"),
    ("  - action: click\n    label: a\n    label: b", "5:5", "`label`", ""),
    ("  - action: press_key\n    key: Control+Banana", "4:10", "no key \"Banana\"", "ArrowDown"),
    ("  - action: refresh\nneeds: [nobody]", "4:9", "no such scenario", "blueprints/"),
    ("  - action: refresh\nneeds: [a]", "4:9", "cycle", "remove one"),
    ("  - { action: upload, label: a, file: ../.env }", "3:39", "outside data/", "copy the file"),
];

#[test]
fn a_bad_value_is_placed_in_its_profile_and_names_its_step() {
    let workspace = TestWorkspace::new();
    workspace.write("data/d.yaml", "item: Desk\nnone: ''\nouter: '{{inner}}'\ninner: '{{todya}}'\n");
    for (step, place, message) in [
        ("press_key, key: '{{item}}'", "1:7", "no key \"Desk\""),
        ("click, label: a, hints: { index: '{{item}}' }", "1:7", "not a whole number"),
        ("click, label: '{{none}}'", "2:7", "comes out empty"),
        ("click, label: '{{item}} {{outer}}'", "4:8", "unknown name `{{todya}}`"),
    ] {
        workspace.blueprint("a", &format!("data_profile: d\nsteps:\n  - {{ action: {step} }}\n"));
        let said = workspace.run(&["check"]).exits(1).says(&format!("error: data/d.yaml:{place}: ")).says(message);
        said.says("(for the step at blueprints/a.yaml:4)");
    }
}

#[test]
fn a_refusal_has_the_line_the_column_and_the_fix() {
    let workspace = TestWorkspace::new();
    workspace.write("data/d.yaml", "item: Desk");
    for (lines, place, message, help) in MISTAKES {
        workspace.blueprint("a", &format!("steps:\n{lines}\ndata_profile: d\n"));
        workspace
            .run(&["check"])
            .exits(1)
            .says(&format!("error: blueprints/a.yaml:{place}: "))
            .says(message)
            .says(help);
    }
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let steps = |count| format!("steps:\n{}", "- action: refresh\n".repeat(count));
    let doubling = (1..40).map(|level| format!("k{level}: &k{level} [*k{0}, *k{0}]\n", level - 1));
    let tenfold = (1..12).map(|level| format!("k{level}: &k{level} [{}]\n", format!("*k{},", level - 1).repeat(10)));
    let workspace = TestWorkspace::new();
    workspace.blueprint("a", &steps(MAX_STEPS)).run(&["check"]).exits(0);
    for (rest, limit) in [
        (steps(MAX_STEPS + 1), "more than the limit of 10000"),
        ("#".repeat(MAX_FILE_BYTES as usize), "larger than the limit of 2 MB"),
        (format!("steps: {}{}", "[".repeat(40), "]".repeat(40)), "nested deeper than the limit"),
        (format!("steps: {}", "[".repeat(100_000)), "nested deeper than the limit"),
        (format!("k0: &k0 x\n{}", doubling.collect::<String>()), "limit"),
        (format!("k0: &k0 x\n{}", tenfold.collect::<String>()), "limit"),
    ] {
        workspace.blueprint("a", &rest).run(&["check"]).exits(1).says(limit);
    }
    workspace.write("legacy-exports/Big.feature", vec![b'#'; MAX_EXPORT_BYTES as usize + 1]);
    workspace.run(&["convert"]).exits(1).says("Big.feature: is larger than the limit of 32 MB");
    workspace.run(&["split", "legacy-exports/Big.feature", "out"]).exits(2).says("the limit of 32 MB");
}
