//! Says why a control could not be had, and which labels are there instead.

use super::bridge::{self, Obstacle};
use super::{Page, Query, Search, Seen, Stop, WaitTimer, Want};
use crate::browser::Fault;
use crate::journal::FailureKind;
use crate::screen::find::Why;
use crate::screen::snapshot::Sought;
use crate::screen::text::is_label;

impl Page {
    pub async fn missing(&self, search: &Search, timer: &WaitTimer) -> Stop {
        let (query, waited) = (&search.query, timer.in_words());
        let label = &query.label;
        let why = self.why_missing(query).await.unwrap_or(Why::Absent);
        let kind = match why {
            Why::Behind(_) | Why::ReadOnly if search.count == 0 => FailureKind::NotActionable,
            _ => FailureKind::LabelMissing,
        };
        let message = match why {
            _ if search.count > 0 => {
                let (index, last) = (query.index.unwrap_or_default(), search.count - 1);
                format!("{query} has no match with index {index}: the last has index {last}.")
            }
            Why::Section => format!("No section is headed \"{}\".", query.section.as_deref().unwrap_or_default()),
            Why::Table | Why::Row if search.no_row.is_some() => search.no_row.clone().unwrap_or_default(),
            Why::Table => format!("No table is named \"{}\".", query.table.as_deref().unwrap_or_default()),
            Why::Row => format!("No row has {}.", query.row_in_words()),
            Why::Absent => format!("Nothing is labelled {query}."),
            Why::Hidden => format!("{query} is in the page, but hidden."),
            Why::InLongerText(detail) => format!("Nothing is labelled {query}, though the page shows \"{detail}\"."),
            Why::Column => format!("{query} is the name of a column, and the step has no row hint."),
            Why::Elsewhere => format!("Nothing is labelled {query}, though \"{label}\" is elsewhere on the page."),
            Why::OtherKind(detail) => format!("{query} is there ({detail}), but is not {}.", wanted(query.want)),
            Why::ReadOnly => format!("{query} is read-only: the page shows a value there, and no field."),
            Why::Behind(detail) => format!("{query} is behind {detail}."),
        };
        let (first, rest) = message.split_at(message.find('\n').unwrap_or(message.len()));
        let mut stop = self.with_labels(Stop::repairable(kind, format!("{first} Waited {waited}.{rest}")), query).await;
        let nearest: Vec<_> = stop.labels.iter().take(3).map(|label| format!("\"{}\"", label.text)).collect();
        if !nearest.is_empty() && search.no_row.is_none() && !label.is_empty() {
            stop.message += &format!("\nNearest on the page: {}.", nearest.join(", "));
        }
        stop
    }

    async fn why_missing(&self, query: &Query) -> Result<Why, Fault> {
        let why = Box::pin(self.see(query)).await?.window.why_missing(query);
        let is_hidden = why == Why::Absent
            && self
                .ask_all(bridge::hidden_labels(&query.label))
                .await?
                .concat()
                .iter()
                .any(|text| is_label(text, &query.label));
        Ok(if is_hidden { Why::Hidden } else { why })
    }

    pub(super) async fn unusable(&self, query: &Query, obstacle: &Obstacle, timer: &WaitTimer) -> Stop {
        let message = format!("{query} {obstacle} for {}.", timer.in_words());
        self.with_labels(Stop::repairable(FailureKind::NotActionable, message), query).await
    }

    /// A list of labels needs no more than a few records of a long table.
    pub(crate) async fn see_window_for_listing(&self, query: &Query) -> Option<Seen> {
        let sought = Sought { keys: vec![query.label.clone()], ..Sought::default() };
        let seen = self.see_window(self.window().ok()?, Some(&sought)).await;
        seen.inspect_err(|fault| tracing::debug!(fault = fault.kind(), "no labels were listed")).ok()
    }

    pub async fn with_labels(&self, stop: Stop, query: &Query) -> Stop {
        let mut labels = Vec::new();
        let seen = Box::pin(self.see_window_for_listing(query)).await;
        for (shown, document) in seen.iter().flat_map(|seen| seen.frames.iter().zip(&seen.window.documents)) {
            labels
                .extend(document.screen.labels(&query.label, query.want).into_iter().map(|listed| shown.label(listed)));
        }
        labels.sort_by_cached_key(|label| nearness(&query.label, &label.text));
        labels.dedup();
        Stop { labels, ..stop }
    }
}

fn wanted(want: Want) -> &'static str {
    match want {
        Want::Fill => "a field",
        Want::Choose => "a list or a field",
        Want::Toggle => "a checkbox, switch or radio button",
        Want::Read => "a field or the caption of a value",
        Want::Open => "something that shows whether it is open",
        Want::Row => "a row",
        Want::Press | Want::File | Want::Key | Want::Any => "a control",
    }
}

/// A key that sorts the nearest label first. It orders a list for a person, and never chooses anything.
pub(crate) fn nearness(wanted: &str, label: &str) -> std::cmp::Reverse<u32> {
    let (wanted, label) = (wanted.to_lowercase(), label.to_lowercase());
    let words = wanted.split_whitespace();
    let shared = words.clone().filter(|word| label.split_whitespace().any(|other| other == *word)).count();
    let likeness = strsim::sorensen_dice(&wanted, &label)
        + strsim::normalized_damerau_levenshtein(&wanted, &label)
        + shared as f64 / words.count().max(1) as f64 / 2.0;
    std::cmp::Reverse((likeness * 1e6) as u32)
}
