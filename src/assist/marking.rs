//! Marks on the page what a label leads to, without a banner.

use super::banner_session::in_every_frame;
use super::bridge;
use crate::page::bridge::scripts;
use crate::page::{Page, Query};

/// Several matches are numbered. With no query, the marks go.
pub(crate) async fn mark_matches(page: &Page, query: Option<&Query>) {
    if page.require_no_box().is_err() {
        return;
    }
    page.context.install(&scripts::assist());
    in_every_frame(page, async |frame| bridge::forget_rivals().in_frame(&frame).await.is_ok()).await;
    let (Some(query), mut count) = (query, 0) else { return };
    for shown in page.shown_frames(Some(query)).await.unwrap_or_default().into_iter().filter(|shown| !shown.is_behind) {
        let marked = bridge::number_rivals(&shown.asks(query), count + 1).in_frame(&shown.frame).await;
        count += marked.map_or(0, |marked| marked.rivals.len());
    }
}
