//! The banner that asks whether a message is a refusal.

use super::banner_session::{BannerSession, Happening};
use super::bridge;
use super::view::{Button, Change, Heading, View};
use crate::journal::Meaning;
use crate::keywords::Question;
use crate::oracle::KNOWN_MESSAGES;
use crate::page::{Page, Stop};
use crate::syntax::spelling::quoted;

/// Absent if the person stops the test instead. The caller dismisses the banner, because this may be abandoned.
pub(crate) async fn ask(page: &Page, heading: &Heading, question: &Question<'_>) -> Result<Option<Meaning>, Stop> {
    let mut banner = BannerSession::open(page);
    let view = View {
        lines: vec![
            format!("The application said: \"{}\"", question.message),
            "Does that mean that the step did not work? Your answer will serve every scenario.".to_owned(),
        ],
        change: Some(Change {
            place: KNOWN_MESSAGES.to_owned(),
            removed: Vec::new(),
            added: vec![format!("text: {}", quoted(question.pattern))],
        }),
        // F8 presses the first, and must not pass a step.
        buttons: vec![Button::Refusal.saying("This is a refusal"), Button::Harmless.saying("This is fine")],
        aside: vec![Button::Stop.saying("Stop this test")],
        ..View::headed("UNKNOWN MESSAGE", heading)
    };
    if let Some((frame, place)) = page.place_of_text(question.words).await {
        banner.move_to_bottom(bridge::outline_part(&place.part, false).in_frame(&frame).await == Ok(true));
    }
    banner.show(view, None).await;
    loop {
        match banner.next().await? {
            Happening::Pressed(Button::Refusal) => return Ok(Some(Meaning::Refusal)),
            Happening::Pressed(Button::Harmless) => return Ok(Some(Meaning::Harmless)),
            Happening::Pressed(Button::Stop) => return Ok(None),
            _ => {}
        }
    }
}
