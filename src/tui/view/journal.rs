//! The journal pane.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{pane, put, scroll_mark};
use crate::tui::app::App;
use crate::tui::layout::Pane;
use crate::tui::log::{KEPT, LogLine};
use crate::tui::{text, theme};

/// The time, the worker, the step's number, the state's word and the spaces between.
const FIXED_WIDTH: usize = 9 + 3 + 4 + 10;

pub(crate) fn draw(app: &App, frame: &mut Frame, area: Rect) {
    let lines = app.log.listed(app.filter(Pane::Journal), app.selected.as_deref());
    let height = usize::from(area.height.saturating_sub(2));
    let (top, last_top) = (app.log.top(&lines, height), lines.len().saturating_sub(height));
    let mut title = match app.log.last_in_view {
        None => "Journal · following".to_owned(),
        Some(_) => format!("Journal · {} below", text::count(last_top - top, "line")),
    };
    if let Some(name) = app.selected.as_ref().filter(|_| app.log.only_selected) {
        title += &format!(" · only {name}");
    }
    if app.log.has_forgotten() {
        title += &format!(" · the latest {KEPT}; the file has all");
    }
    let inside = pane(app, frame, area, Pane::Journal, &title);
    if lines.is_empty() {
        let why = if app.live.journal.is_none() { "Each step shows here as it happens." } else { "No line matches." };
        return put(frame, inside, [Line::styled(why, theme::QUIET)]);
    }
    let room = usize::from(inside.width).saturating_sub(FIXED_WIDTH);
    let name_width = app.entries.iter().map(|entry| entry.name.width()).max().unwrap_or(0).min(room * 3 / 10);
    put(frame, inside, lines[top..].iter().map(|line| columns(line, name_width, (room * 2 / 5).min(56))));
    scroll_mark(frame, area, top, last_top);
}

fn columns(line: &LogLine, name_width: usize, what_width: usize) -> Line<'_> {
    let said = &line.said;
    let time = Span::styled(line.time.format("%H:%M:%S ").to_string(), theme::QUIET);
    if line.scenario.is_empty() {
        return Line::from(vec![time, Span::styled(&said.what, said.style)]);
    }
    let worker = line.worker.map(|worker| format!("w{worker}")).unwrap_or_default();
    let step = said.step.map(|step| step.to_string()).unwrap_or_default();
    Line::from(vec![
        time,
        Span::styled(format!("{worker:2} "), theme::QUIET),
        text::pad(&line.scenario, name_width).into(),
        Span::styled(format!("{step:>3} "), theme::QUIET),
        text::pad(&said.what, what_width).into(),
        Span::styled(format!(" {:9}", said.word), said.style),
        Span::styled(&said.detail, theme::QUIET),
    ])
}
