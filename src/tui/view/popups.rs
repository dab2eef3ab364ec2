//! The dialogs that stand over the panes.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::{frame_block, hints, put, scroll_mark};
use crate::assist::repair::in_words;
use crate::tui::app::{App, Dialog};
use crate::tui::dialogs::SWITCHES;
use crate::tui::keys::{self, Mode};
use crate::tui::layout::centred;
use crate::tui::share::{Offer, Share};
use crate::tui::{text, theme};

const WIDTH: u16 = 80;

pub(crate) fn draw(app: &App, frame: &mut Frame, body: Rect) {
    match &app.dialog {
        Some(Dialog::Help { top }) => popup(frame, above_footer(frame.area()), "Keys", help(frame.area()), *top),
        Some(Dialog::Switches { at }) => popup(frame, body, "Switches", switches(app, *at), 0),
        Some(Dialog::Quit) => popup(frame, body, "Quit?", quit(app), 0),
        Some(Dialog::Share(share)) => {
            let (lines, end_of_current) = offers(share);
            let what = if share.is_of_update { "Give steps the new label" } else { "Give the repair to other steps" };
            let title = format!("{what} · {} of {} ticked", share.ticked().len(), share.offers.len());
            popup(frame, body, &title, lines, end_of_current.saturating_sub(body.height.saturating_sub(2).into()));
        }
        Some(Dialog::Changes(changes)) => super::changes::draw(changes, frame, body),
        Some(Dialog::Filter | Dialog::Editor(_)) | None => {}
    }
}

/// A box in the middle of `within`, as large as its lines, with what is behind it dimmed.
pub(crate) fn popup(frame: &mut Frame, within: Rect, title: &str, lines: Vec<Line<'_>>, top: usize) {
    let widest = lines.iter().map(Line::width).chain([title.len() + 2]).max().unwrap_or(0);
    let size = |cells: usize| u16::try_from(cells).unwrap_or(u16::MAX);
    let area = centred(within, size(widest + 4), size(lines.len() + 2));
    let block = frame_block(title, area.width, theme::KEY);
    let inside = block.inner(area);
    let last_top = lines.len().saturating_sub(inside.height.into());
    frame.buffer_mut().set_style(within, theme::BEHIND);
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    put(frame, inside, lines.into_iter().skip(top.min(last_top)));
    scroll_mark(frame, area, top, last_top);
}

pub(crate) fn last_help_top(screen: Rect) -> usize {
    help(screen).len().saturating_sub(above_footer(screen).height.saturating_sub(2).into())
}

fn above_footer(screen: Rect) -> Rect {
    Rect { height: screen.height.saturating_sub(1), ..screen }
}

/// In two columns where they fit: what to do, and how to get about.
fn help(screen: Rect) -> Vec<Line<'static>> {
    let entry = |binding: &keys::Binding| {
        let names = binding.key_names().collect::<Vec<_>>().join(" ");
        let names = if names.chars().count() > 9 { binding.key() } else { names };
        vec![Span::styled(format!("{names:>9} "), theme::KEY), text::pad(binding.long, 28).into()]
    };
    let entries: Vec<_> = keys::bindings(Mode::Panes).map(entry).collect();
    if screen.width < WIDTH {
        return entries.into_iter().map(Line::from).collect();
    }
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let row = |(at, left): (usize, &Vec<Span<'static>>)| {
        left.iter().chain(right.get(at).into_iter().flatten()).cloned().collect()
    };
    left.iter().enumerate().map(row).collect()
}

fn tick_box(on: bool, current: bool, words: &str) -> Line<'static> {
    let line = format!("[{}] {words} ", if on { "x" } else { " " });
    Line::from(vec![
        Span::styled(if current { "> " } else { "  " }, theme::KEY),
        Span::styled(line, if current { theme::SELECTED } else { theme::STRONG }),
    ])
}

fn switches(app: &App, current: usize) -> Vec<Line<'static>> {
    let mut switches = app.live.switches;
    let mut lines = vec![Line::default()];
    for (at, switch) in SWITCHES.iter().enumerate() {
        lines.push(tick_box(*(switch.of)(&mut switches), at == current, switch.name));
        lines.extend([Line::styled(format!("      {} ", switch.meaning), theme::QUIET), Line::default()]);
    }
    lines
}

fn quit(app: &App) -> Vec<Line<'static>> {
    let counts = app.live.counts();
    let busy = format!(" {} running, {} paused and {} queued.", counts.running, counts.paused, counts.queued);
    let warning = " Those that have started will count as failed. ";
    vec![
        Line::default(),
        Line::styled(busy, theme::STRONG),
        warning.into(),
        Line::default(),
        hints(Mode::Quit),
        Line::default(),
    ]
}

/// The lines, and where those of the current offer end.
fn offers(share: &Share) -> (Vec<Line<'static>>, usize) {
    let advice = match share.is_of_update {
        true => "Tick a step only if the pictures show that it is the same control.",
        false => "Tick only those that are on the same page as the repaired step.",
    };
    let mut lines = vec![Line::styled(advice, theme::QUIET)];
    let mut end_of_current = 0;
    for (at, Offer { change, ticked }) in share.offers.iter().enumerate() {
        let heading = match change.origin.scope.is_empty() {
            true => format!("{}, step {}", change.scenario, change.index + 1),
            false => change.was.written_at(),
        };
        lines.extend([Line::default(), tick_box(*ticked, at == share.at, &heading)]);
        let step = |mark: &str, step, style| Line::styled(format!("    {mark} {}", in_words(step)), style);
        lines.extend(change.before.iter().map(|before| step(" ", before, theme::QUIET)));
        lines.push(step("-", &change.was, theme::BAD));
        lines.extend(change.now.iter().map(|now| step("+", now, theme::GOOD)));
        if let Some((was, now)) = change.changed_value() {
            let warning =
                text::wrap(&format!("Its value changes from \"{was}\" to \"{now}\"."), usize::from(WIDTH) - 12);
            lines.extend(warning.into_iter().map(|line| Line::styled(format!("      {line}"), theme::STRONG)));
        }
        if at == share.at {
            end_of_current = lines.len();
        }
    }
    (lines, end_of_current)
}
