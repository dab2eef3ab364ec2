//! The list of scenarios.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{pane, put, scroll_mark, word, wrapped};
use crate::supervisor::{DisplayStatus, QueueReason, State};
use crate::tui::app::App;
use crate::tui::layout::Pane;
use crate::tui::list::Row;
use crate::tui::{text, theme};

const STATE_WIDTH: usize = 9;
/// ` 9/31 w1 1:03`, and the space before it.
const FIGURES_WIDTH: usize = 14;

pub(crate) fn draw(app: &App, frame: &mut Frame, area: Rect) {
    let rows = app.rows();
    let listed = if app.filter(Pane::Scenarios).is_empty() { app.entries.len() } else { app.listed().count() };
    let mut title = format!("Scenarios · {listed}");
    if listed < app.entries.len() {
        title += &format!(" of {}", app.entries.len());
    }
    if !app.marked.is_empty() {
        title += &format!(" · {} marked", app.marked.len());
    }
    let inside = pane(app, frame, area, Pane::Scenarios, &title);
    if rows.is_empty() {
        let why = match app.entries.is_empty() {
            true => {
                "There are no blueprints yet.\n\nCopy the one in templates/ into blueprints/, or run `clockwork-tui record NAME`. It appears here by itself."
            }
            false => "No scenario matches the filter.",
        };
        return put(frame, inside, wrapped(why, inside.width.into(), theme::QUIET));
    }
    // The selection's mark and bar take up the padding.
    let inside = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..inside }.intersection(area);
    let longest = rows.iter().map(|row| opening(row).width() + row.title().width()).max().unwrap_or(0);
    let name_width = longest.min(usize::from(inside.width).saturating_sub(2 + STATE_WIDTH + FIGURES_WIDTH).max(8));
    put(frame, inside, rows.iter().skip(app.list_top).map(|row| line(app, row, name_width, inside.width.into())));
    scroll_mark(frame, area, app.list_top, rows.len().saturating_sub(inside.height.into()));
}

fn line(app: &App, row: &Row<'_>, name_width: usize, width: usize) -> Line<'static> {
    let selected = app.is_selected(row);
    let (figures, remark) = figures_and_remark(app, row);
    let room = width.saturating_sub(2 + STATE_WIDTH + name_width + 1 + figures.width());
    let remark = match figures.is_empty() {
        true => remark,
        false if room > 10 => format!("  {remark}"),
        false => String::new(),
    };
    let entries = row.group.map_or(std::slice::from_ref(row.entry), |group| group.entries);
    let is_marked = entries.iter().all(|entry| app.marked.contains(&entry.name));
    let lit = selected && app.focus == Pane::Scenarios;
    let name = text::pad(&(opening(row) + row.title()), name_width) + " ";
    let spans = [
        (if selected { ">" } else { " " }.to_owned(), theme::KEY),
        (if is_marked { "*" } else { " " }.to_owned(), theme::ATTENTION),
        (text::pad(&word(row.status), STATE_WIDTH), theme::of(row.status)),
        (name, if selected { theme::STRONG } else { theme::PLAIN }),
        (figures, theme::PLAIN),
        (text::pad(&remark, room), theme::QUIET),
    ];
    let bar = match row.status {
        DisplayStatus::Paused | DisplayStatus::Failed | DisplayStatus::Invalid => theme::bar(theme::of(row.status)),
        _ => theme::SELECTED,
    };
    spans.into_iter().map(|(words, style)| Span::styled(words, if lit { bar } else { style })).collect()
}

fn opening(row: &Row<'_>) -> String {
    "  ".repeat(row.depth) + row.group.map_or("", |group| if group.is_open { "▾ " } else { "▸ " })
}

fn figures_and_remark(app: &App, row: &Row<'_>) -> (String, String) {
    if let Some(group) = row.group {
        let all = text::count(group.entries.len(), if group.is_folder { "scenario" } else { "row" });
        return (String::new(), if group.passed == 0 { all } else { format!("{all}, {} passed", group.passed) });
    }
    let blueprint = row.entry.blueprint();
    let figures = |done: usize, all: usize, worker: String, seconds: u64| {
        format!("{:>5} {worker:2} {}", format!("{done}/{all}"), text::clock(seconds))
    };
    let ticket = row.entry.heading().source.clone().unwrap_or_default();
    match (app.live.state(&row.entry.name), &row.entry.error) {
        (State::Queued(QueueReason::Worker), _) => (String::new(), "for a worker".to_owned()),
        (State::Queued(reason), _) => (String::new(), reason.to_string()),
        (State::Running(running), _) => {
            let seconds = running.elapsed(app.now).as_secs();
            let left = running.wait.as_ref().and_then(|wait| wait.deadline).map(|deadline| deadline - app.now);
            let remark =
                left.map_or(ticket, |left| format!("{} left", text::clock(left.num_seconds().try_into().unwrap_or(0))));
            (figures(running.step, running.steps, format!("w{}", running.worker), seconds), remark)
        }
        (_, Some(error)) => (String::new(), error.message.clone()),
        (State::Finished(summary), _) => match summary.skip_reason() {
            Some(why) => (String::new(), why.to_owned()),
            None => {
                let remark = summary.failure_kind().map_or(ticket, |kind| kind.in_words().to_owned());
                (
                    figures(summary.steps_passed, summary.steps_total(), String::new(), summary.duration_ms() / 1000),
                    remark,
                )
            }
        },
        (State::Idle, _) => {
            let steps = text::count(blueprint.map_or(0, |blueprint| blueprint.steps.len()), "step");
            (format!("{steps:>8}     "), ticket)
        }
    }
}
