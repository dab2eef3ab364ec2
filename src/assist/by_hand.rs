//! The banner of a `by_hand` step. Nothing that the person does is caught.

use super::banner_session::{BannerSession, Happening};
use super::view::{Button, Heading, View};
use crate::page::{Page, Stop};

const LONGEST_NOTE: usize = 1000;

/// Gives whether it was done, and the person's note. The caller dismisses the banner, because this may be abandoned.
pub(crate) async fn ask(page: &Page, heading: &Heading, task: &str) -> Result<(bool, Option<String>), Stop> {
    let mut banner = BannerSession::open(page);
    let buttons = vec![Button::Resume.saying("Done"), Button::Stop.saying("Failed")];
    let view =
        View { lines: vec![task.to_owned()], note: Some(String::new()), buttons, ..View::headed("BY HAND", heading) };
    banner.show(view, None).await;
    loop {
        if let Happening::Pressed(button @ (Button::Resume | Button::Stop)) = banner.next().await? {
            let note: String = banner.note.trim().chars().take(LONGEST_NOTE).collect();
            return Ok((button == Button::Resume, Some(note).filter(|note| !note.is_empty())));
        }
    }
}
