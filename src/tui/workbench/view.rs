//! Draws the workbench.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Prompt;
use crate::journal::Status;
use crate::supervisor::workbench::BenchState;
use crate::tui::view::{frame_block, put, wrapped};
use crate::tui::{text, theme};

const MOST_ANSWER_LINES: usize = 6;
const MOST_VALUES_SHOWN: usize = 8;

pub(crate) fn draw(prompt: &Prompt, frame: &mut Frame) {
    let (state, width) = (&prompt.state, usize::from(frame.area().width));
    let mut answer = answer(prompt, width.saturating_sub(2));
    answer.truncate(MOST_ANSWER_LINES);
    let length = |lines: usize| Constraint::Length(u16::try_from(lines).unwrap_or(0));
    let [header, body, said, input, footer] =
        Layout::vertical([length(1), Constraint::Min(3), length(answer.len()), length(3), length(1)])
            .areas(frame.area());
    let [left, right] = Layout::horizontal([Constraint::Percentage(55), Constraint::Fill(1)]).areas(body);
    let shown_values = state.variables.len().min(MOST_VALUES_SHOWN);
    let [choices, values] =
        Layout::vertical([Constraint::Fill(1), length(if shown_values == 0 { 0 } else { shown_values + 2 })])
            .areas(right);

    let title = [
        Span::styled(" workbench ", theme::bar(theme::KEY)),
        Span::styled(format!(" {}", state.name), theme::STRONG),
        Span::styled(" · a rehearsal: nothing here is a result", theme::QUIET),
    ];
    put(frame, header, [Line::from(title.to_vec())]);
    boxed(frame, left, &state.file, steps(state), state.cursor);
    let (title, lines) = completions(prompt);
    boxed(frame, choices, title, lines, prompt.chosen);
    let value = |(name, value): &(String, String)| {
        Line::from(vec![Span::styled(format!("{name} "), theme::ACCENT), value.clone().into()])
    };
    boxed(frame, values, "Values", state.variables.iter().map(value).collect(), 0);
    put(frame, Rect { x: said.x + 1, width: said.width.saturating_sub(2), ..said }, answer);
    draw_input(prompt, frame, input);
    put(frame, footer, [keys(prompt)]);
}

/// Scrolled so that line `current` is in view.
fn boxed(frame: &mut Frame, area: Rect, title: &str, lines: Vec<Line<'_>>, current: usize) {
    let block = frame_block(title, area.width, theme::QUIET);
    let (inside, count) = (block.inner(area), lines.len());
    let height = usize::from(inside.height);
    frame.render_widget(block, area);
    put(frame, inside, lines.into_iter().skip(current.saturating_sub(height / 2).min(count.saturating_sub(height))));
}

fn steps(state: &BenchState) -> Vec<Line<'static>> {
    let line = |(at, (sentence, group)): (usize, &(String, Option<String>))| {
        let group = group.as_ref().map(|group| format!("  {group}")).unwrap_or_default();
        let style = if at == state.cursor { theme::STRONG } else { theme::PLAIN };
        Line::from(vec![
            Span::styled(format!("{:>3} ", at + 1), theme::QUIET),
            Span::styled(sentence.clone(), style),
            Span::styled(group, theme::ACCENT),
        ])
    };
    let mut lines: Vec<_> = state.steps.iter().enumerate().map(line).collect();
    let here = match &state.tried {
        Some(sentence) => Line::styled(format!("  + {sentence}"), theme::GOOD),
        None => Line::styled("  ▸ you are here", theme::KEY),
    };
    lines.insert(state.cursor.min(lines.len()), here);
    lines
}

/// With nothing to complete, the page's labels.
fn completions(prompt: &Prompt) -> (&'static str, Vec<Line<'static>>) {
    let line = |words: &str, detail: &str, style: Style| {
        Line::from(vec![
            Span::styled(text::pad(words, words.width().max(14)), style),
            Span::styled(format!("  {detail}"), theme::QUIET),
        ])
    };
    let completions = prompt.completions();
    if completions.is_empty() {
        return (
            "On the page",
            prompt.state.labels.iter().map(|label| line(&label.text, &label.kind, theme::PLAIN)).collect(),
        );
    }
    let style = |at| if at == prompt.chosen { theme::SELECTED } else { theme::PLAIN };
    (
        "Tab completes",
        completions.iter().enumerate().map(|(at, each)| line(&each.text, &each.detail, style(at))).collect(),
    )
}

fn answer(prompt: &Prompt, width: usize) -> Vec<Line<'static>> {
    let said = match (&prompt.state.busy, &prompt.reply) {
        (Some(busy), _) => Some((format!("{busy} …"), theme::WAITING)),
        (None, Some(reply)) => {
            Some((reply.message.clone(), if reply.status == Status::Passed { theme::GOOD } else { theme::BAD }))
        }
        (None, None) => None,
    };
    let problem = prompt.state.problem.clone().map(|problem| (problem, theme::ATTENTION));
    said.into_iter().chain(problem).flat_map(|(words, style)| wrapped(&words, width, style)).collect()
}

fn draw_input(prompt: &Prompt, frame: &mut Frame, area: Rect) {
    let title = if prompt.state.tried.is_some() {
        "Keep that step in the file?"
    } else {
        "A step, such as: fill \"Quantity\" \"4\""
    };
    let block = frame_block(title, area.width, theme::KEY);
    let (inside, mut input) = (block.inner(area), prompt.input.clone());
    input.set_cursor_line_style(theme::PLAIN);
    frame.render_widget(block, area);
    frame.render_widget(&input, inside);
}

fn keys(prompt: &Prompt) -> Line<'static> {
    let keys: &[_] = match (&prompt.sent, &prompt.state.tried) {
        (Some(_), _) => &[("esc", "stop")],
        (None, Some(_)) => &[("enter", "keep it"), ("esc", "drop it")],
        (None, None) if prompt.line().is_empty() => {
            &[("enter", "next step"), ("run", "to the end"), ("from N", "go back or skip"), ("record", "by hand")]
        }
        (None, None) => &[("enter", "run it"), ("tab", "complete"), ("↑↓", "choose"), ("esc", "clear")],
    };
    let hint = |(key, does): &(&str, &str)| [Span::styled(format!(" {key}"), theme::KEY), format!(" {does} ").into()];
    keys.iter().chain(&[("ctrl-c", "close")]).flat_map(hint).collect()
}
