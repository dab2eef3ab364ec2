//! Names that two sources give, and tables that would be misread.

use super::{fill, sentences_of};
use crate::support::TestWorkspace;

fn using(fragment: &str, with: &str) -> TestWorkspace {
    let workspace = TestWorkspace::new();
    workspace.write("fragments/f.yaml", fragment).write("data/lines.csv", "Amount\n10\n20\n");
    workspace.blueprint("a", &format!("steps: [{{ action: use, fragment: f, with: {{ {with} }} }}]"));
    workspace
}

#[test]
fn a_name_with_two_meanings_is_refused() {
    let each = |step: &str| format!("steps: [{{ action: for_each, in: lines.csv, steps: [{{ {step} }}] }}]");
    let (captures, fills) = ("action: capture, label: X, as: Amount", "action: fill, label: X, value: '{{Amount}}'");
    for (fragment, with, said) in [
        (
            format!("takes: {{ Amount: }}\nsteps: [{{ {captures} }}]"),
            "Amount: 1",
            "also a value that the fragment takes",
        ),
        (each(captures), "", "is captured here, and is also a column of the lines"),
        (each(fills).replacen('[', &format!("[{{ {captures} }}, "), 1), "", "was also captured before them"),
        (format!("takes: {{ Amount: }}\n{}", each(fills)), "Amount: 30", "is a column of the lines, and also"),
        (format!("takes: {{ a: , Amount: '{{{{a}}}}' }}\nsteps: [{{ {fills} }}]"), "a: 1", "is made from `a`"),
    ] {
        using(&fragment, with).run(&["check"]).exits(1).says(said);
    }
}

#[test]
fn a_password_that_is_given_to_a_fragment_is_not_printed() {
    let steps = format!("  - {{ action: by_hand, do: 'Sign with {{{{password}}}}' }}\n{}", fill("X", "{{password}}"));
    let workspace = using(&format!("takes: {{ password: }}\nsteps:\n{steps}"), "password: Hunter2222");
    let printed = sentences_of(&workspace, &["a"]).concat();
    assert!(printed.contains("Sign with") && !printed.contains("Hunter2222"), "{printed}");
}

#[test]
fn a_column_wins_over_the_profile_and_set_over_its_every_spelling() {
    let workspace = TestWorkspace::new();
    workspace.set("NUMBER_FORMAT", "1.234,5").write("data/t.csv", "Price\n1.500\n").write("data/p.yaml", "Price: 10\n");
    // A key is the one text whose worked-out value `check` repeats.
    let step = "  - { action: press_key, key: '{{calc(Price * 2)}} {{price}}' }";
    workspace.blueprint("a", &format!("data_profile: p\nrows: t.csv\nsteps:\n{step}"));
    workspace.run(&["check"]).says(r#"no key "3000 1.500""#);
    workspace.run(&["check", "--set", "Price=4"]).says(r#"no key "8 4""#);
}

#[test]
fn rows_that_are_no_data_or_run_together_are_refused() {
    let workspace = TestWorkspace::new();
    workspace.blueprint("a", &format!("rows: t.csv\nsteps:\n{}", fill("X", "{{Item}} {{Amount}}")));
    for (rows, said) in [
        ("Desk,\"big,10\nChair,\"small,20\nLamp,x,30", "t.csv:2:1: a quote is never closed"),
        ("Desk,big,10\nLamp,x,30\nTotal:,,40", "cell A4 looks like part of a row of totals"),
        (",,EUR\nDesk,big,10\nLamp,x,30", "cell C2 looks like part of a row of units"),
    ] {
        workspace.write("data/t.csv", format!("Item,Note,Amount\n{rows}\n")).run(&["check"]).exits(1).says(said);
    }
    workspace.write("data/t.csv", "Item,Note,Amount\nDesk,\"big,\",10\n\"Chair\",\"a\n\"\"b\"\"\",2\nTotal,oil,3\n");
    workspace.run(&["check"]).exits(0);
}

#[test]
fn extract_leaves_steps_whose_ignored_keys_it_would_lose() {
    let workspace = TestWorkspace::new();
    for name in ["a", "b"] {
        let steps = ["X", "Y", "Z"].map(|label| format!("  - {{ action: click, label: {label}, ticket: {name} }}\n"));
        workspace.blueprint(name, &format!("steps:\n{}", steps.concat()));
    }
    workspace.run(&["extract"]).says("No two blueprints share");
}
