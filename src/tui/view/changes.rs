//! The list of what an update changed.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::popups::popup;
use crate::tui::changes::Changes;
use crate::tui::{text, theme};

const WIDEST: usize = 110;
/// The width of the marker and the kind, under which nothing else is written.
const INDENT: usize = 13;

pub(crate) fn draw(Changes { comparison, at: current, .. }: &Changes, frame: &mut Frame, body: Rect) {
    let width = usize::from(body.width).min(WIDEST).saturating_sub(4);
    let wrapped = |words: &str| text::wrap(words, width.saturating_sub(INDENT).max(10));
    let (mut lines, mut end_of_current) = (vec![Line::default()], 0);
    for (at, change) in comparison.changes.iter().enumerate() {
        let tone = match change.breaks.is_empty() {
            false => theme::BAD,
            true if change.asks_for_a_value() => theme::ATTENTION,
            true => theme::ACCENT,
        };
        let (marker, style) = if at == *current { ("> ", theme::SELECTED) } else { ("  ", theme::PLAIN) };
        let mut lead =
            vec![Span::styled(marker, theme::KEY), Span::styled(text::pad(change.kind.in_words(), INDENT - 2), tone)];
        for words in wrapped(&change.sentence()) {
            lead.push(Span::styled(words, style));
            lines.push(std::mem::replace(&mut lead, vec![" ".repeat(INDENT).into()]).into());
        }
        let start = lines.len();
        let breaks =
            change.breaks.iter().flat_map(|each| wrapped(&format!("will stop {}, step {}", each.file, each.step)));
        lines.extend(breaks.map(|words| Line::styled(format!("{:INDENT$}{words}", ""), theme::QUIET)));
        if at == *current {
            // Its sentence stays in view, however many steps it stops.
            end_of_current = lines.len().min(start + usize::from(body.height / 2));
        }
    }
    lines.extend((!comparison.changes.is_empty()).then(Line::default));
    let caveats = text::wrap(&comparison.caveats().join(" "), width.max(10));
    lines.extend(caveats.into_iter().map(|words| Line::styled(words, theme::QUIET)));
    if *current + 1 == comparison.changes.len() {
        end_of_current = lines.len().min(end_of_current + usize::from(body.height / 4));
    }
    popup(
        frame,
        body,
        &comparison.headline(),
        lines,
        end_of_current.saturating_sub(body.height.saturating_sub(2).into()),
    );
}
