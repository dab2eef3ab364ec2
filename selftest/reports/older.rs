//! Journals from before sentences were kept say no more than they know.

use serde_json::{Value, json};

use super::{Journal, assert_has, text_of};
use crate::support::TestWorkspace;

#[test]
fn a_record_without_a_sentence_is_never_worded_the_wrong_way_round() {
    let workspace = TestWorkspace::new();
    image::RgbImage::new(80, 50).save(workspace.write("reports/a.png", "").path("reports/a.png")).unwrap();
    let mut steps: [Value; 6] = [
        json!({ "keyword": "verify", "label": "You must enter a value", "screenshot_path": "a.png" }),
        json!({ "remark": "the expected error appeared: \"No\"", "screenshot_path": "a.png",
                "outline": { "x": 1, "y": 1, "width": 9, "height": 9, "viewport_width": 80, "before": true } }),
        json!({ "keyword": "wait_for", "label": "Processing" }),
        json!({ "keyword": "check", "label": "Urgent", "value_used": "false" }),
        json!({ "keyword": "verify", "label": "Status", "value_used": "Active", "resolution_method": "label",
                "status": "failed", "failure_kind": "check_failed" }),
        json!({ "keyword": "verify", "label": null, "status": "skipped" }),
    ];
    steps.iter_mut().for_each(|step| step["timings"] = json!({}));
    Journal::begun("one", "2026-03-02").scenario("a", "T-1", &steps).ended().write(&workspace);
    workspace.run(&["report", "--no-pdf"]).exits(0).says("does not record what each check and wait expected");

    let [evidence, trace] = ["evidence", "trace"].map(|kind| workspace.read(&format!("reports/{kind}-one.html")));
    for page in [evidence, trace] {
        assert_has(
            &text_of(&page),
            &[
                "Check whether or not the page shows \"You must enter a value\"",
                "Click \"Save\", and expect an error",
                "Wait until \"Processing\" appears, changes or goes away",
                "Untick \"Urgent\"",
                "Make a check on \"Status\"",
                "Expected: Not recorded\nActual: \"Active\"",
                "Make a check that the journal does not describe",
            ],
        );
        // The page may have been scrolled since the picture before.
        assert!(!page.contains("style=\"inset") && !page.contains("data-mark="));
    }
}
