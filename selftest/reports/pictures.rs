//! An outline is round the pixels of the control that the step used. Each control here has a colour of its own.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::RgbImage;
use regex::Regex;

use super::{assert_has, text_of};
use crate::support::{PageServer, TestWorkspace};

const RED: [u8; 3] = [220, 0, 0];
const GREEN: [u8; 3] = [0, 160, 0];
const BLUE: [u8; 3] = [0, 0, 220];
const YELLOW: [u8; 3] = [240, 220, 0];

const START: &str = r#"<a href="/invoices" style="background: rgb(0 160 0); color: rgb(0 120 0)">Invoices</a>"#;
/// Only INV-1040 has a red button and a yellow name, at the two ends of a wide row.
const INVOICES: &str = r#"<h1>Invoices</h1><table id="list" style="width: 100%"></table><script>
  for (let number = 1000; number < 1060; number++) {
    const [name, button] = number === 1040 ? ['rgb(240 220 0)', 'rgb(220 0 0)'] : ['none', 'silver'];
    list.insertRow().innerHTML = `<td><span style="background: ${name}">INV-${number}</span>
      <td style="text-align: right; height: 60px"><button style="background: ${button}; border: 0; padding: 12px"
        onclick="location = '/done'">Approve</button>`;
  }
</script>"#;
const DONE: &str = r#"<style>b { display: block; width: fit-content; margin: 2000px 0; background: var(--c); color: #fff1 }</style>
<h1>Done</h1>
<b style="--c: rgb(0 0 220)">The invoice was approved.</b>
<b style="--c: rgb(0 160 0)">Payment 77 was queued.</b>
<iframe srcdoc="<span style='background: rgb(240 220 0); color: #fff1'>Posted to the ledger</span>"></iframe>
<div style="height: 2000px"></div>
<button style="background: rgb(220 0 0); border: 0; padding: 12px" onclick="scrollTo(0, 0)">Back to top</button>
<button style="background: rgb(0 0 220); border: 0; padding: 12px" onclick="confirm('Delete the invoice?')">Delete</button>"#;

/// A picture of a document, and the part of it that is inside its outline.
fn outlined(html: &str) -> Vec<(RgbImage, RgbImage)> {
    let marked = Regex::new(r#"base64,([^"]+)"><i class="mark" style="inset: ([^"]+)""#).unwrap();
    let pictures = marked.captures_iter(html).map(|found| {
        let whole = image::load_from_memory(&BASE64_STANDARD.decode(&found[1]).unwrap()).unwrap().into_rgb8();
        let sides: Vec<f64> = found[2].split(' ').map(|side| side.trim_end_matches('%').parse().unwrap()).collect();
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|side| {
            let length = if side % 2 == 0 { whole.height() } else { whole.width() };
            (sides[side] / 100.0 * f64::from(length)).round() as u32
        });
        let inside =
            image::imageops::crop_imm(&whole, left, top, whole.width() - left - right, whole.height() - top - bottom);
        (whole.clone(), inside.to_image())
    });
    pictures.collect()
}

fn pixels_of(colour: [u8; 3], picture: &RgbImage) -> usize {
    picture.pixels().filter(|pixel| pixel.0.iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) < 70)).count()
}

#[test]
fn on_a_page_that_scrolls_each_outline_holds_what_its_step_used() {
    let pages = PageServer::start(&[("/", START), ("/invoices", INVOICES), ("/done", DONE)]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    let steps = [
        ("click, label: Invoices", GREEN),
        ("click, label: Approve, hints: { row: INV-1040 }", RED),
        ("verify, text_contains: invoice was approved", BLUE),
        ("capture, from: Payment * was queued, as: payment", GREEN),
        ("wait_for, text: Posted to the ledger", YELLOW),
        ("click, label: Back to top", RED),
        ("click, label: Delete", BLUE),
    ];
    let listed: String = steps.iter().map(|(step, _)| format!("  - {{ action: {step} }}\n")).collect();
    workspace.blueprint("approve", &format!("steps:\n{listed}  - {{ action: click, label: Back to top }}\n"));
    workspace.set("BLUEPRINT_RUN_ID", "one").run(&["run"]).exits(1);
    workspace.run(&["report", "--no-pdf"]).exits(0);

    let [evidence, trace, summary] =
        ["evidence", "trace", "summary"].map(|kind| workspace.read(&format!("reports/{kind}-one.html")));
    let in_evidence: Vec<_> = evidence.split("<article").skip(1).collect();
    for (document, parts) in
        [("evidence", in_evidence.clone()), ("trace", trace.split("<div id=\"approve/").skip(1).collect())]
    {
        for ((step, colour), part) in steps.iter().zip(parts) {
            let pictures = outlined(part);
            assert!(!pictures.is_empty(), "the {document} outlines nothing for {step}");
            for (_, inside) in pictures {
                assert!(
                    pixels_of(*colour, &inside) * 2 > inside.pixels().len(),
                    "the {document} outlines another thing for {step}"
                );
            }
        }
    }
    let (close_up, _) = &outlined(in_evidence[1])[0];
    assert!(pixels_of(YELLOW, close_up) > 300 && close_up.width() < 800, "the close-up lacks the row's name");

    for page in [in_evidence[7], &summary] {
        assert!(page.contains("<img"));
        assert_has(&text_of(page), &["The last picture before the browser's box opened", "Delete the invoice?"]);
    }
}

#[test]
fn a_control_that_was_in_view_already_is_outlined_on_the_picture_before() {
    let pages = PageServer::start(&[("/", START), ("/invoices", "<h1>Invoices</h1>")]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.blueprint("open", "steps: [{ action: verify, text_absent: Error }, { action: click, label: Invoices }]");
    workspace.set("BLUEPRINT_RUN_ID", "one").run(&["run"]).exits(0);
    workspace.run(&["evidence", "--no-pdf"]).exits(0);
    let [(_, inside)] = &outlined(&workspace.read("reports/evidence-one.html"))[..] else { panic!("not one outline") };
    assert!(pixels_of(GREEN, inside) * 2 > inside.pixels().len());
    let steps = workspace.steps("open");
    assert_eq!(steps[1]["before_path"], steps[0]["screenshot_path"]);
}
