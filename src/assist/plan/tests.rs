use super::*;
use crate::blueprint::Blueprint;
use crate::syntax::Variables;

fn step(flow: &str) -> Step {
    Step { line: 0, ..Blueprint::parse(&format!("scenario: a\nsteps: [{{ {flow} }}]")).unwrap().steps.remove(0) }
}

fn stopped(flow: &str, reached: Reached) -> Stopped {
    let mut variables = Variables::new(None, "scope");
    variables.set("order", "PO-7");
    Stopped { step: step(flow), expanded: variables.expand_step(&step(flow)).unwrap(), reached, is_secret: false }
}

fn user_action(did: Did, label: &str) -> UserAction {
    UserAction::new(did, Some(Target::new(label)))
}

fn clicks(labels: &[&str]) -> Vec<UserAction> {
    labels.iter().map(|label| user_action(Did::Click { double: false }, label)).collect()
}

#[test]
fn a_new_label_keeps_the_table_hints_and_the_amount_as_they_are_written() {
    let written = "hints: { table: Lines, row: { Order: '{{order}}' }, row_number: last }, at_least: 5, within: 1";
    let stopped = stopped(&format!("action: verify, label: Net, {written}"), Reached::Label);
    let pointed_at = Target { label: "Amount".into(), ..stopped.expanded.action.target().unwrap().clone() };
    let plan = stopped.plan(&[], Some(&Pick::Control(pointed_at))).unwrap();
    assert_eq!(plan.now.unwrap(), [step(&format!("action: verify, label: Amount, {written}"))]);
}

#[test]
fn doing_nothing_is_no_repair() {
    assert_eq!(
        stopped("action: click, label: Save", Reached::Label).plan(&[user_action(Did::Enter, "Note")], None),
        None
    );
}

#[test]
fn a_step_done_by_hand_keeps_its_own_keys_and_is_not_run_again() {
    let typed = user_action(Did::Fill { value: "PO-7".into(), press_enter: false, is_list: false }, "Order No");
    let plan = stopped("action: fill, label: Order, value: '{{order}}', note: n", Reached::Label)
        .plan(&[typed], None)
        .unwrap();
    assert_eq!(plan.now.unwrap(), [step("action: fill, label: Order No, value: '{{order}}', note: n")]);
    assert_eq!((plan.to_run, plan.warnings), (None, vec![]));
}

#[test]
fn several_actions_replace_the_step_but_for_the_unticked() {
    let mut user_actions = clicks(&["Help", "Actions", "Save"]);
    user_actions[0].is_ticked = false;
    let plan = stopped("action: click, label: Save", Reached::Label).plan(&user_actions, None).unwrap();
    assert_eq!(plan.now.unwrap(), [step("action: click, label: Actions"), step("action: click, label: Save")]);
}

#[test]
fn a_picked_label_is_run_unless_the_person_has_used_it() {
    let (stopped, pick) = (stopped("action: click, label: Save", Reached::Label), Pick::Control(Target::new("Keep")));
    assert_eq!(stopped.plan(&[], Some(&pick)).unwrap().to_run, Some(step("action: click, label: Keep")));
    assert_eq!(stopped.plan(&clicks(&["Keep"]), Some(&pick)).unwrap().to_run, None);
}

#[test]
fn no_user_action_takes_the_place_of_a_check() {
    let check = "action: verify, label: Total, equals: '5'";
    let plan = stopped(check, Reached::Label).plan(&clicks(&["Totals"]), None).unwrap();
    assert_eq!((plan.now.unwrap().pop(), plan.to_run), (Some(step(check)), Some(step(check))));
}

#[test]
fn a_variable_is_kept_where_it_still_holds_and_warned_of_where_it_does_not() {
    let stopped = stopped("action: click, label: Edit, hints: { row: '{{order}}' }", Reached::Label);
    let in_row = |cell: &str| {
        let hints = Hints { row: vec![cell.into()], ..Hints::default() };
        stopped.plan(&[], Some(&Pick::Control(Target { label: "Change".into(), hints }))).unwrap()
    };
    assert_eq!(in_row("PO-7").now.unwrap(), [step("action: click, label: Change, hints: { row: '{{order}}' }")]);
    assert_eq!(in_row("Acme").warnings, ["This overwrites {{order}} with what the page shows today."]);
}

#[test]
fn a_missing_option_changes_the_value_and_a_missing_field_the_label() {
    let now = |reached, label, value: &str| {
        let chosen = [user_action(Did::Choose { value: value.into(), typed: None }, label)];
        stopped("action: select, label: Currency, value: EUR", reached).plan(&chosen, None).unwrap()
    };
    assert_eq!(
        now(Reached::Option, "Currency", "Euro").now.unwrap(),
        [step("action: select, label: Currency, value: Euro")]
    );
    assert_eq!(
        now(Reached::Label, "Money", "EUR - Euro").now.unwrap(),
        [step("action: select, label: Money, value: EUR")]
    );
    assert!(now(Reached::Option, "Country", "France").objection.is_some());
}

#[test]
fn a_path_gets_its_missing_part_and_runs_what_the_person_left() {
    let stopped = stopped("action: navigate, path: [Menu, Buying, Orders]", Reached::Part(1));
    let whole = [step("action: navigate, path: [Menu, Purchasing, Orders]")];
    let rest = Some(step("action: navigate, path: [Orders]"));
    for (clicked, left) in
        [(&["Purchasing"][..], &rest), (&["Menu", "Purchasing"], &rest), (&["Purchasing", "Orders"], &None)]
    {
        let plan = stopped.plan(&clicks(clicked), None).unwrap();
        assert_eq!((&plan.now.unwrap()[..], &plan.to_run), (&whole[..], left), "{clicked:?}");
    }
}

#[test]
fn a_control_with_no_label_writes_nothing() {
    let nameless = UserAction { target: None, ..clicks(&["?"]).remove(0) };
    assert_eq!(stopped("action: click, label: Save", Reached::Label).plan(&[nameless], None), Some(Plan::default()));
}

fn typed(label: &str, value: &str) -> UserAction {
    user_action(Did::Fill { value: value.into(), press_enter: false, is_list: false }, label)
}

#[test]
fn the_value_goes_to_each_field_that_got_it_and_to_no_other() {
    let stopped = stopped("action: fill, label: Order, value: '{{order}}'", Reached::Label);
    let done = [typed("Order No", "po 7"), typed("Confirm", "PO-7"), typed("Comment", "urgent")];
    let now = [("Order No", "{{order}}"), ("Confirm", "{{order}}"), ("Comment", "urgent")]
        .map(|(label, value)| step(&format!("action: fill, label: {label}, value: '{value}'")));
    for pick in [None, Some(Pick::Control(Target::new("Notes")))] {
        assert_eq!(stopped.plan(&done, pick.as_ref()).unwrap().now.unwrap(), now);
    }
    assert!(stopped.plan(&done[2..], None).unwrap().objection.unwrap().contains("\"PO-7\""));
}

#[test]
fn a_password_step_gets_the_field_in_which_a_password_was_typed() {
    let stopped =
        Stopped { is_secret: true, ..stopped("action: fill, label: PIN, value: '{{order}}'", Reached::Label) };
    let plan = stopped.plan(&[user_action(Did::Secret, "Code")], None).unwrap();
    let now = step("action: fill, label: Code, value: '{{order}}'");
    assert_eq!((plan.now.unwrap(), plan.to_run, plan.value_used), (vec![now.clone()], Some(now), None));
}

#[test]
fn a_path_that_is_cut_in_two_still_expects_its_error() {
    let stopped = stopped("action: navigate, path: [Menu, Close], expect_error: shut", Reached::Part(1));
    let hinted = Target { label: "Close".into(), hints: Hints { section: Some("Period".into()), ..Hints::default() } };
    let plan = stopped.plan(&[], Some(&Pick::Control(hinted))).unwrap();
    let last = step("action: click, label: Close, hints: { section: Period }, expect_error: shut");
    assert_eq!((plan.now.unwrap().pop(), plan.to_run), (Some(last.clone()), Some(last)));
}
