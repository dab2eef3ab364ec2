//! Any blueprint that loads is edited or refused. The input's first line is the new label.
#![no_main]

use clockwork_tui::testing::keywords::{Click, Action, Step};
use clockwork_tui::testing::blueprint::{Blueprint, edit};
use clockwork_tui::testing::syntax::{Target};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (label, source) = input.split_once('\n').unwrap_or(("Save", input));
    edit::set_in_profile(source, "item", label).ok();
    let Ok(Blueprint { steps, .. }) = Blueprint::parse(source) else { return };
    let index = label.len() % steps.len();
    let click = Step::from(Action::Click(Click { target: Target::new(label), double: false }));
    let mut relabelled = steps[index].clone();
    if let Some(target) = relabelled.action.target_mut() {
        *target = Target::new(label);
    }
    for now in [vec![], vec![click.clone()], vec![click.clone(), relabelled, click]] {
        if let Ok(edit) = edit::replace_in(source, &steps, index, &now) {
            let read = Blueprint::parse(&edit.content).expect("an edited file loads").steps;
            assert_eq!(read.len() + 1, steps.len() + now.len());
            assert!(read[index..].iter().zip(&now).all(|(read, meant)| read.same_as(meant)));
        }
    }
});
