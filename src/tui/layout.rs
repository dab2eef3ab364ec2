//! Where each pane stands, as a function of the terminal's size.

use ratatui::layout::{Constraint, Layout, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Scenarios,
    Detail,
    Journal,
}

impl Pane {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Scenarios => Self::Detail,
            Self::Detail => Self::Journal,
            Self::Journal => Self::Scenarios,
        }
    }
}

#[derive(Default)]
pub(crate) struct Areas {
    pub header: Rect,
    /// Who needs a person, or what is wrong.
    pub alerts: Rect,
    pub scenarios: Rect,
    pub detail: Rect,
    pub journal: Rect,
    pub footer: Rect,
}

/// Below this, three panes would each be unreadable, so the focused one fills the screen.
const SMALLEST_SPLIT: (u16, u16) = (72, 16);

impl Areas {
    pub(crate) fn of(screen: Rect, focus: Pane, alerts: u16) -> Self {
        let rows = [Constraint::Length(2), Constraint::Length(alerts), Constraint::Fill(1), Constraint::Length(1)];
        let [header, alerts, body, footer] = Layout::vertical(rows).areas(screen);
        let bars = Self { header, alerts, footer, ..Self::default() };
        if screen.width < SMALLEST_SPLIT.0 || screen.height < SMALLEST_SPLIT.1 {
            return match focus {
                Pane::Scenarios => Self { scenarios: body, ..bars },
                Pane::Detail => Self { detail: body, ..bars },
                Pane::Journal => Self { journal: body, ..bars },
            };
        }
        let [top, journal] = Layout::vertical([Constraint::Fill(1), Constraint::Length(body.height / 3)]).areas(body);
        let list = Constraint::Length((top.width / 5 * 2 + 12).min(84));
        let [scenarios, detail] = Layout::horizontal([list, Constraint::Fill(1)]).areas(top);
        Self { scenarios, detail, journal, ..bars }
    }

    /// The space inside a pane's border.
    pub(crate) fn inside(&self, pane: Pane) -> (usize, usize) {
        let area = match pane {
            Pane::Scenarios => self.scenarios,
            Pane::Detail => self.detail,
            Pane::Journal => self.journal,
        };
        (area.width.saturating_sub(4).into(), area.height.saturating_sub(2).into())
    }
}

/// A box of at most this size in the middle of `area`.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first row to show, moving no further from `top` than keeps `selected` in view.
pub(crate) fn keep_in_view(top: usize, selected: usize, rows: usize, height: usize) -> usize {
    top.min(selected).max((selected + 1).saturating_sub(height.max(1))).min(rows.saturating_sub(height))
}
