//! The documents of a real run.

use super::{junit_results, poppler, reader_does};
use crate::support::{PageServer, TestWorkspace};

const SHOP: &str = r#"<h1>Shop</h1><label>Item <input id="item"></label>
<button onclick="console.error('No stock'); fetch('/stock')">Save</button>"#;
const ITEMS: [&str; 5] = ["Desk", "Lamp", "Chair", "Shelf", "Rug"];

/// `order` passes. `cancel`, whose ticket comes first, fails at the second of its three steps.
fn after_a_run() -> TestWorkspace {
    let pages = PageServer::start(&[("/", SHOP)]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    let fills = ITEMS.map(|item| format!("  - {{ action: fill, label: Item, value: {item} }}\n")).concat();
    workspace.blueprint("order", &format!("source: BUY-10\ntest_key: BUY-T1\nsigns_in_as: Buyer\nsteps:\n{fills}"));
    workspace.blueprint(
        "cancel",
        "source: BUY-9
steps:
  - { action: click, label: Save }
  - { action: click, label: Withdraw, timeout_ms: 500 }
  - { action: click, label: Confirm }
",
    );
    workspace.set("BLUEPRINT_RUN_ID", "one").run(&["run"]).exits(1);
    workspace
}

#[test]
fn a_run_writes_its_summary_and_junit_file() {
    let workspace = after_a_run();
    assert_eq!(junit_results(&workspace, "one"), ["cancel failure", "order passed"]);
    let xml = workspace.read("reports/junit-one.xml");
    let junit = roxmltree::Document::parse(&xml).unwrap();
    let element = |tag| junit.descendants().find(|node| node.has_tag_name(tag)).unwrap();
    assert_eq!(["tests", "failures"].map(|count| element("testsuite").attribute(count)), [Some("2"), Some("1")]);
    assert_eq!(element("failure").attribute("type"), Some("label_missing"));
    let order = junit.descendants().find(|node| node.attribute("name") == Some("order")).unwrap();
    let properties = order.descendants().filter_map(|node| node.attribute("name").zip(node.attribute("value")));
    assert_eq!(properties.collect::<Vec<_>>(), [("requirements", "BUY-10"), ("test_key", "BUY-T1")]);

    let summary = workspace.read("reports/summary-one.md");
    let picture = "(screenshots/one/cancel/002-click-FAILED.png)";
    for fact in ["1 of 2 passed", "label_missing", "Step 2: Click \"Withdraw\"", "\"Save\" (button)", picture] {
        assert!(summary.contains(fact), "no {fact} in {summary}");
    }
    reader_does(
        &[("/", &workspace.read("reports/summary-one.html"))],
        "
  - { action: verify, text_contains: Label not found }
  - { action: verify, label: Result, hints: { row: BUY-10 }, equals: Passed }
  - { action: verify, label: Steps, hints: { row: BUY-9 }, equals: 1 of 3 }
",
    );
}

#[test]
fn in_the_pdf_a_test_starts_a_page_and_each_step_is_with_its_picture() {
    let workspace = after_a_run();
    let pdf = || workspace.path("reports/evidence-one.pdf");
    for (command, is_landscape) in [(&["report"][..], true), (&["evidence", "--layout", "stack"], false)] {
        workspace.run(command).exits(0).says("evidence-one.pdf");
        let text = poppler("pdftotext", &["-layout"], pdf(), &["-"]);
        let pages: Vec<_> = text.split_terminator('\x0c').map(str::trim).collect();
        assert!(pages[0].contains("1 of 2 passed") && !pages[0].contains("Enter"), "{text}");
        let opening = |heading| *pages.iter().find(|page| page.starts_with(heading)).expect(&text);
        for (heading, facts) in [
            ("Test 1 of 2", ["cancel", "Failed", "BUY-9", "Label not found"]),
            ("Test 2 of 2", ["order", "Passed", "Buyer", "http://127.0.0.1:"]),
        ] {
            assert!(facts.iter().all(|fact| opening(heading).contains(fact)), "{text}");
        }
        assert!(pages[0].contains("Signature") && pages[pages.len() - 1].contains("SHA-256"), "{text}");
        assert!(text.contains("Not run") && !text.contains("Side by side"), "{text}");
        assert!(ITEMS.iter().all(|item| text.contains(&format!("Enter \"{item}\" in \"Item\""))), "{text}");

        let images = poppler("pdfimages", &["-list"], pdf(), &[]);
        let images: Vec<Vec<_>> = images.lines().skip(2).map(|row| row.split_whitespace().collect()).collect();
        for (number, page) in (1..).zip(&pages).skip(1) {
            let pictures = images.iter().filter(|row| row[0] == number.to_string() && row[3..5] == ["1600", "1000"]);
            let steps_run = page.matches(" UTC ·").count();
            assert_eq!(pictures.count(), steps_run, "page {number} of {text}");
        }
        assert_eq!(text.matches(" UTC ·").count(), 7);

        let sizes = poppler("pdfinfo", &["-l", "99"], pdf(), &[]);
        let sizes: Vec<_> = sizes.lines().filter_map(|line| line.strip_prefix("Page ")?.split_once("size:")).collect();
        let is_as_asked = |size: &str| size.contains("(A4)") && size.trim().starts_with("84") == is_landscape;
        assert!(sizes.len() == pages.len() && sizes.iter().all(|(_, size)| is_as_asked(size)), "{sizes:?}");
    }
}

#[test]
fn the_evidence_switches_its_layout_and_the_trace_follows_the_keys() {
    const ONLOOKER: &str = r#"<p id="seen"></p><iframe src="/evidence" width="1400" height="800"></iframe>
<script>
  setInterval(() => {
    const box = (part) => frames[0].document.querySelector(`.step > ${part}`).getBoundingClientRect();
    const [words, picture] = [box('.words'), box('.shot')];
    const place = picture.left >= words.right ? 'beside' : picture.top >= words.bottom ? 'under' : 'over';
    seen.textContent = `The picture is ${place} the words`;
  }, 50);
</script>"#;
    let workspace = after_a_run();
    workspace.run(&["report", "--no-pdf"]).exits(0);
    let [evidence, trace] = ["evidence", "trace"].map(|kind| workspace.read(&format!("reports/{kind}-one.html")));
    assert!(evidence.contains(r#"class="mark" style="inset:"#) && !workspace.path("reports/evidence-one.pdf").exists());
    reader_does(
        &[("/", ONLOOKER), ("/evidence", &evidence), ("/trace", &trace)],
        r#"
  - { action: verify, text_contains: The picture is beside the words }
  - { action: click, label: One column }
  - { action: verify, text_contains: The picture is under the words }
  - { action: click, label: Side by side }
  - { action: verify, text_contains: The picture is beside the words }

  - { action: navigate, url: /trace }
  - { action: verify, text_contains: 'Click "Withdraw"' }
  - { action: verify, text_absent: There is no picture from before }
  - { action: verify, text_contains: /stock got HTTP 404 }
  - { action: press_key, key: ArrowLeft }
  - { action: verify, text_contains: No stock }
  - { action: verify, text_contains: /stock }
  - { action: verify, text_absent: Withdraw }
  - { action: press_key, key: ArrowDown }
  - { action: verify, text_contains: 'Enter "Desk"' }
  - { action: press_key, key: ArrowRight }
  - { action: verify, text_contains: 'Enter "Lamp"' }
  - { action: press_key, key: End }
  - { action: verify, text_contains: 'Enter "Rug"' }
  - { action: press_key, key: Home }
  - { action: verify, text_contains: 'Enter "Desk"' }
"#,
    );
}
