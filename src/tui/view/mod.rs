//! Draws the state. Nothing here changes it.

mod alerts;
mod changes;
mod detail;
mod editor;
mod footer;
mod header;
mod journal;
mod popups;
mod scenarios;

pub(crate) use detail::{Detail, step_of};
use footer::hints;
pub(crate) use popups::{last_help_top, popup};
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::app::{App, Dialog};
use super::layout::{Areas, Pane};
use super::{text, theme};
use crate::supervisor::DisplayStatus;

pub(crate) fn view(app: &App, frame: &mut Frame) {
    let areas = areas_in(app, frame.area());
    header::draw(app, frame, areas.header);
    alerts::draw(app, frame, areas.alerts);
    let body =
        Rect { y: areas.alerts.bottom(), height: areas.footer.y.saturating_sub(areas.alerts.bottom()), ..frame.area() };
    if let Some(Dialog::Editor(editor)) = &app.dialog {
        editor::draw(editor, frame, body);
    } else {
        scenarios::draw(app, frame, areas.scenarios);
        detail::draw(app, frame, areas.detail);
        journal::draw(app, frame, areas.journal);
        popups::draw(app, frame, body);
    }
    alerts::draw_notice(app, frame, body);
    footer::draw(app, frame, areas.footer);
}

pub(crate) fn areas(app: &App) -> Areas {
    areas_in(app, app.screen)
}

fn areas_in(app: &App, screen: Rect) -> Areas {
    Areas::of(screen, app.focus, alerts::height(app, screen.width))
}

/// The terminal's title, which a task bar shows even while the terminal is out of sight.
pub(crate) fn title(app: &App) -> String {
    match app.paused().as_slice() {
        [] => "clockwork".to_owned(),
        [name] => format!("PAUSED {name} · clockwork"),
        several => format!("{} PAUSED · clockwork", several.len()),
    }
}

pub(crate) fn frame_block(title: &str, width: u16, style: Style) -> Block<'static> {
    let title = text::cut(title, usize::from(width).saturating_sub(6));
    let title = Line::from(vec![
        "─".into(),
        Span::styled(format!(" {title} "), theme::STRONG.remove_modifier(ratatui::style::Modifier::DIM)),
    ]);
    Block::bordered().border_type(BorderType::Rounded).border_style(style).padding(Padding::horizontal(1)).title(title)
}

/// Draws a pane's border with its title and filter, and gives the space inside.
fn pane(app: &App, frame: &mut Frame, area: Rect, pane: Pane, title: &str) -> Rect {
    let focused = app.focus == pane;
    let mut block = frame_block(title, area.width, if focused { theme::KEY } else { theme::QUIET });
    if !app.filter(pane).is_empty() {
        let filter = text::cut(app.filter(pane), usize::from(area.width).saturating_sub(8));
        block = block
            .title_bottom(Line::from(vec!["─".into(), Span::styled(format!(" /{filter} "), theme::bar(theme::PLAIN))]));
    }
    let inside = block.inner(area);
    frame.render_widget(block, area);
    inside
}

/// The only way that text reaches the screen: cleaned, and cut to the width.
pub(crate) fn put<'a>(frame: &mut Frame, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        frame.render_widget(text::fit(line, row.width.into()), row);
    }
}

pub(crate) fn wrapped(words: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    text::wrap(words, width).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// A thumb on the right border of `area`, if there is more than it shows.
fn scroll_mark(frame: &mut Frame, area: Rect, top: usize, last_top: usize) {
    let track = area.inner(Margin::new(0, 1));
    if last_top > 0 && !track.is_empty() {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight);
        let bar = bar.begin_symbol(None).end_symbol(None).track_symbol(None).thumb_symbol("┃");
        frame.render_stateful_widget(bar, track, &mut ScrollbarState::new(last_top + 1).position(top));
    }
}

/// Capitals for what asks for attention, so that it stands out without colour too.
fn word(status: DisplayStatus) -> String {
    match status {
        DisplayStatus::Paused | DisplayStatus::Failed | DisplayStatus::Invalid => status.word().to_uppercase(),
        _ => status.word().to_owned(),
    }
}
