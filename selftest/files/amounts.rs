//! `check` works out the amounts and dates that it can know, and passes over those that only a run can.

use crate::support::TestWorkspace;

#[test]
fn check_refuses_a_wrong_sum_or_date_but_none_over_a_captured_value() {
    let workspace = TestWorkspace::new();
    workspace.set("DATE_FORMAT", "%d/%m/%Y").set("NUMBER_FORMAT", "1.234,5");
    let values = "Unit Price: 2.5\nnone: 0\ndue: 31/01/2028\nlate: 01/31/2028\nnext: '{{date(seen, 1)}} '\nhalf: '{{calc(seen / 2)}}'\n";
    workspace.write("data/values.yaml", values);
    let check = |value: &str| {
        let steps = format!(
            "{{ action: capture, label: A, as: seen }}, {{ action: fill, label: B, value: '{{{{{value}}}}}' }}"
        );
        workspace.blueprint("sums", &format!("data_profile: values\nsteps: [{steps}]"));
        workspace.run(&["check"])
    };
    for value in
        ["calc(Unit Price / seen, 2)", "calc(1 / half)", "date(due, seen)", "date(next, 30)", "date(month_end(0), 1)"]
    {
        check(value).exits(0);
    }
    for (value, fault) in [
        ("calc(Unit Price / none)", "divides by zero"),
        ("calc(seen * due)", "`due` is \"31/01/2028\", which is not one number"),
        ("calc(seen * Unit Prize)", "did you mean `{{Unit Price}}`?"),
        ("date(late, 1)", "no date written like %d/%m/%Y"),
        ("date(seen, 1, DD/MM)", "not a date format"),
    ] {
        let refused = check(value);
        let said = format!("{}{}", refused.stdout, refused.stderr);
        assert!(said.contains("error: ") && said.contains(fault), "{value}: {said}");
    }
}
