//! Our names for controls, held against the browser's own and against our own look-up, on every page of the gauntlet.

use std::collections::BTreeSet;

use crate::support::engine::Engine;
use crate::support::gauntlet::Gauntlet;
use clockwork_tui::testing::browser::{Fault, Frame};
use clockwork_tui::testing::page::{Page, Query, WaitTimer, Want};
use clockwork_tui::testing::syntax::{Hints, Target};
use serde::Deserialize;

/// With the engine's parts in scope.
async fn evaluate<T: serde::de::DeserializeOwned>(frame: &Frame, expression: &str) -> Result<T, Fault> {
    let value = frame.evaluate(&format!("(() => {{ with (clockwork.parts) return {expression} }})()")).await?;
    Ok(serde_json::from_value(value).unwrap())
}

async fn on_every_page(mut examine: impl AsyncFnMut(&str, &Page)) {
    let (gauntlet, engine) = (Gauntlet::serve(), Engine::start().await);
    let suites = ["dom", "dom-extended", "adf", "adf-extended", "jet", "jet-extended", "libraries", "ordinary"];
    let pages: BTreeSet<_> = suites
        .into_iter()
        .flat_map(Gauntlet::cases)
        .flat_map(|case| [vec![case.page], case.pages].concat())
        .filter(|page| !page.is_empty())
        .collect();
    for name in pages {
        let page = engine.open(&gauntlet.address("names", &name)).await;
        page.adopt_closed_roots().await.unwrap();
        examine(&name, &page).await;
        page.close().await;
    }
}

#[derive(Debug, Deserialize)]
struct Named {
    ours: String,
    /// Its title and its placeholder.
    tips: Vec<String>,
    decomposed: String,
    is_transformed: bool,
    markup: String,
}

/// Why our name may differ from the browser's on purpose.
fn deliberate_difference(named: &Named, browsers: &str) -> Option<&'static str> {
    let words = |text: &str| text.split(|letter: char| !letter.is_alphanumeric()).collect::<String>();
    if named.ours.is_empty() && named.tips.iter().any(|name| words(name) == words(browsers)) {
        Some("a title or a placeholder names it in a way of its own")
    } else if words(&named.ours) == words(browsers) {
        Some("icon glyphs, marks and spacing are no part of a label")
    } else if named.is_transformed && named.ours.to_lowercase() == browsers.to_lowercase() {
        Some("a style that changes the case of letters does not change the label")
    } else if named.decomposed == browsers {
        Some("a letter and its accent are composed")
    } else {
        None
    }
}

#[tokio::test]
async fn accessible_names_agree_with_the_browsers_but_for_the_deliberate_differences() {
    const DESCRIBE: &str = "(beginLook(), globalThis.examined = everywhere(CONTROLS).filter((control) =>
        isShown(control) && !nearest(control, '[aria-hidden=true], [inert]') && !barrierOver(control) && kindOf(control) !== 'text'))
        .map((control) => ({
            ours: tidy(accessibleName(control)),
            decomposed: tidy(accessibleName(control)).normalize('NFD'),
            is_transformed: styleOf(control).textTransform !== 'none',
            tips: ['title', 'placeholder', 'aria-placeholder'].map((name) => control.getAttribute(name) ?? ''),
            markup: control.outerHTML.slice(0, 200).toWellFormed(),
        }))";
    let (mut compared, mut unexplained) = (0, Vec::new());
    on_every_page(async |name, page| {
        for shown in page.shown_frames().await.unwrap() {
            let controls: Vec<Named> = evaluate(&shown.frame, DESCRIBE).await.unwrap();
            for (position, named) in controls.iter().enumerate() {
                let browsers = shown.frame.accessible_name(&format!("examined[{position}]")).await.unwrap();
                // Some pages redraw their controls all the time.
                let is_there: bool =
                    evaluate(&shown.frame, &format!("examined[{position}].isConnected")).await.unwrap();
                compared += usize::from(is_there);
                if is_there && named.ours != browsers && deliberate_difference(named, &browsers).is_none() {
                    unexplained.push(format!("{name}: {:?} for {browsers:?}: {}", named.ours, named.markup));
                }
            }
        }
    })
    .await;
    assert!(compared > 400 && unexplained.is_empty(), "of {compared}:\n{}", unexplained.join("\n"));
}

#[tokio::test]
async fn every_listed_label_leads_to_a_control_of_its_kind() {
    let (mut followed, mut astray) = (0, Vec::new());
    on_every_page(async |name, page| {
        let absent = page.search(Query::new(&Target::new("No such label"), Want::Read));
        for label in page.missing(&absent, &WaitTimer::new(&page.settings, None)).await.labels {
            let want = match label.kind.as_str() {
                "field" | "date" => Want::Fill,
                "list" | "group" => Want::Choose,
                "checkbox" | "radio button" | "switch" => Want::Toggle,
                "file field" => Want::File,
                "value" | "slider" | "column" => Want::Read,
                _ => Want::Press,
            };
            // As a step looks for it, across all frames. Among equals, an index tells which.
            let mut leads_back = false;
            for index in 0.. {
                let hints = Hints { section: label.section.clone(), index: Some(index), ..Hints::default() };
                let mut search = page.search(Query::new(&Target { label: label.text.clone(), hints }, want));
                let found = match page.look(&mut search).await {
                    // Some pages redraw their controls all the time.
                    Err(Fault::Gone) => continue,
                    found => found.unwrap(),
                };
                let Some(found) = found else { break };
                let is_plain = matches!(label.kind.as_str(), "value" | "column" | "text");
                if found.found.frame == label.frame && (is_plain || found.kind.to_string() == label.kind) {
                    leads_back = true;
                    break;
                }
            }
            followed += 1;
            astray.extend((!leads_back).then(|| format!("{name}: {label:?}")));
        }
    })
    .await;
    assert!(followed > 400 && astray.is_empty(), "of {followed}:\n{}", astray.join("\n"));
}
