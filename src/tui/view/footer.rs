//! The bottom line: the keys that matter now, by their names in the key table.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::put;
use crate::supervisor::DisplayStatus;
use crate::tui::app::App;
use crate::tui::keys::{self, Action, Mode};
use crate::tui::layout::Pane;
use crate::tui::{text, theme};

pub(crate) fn draw(app: &App, frame: &mut Frame, area: Rect) {
    let width = usize::from(area.width);
    let line = match app.mode() {
        Mode::Panes => panes(app, width),
        Mode::Filter => {
            let mut line =
                Line::from(vec![Span::styled(" /", theme::KEY), text::cut(app.filter(app.focus), width / 2).into()]);
            frame.set_cursor_position((
                u16::try_from(line.width()).unwrap_or(0).min(area.width.saturating_sub(1)),
                area.y,
            ));
            line.push_span("   ");
            line.extend(hints(Mode::Filter));
            line
        }
        mode => hints(mode),
    };
    put(frame, area, [line]);
}

/// All of a dialog's keys but those for moving.
pub(crate) fn hints(mode: Mode) -> Line<'static> {
    keys::bindings(mode).filter(|binding| !binding.moves()).flat_map(|binding| hint(mode, binding.action)).collect()
}

fn hint(mode: Mode, action: Action) -> Vec<Span<'static>> {
    let spans = |binding: &keys::Binding| {
        [Span::styled(format!(" {}", binding.key()), theme::KEY), format!(" {} ", binding.short).into()]
    };
    keys::binding(mode, action).into_iter().flat_map(spans).collect()
}

/// As many as fit, the most useful first. Help and quit always do.
fn panes(app: &App, width: usize) -> Line<'static> {
    let row = app.selected_row();
    let (status, is_group) = (row.map(|row| row.status), row.is_some_and(|row| row.group.is_some()));
    let active = status.is_some_and(DisplayStatus::is_active);
    let is_selected = |name: &str| Some(name) == app.selected.as_deref();
    let offered = [
        (Action::GoOn, app.live.repairs_offered() > 0),
        (Action::ShowWindow, active && status != Some(DisplayStatus::Queued) && !is_group),
        (Action::NextPaused, !app.paused().into_iter().all(is_selected)),
        (Action::Follow, app.log.last_in_view.is_some()),
        (Action::Back, !app.filter(app.focus).is_empty() || !app.marked.is_empty()),
        (Action::ShareRepair, app.live.repairs.iter().any(|repair| is_selected(&repair.scenario))),
        (Action::Stop, active),
        (Action::Run, !active || !app.marked.is_empty()),
        (Action::RunAll, true),
        (Action::Fold, is_group),
        (Action::NextEnvironment, !app.setup.environments.is_empty() && !app.live.is_busy()),
        (Action::RunFailed, app.all_rows().any(|row| row.status == DisplayStatus::Failed)),
        (Action::OpenReport, app.live.journal.is_some() && !app.live.is_busy()),
        (Action::OnlySelected, app.focus == Pane::Journal),
        (Action::Filter, true),
        (Action::EditBlueprint, true),
        (Action::Try, !app.live.is_busy()),
        (Action::EditData, true),
        (Action::Mark, true),
        (Action::Switches, true),
        (Action::NextPane, true),
    ];
    let always: Line = [Action::Help, Action::Quit].into_iter().flat_map(|action| hint(Mode::Panes, action)).collect();
    let mut line = Line::default();
    for (action, _) in offered.into_iter().filter(|(_, applies)| *applies) {
        let hint = Line::from(hint(Mode::Panes, action));
        if line.width() + hint.width() + always.width() > width {
            break;
        }
        line.extend(hint);
    }
    line.push_span(" ".repeat(width.saturating_sub(line.width() + always.width())));
    line.extend(always);
    line
}
