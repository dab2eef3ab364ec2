//! The top two lines: where and how the run goes, and how far it is.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::put;
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::{text, theme};

const BRAND: &str = " clockwork ";

pub(crate) fn draw(app: &App, frame: &mut Frame, area: Rect) {
    let width = usize::from(area.width);
    put(frame, area, [identity(app, width), progress(app, width)]);
}

fn identity(app: &App, width: usize) -> Line<'static> {
    let switches = app.live.switches;
    let mut how = format!(" · {}", text::count(app.live.workers, "worker"));
    how += if switches.assisted() { " · assist on" } else { " · assist off" };
    how += if switches.slow { " · slow" } else { "" };
    how += if switches.hidden { " · hidden" } else { "" };
    let clock =
        app.live.journal.as_ref().map(|_| text::clock(app.worked.num_seconds().unsigned_abs())).unwrap_or_default();
    let room = width.saturating_sub(BRAND.len() + how.width() + clock.len() + 3);
    let name = app.setup.environment.as_ref().map(|name| format!("{name} · ")).unwrap_or_default();
    let environment = text::cut(&(name + &app.live.environment(app.setup.address.as_ref())), room);
    let gap = " ".repeat(room - environment.width() + 1);
    Line::from(vec![
        Span::styled(BRAND, theme::bar(theme::KEY)),
        Span::styled(format!(" {environment}"), theme::STRONG),
        how.into(),
        gap.into(),
        clock.into(),
    ])
}

fn progress(app: &App, width: usize) -> Line<'static> {
    let counts = app.live.counts();
    let parts = [
        (counts.passed, "passed", theme::GOOD),
        (counts.failed, "failed", theme::BAD),
        (counts.skipped, "skipped", theme::PLAIN),
        (counts.paused, "PAUSED", theme::ATTENTION),
        (counts.running, "running", theme::ACCENT),
        (counts.queued, "queued", theme::QUIET),
    ];
    if parts.iter().all(|(count, ..)| *count == 0) {
        let (all, one) = (keys::name(Action::RunAll), keys::name(Action::Run));
        return Line::styled(format!(" Nothing runs until you ask: {all} runs all, {one} the selected."), theme::QUIET);
    }
    let shown = parts.iter().enumerate().filter(|(at, (count, ..))| *at < 2 || *count > 0);
    let mut line: Line = shown
        .map(|(_, &(count, word, style))| {
            Span::styled(format!(" {count} {word} "), if count == 0 { theme::QUIET } else { style })
        })
        .collect();
    // The bar keeps its place while the counts beside it come and go.
    let length = width.saturating_sub(line.width().max(56) + 2);
    line.push_span(" ".repeat(width.saturating_sub(line.width() + length + 1)));
    line.extend(bar(&parts, length));
    line
}

fn bar(parts: &[(usize, &str, Style)], length: usize) -> Vec<Span<'static>> {
    let total: usize = parts.iter().map(|(count, ..)| count).sum();
    let (mut counted, mut drawn) = (0, 0);
    let segment = |&(count, _, style): &(usize, &str, Style)| {
        counted += count;
        let cells = (counted * length).div_ceil(total) - drawn;
        drawn += cells;
        Span::styled(if style == theme::QUIET { "─" } else { "━" }.repeat(cells), style)
    };
    parts.iter().map(segment).collect()
}
