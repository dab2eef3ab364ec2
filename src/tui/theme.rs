//! Colours. They are the terminal's own sixteen, so that light and dark schemes both stay readable.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::supervisor::DisplayStatus;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
pub(crate) const QUIET: Style = Style::new().add_modifier(Modifier::DIM);
pub(crate) const ACCENT: Style = Style::new().fg(Color::Cyan);
pub(crate) const KEY: Style = ACCENT.add_modifier(Modifier::BOLD);
pub(crate) const GOOD: Style = Style::new().fg(Color::Green);
pub(crate) const BAD: Style = Style::new().fg(Color::Red).add_modifier(Modifier::BOLD);
pub(crate) const ATTENTION: Style = Style::new().fg(Color::Yellow).add_modifier(Modifier::BOLD);
pub(crate) const REPAIRED: Style = Style::new().fg(Color::Magenta);
pub(crate) const WAITING: Style = Style::new().fg(Color::LightBlue).add_modifier(Modifier::BOLD);
pub(crate) const SELECTED: Style = Style::new().add_modifier(Modifier::REVERSED);
/// For what stands behind a dialog.
pub(crate) const BEHIND: Style = QUIET.remove_modifier(Modifier::BOLD.union(Modifier::REVERSED));

/// `style` as a filled bar. It is reversed rather than given a background, so that it stays a bar without colour.
pub(crate) const fn bar(style: Style) -> Style {
    style.add_modifier(Modifier::REVERSED)
}

pub(crate) fn of(status: DisplayStatus) -> Style {
    match status {
        DisplayStatus::Ready | DisplayStatus::Queued => QUIET,
        DisplayStatus::Running => ACCENT,
        DisplayStatus::Waiting => WAITING,
        DisplayStatus::Paused => ATTENTION,
        DisplayStatus::Passed => GOOD,
        DisplayStatus::Repaired => REPAIRED,
        DisplayStatus::Failed | DisplayStatus::Invalid => BAD,
        DisplayStatus::Skipped => PLAIN,
    }
}

/// For `NO_COLOR`: weight and reversal stay.
pub(crate) fn remove_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}
