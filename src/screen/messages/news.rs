//! What the application has said since the action began. What was on the screen before is no answer to it.

use std::collections::HashSet;

use super::context::Lines;
use super::parts::LARGEST_LONE_CHANGE;
use super::reading::{Placed, messages_around};
use super::{Action, Findings, Mark, MarkKind, Message, Place, Severity, Tone};
use crate::screen::Screen;
use crate::screen::node::Node;
use crate::screen::pattern::{Words, words};
use crate::screen::snapshot::Marking;

/// What is kept of the words of a page that the server sent with an error's status.
const LONGEST_GIST: usize = 300;
const LONGEST_KEY: usize = 200;
/// As in "* Required field".
static LEGEND: Words = words(r"^\W*[*＊]|\(\*\)|\s\*\s");

/// One document, before an action and after it.
pub(super) struct Change<'a> {
    /// None if the action brought the document.
    pub before: Option<&'a Screen>,
    pub now: &'a Screen,
    pub action: &'a Action,
    pub parts: Vec<Node<'a>>,
    lines: Option<Lines<'a>>,
    old_parts: Vec<Node<'a>>,
    old: Vec<Placed<'a>>,
}

/// Only zero is told from other numbers.
fn without_numbers(text: &str) -> String {
    let runs = text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let kept = runs.flat_map(|run| match run[0].is_ascii_digit() {
        true if run.iter().all(|digit| *digit == b'0') => b"0",
        true => b"#",
        false => run,
    });
    String::from_utf8_lossy(&kept.copied().collect::<Vec<_>>()).into_owned()
}

fn words_of<'a>(node: Node<'a>) -> Option<&'a str> {
    node.piece().text.as_ref().map(|text| text.words.as_str())
}

impl Message {
    /// The same for a banner on each page that shows it, though it counts down.
    fn banner_key(&self) -> String {
        let words: String = without_numbers(&self.text).chars().take(LONGEST_KEY).collect();
        format!("{:?} {:?} {words}", self.signs.severity, self.signs.tone)
    }

    /// It says the same as an older one, and has not turned into an error.
    fn is_like(&self, old: &Self) -> bool {
        self.text == old.text
            && (self.signs.severity == old.signs.severity || self.signs.severity != Some(Severity::Error))
            && (self.signs.tone == old.signs.tone || self.signs.tone != Some(Tone::Red))
    }
}

impl Screen {
    fn messages(&self) -> Vec<Placed<'_>> {
        let lone = self.lone_changes();
        messages_around(&self.message_parts(|text| lone.iter().any(|change| change.holds(text))))
    }

    /// The messages that a later document may show again without their being news.
    pub(crate) fn banners(&self) -> Vec<String> {
        let stands = |message: &&Placed| match message.signs.place {
            Place::Dialog | Place::Data => false,
            place => place != Place::Field || message.signs.severity != Some(Severity::Error),
        };
        self.messages().iter().filter(stands).map(|message| message.banner_key()).collect()
    }

    /// The dialogs that are open, and a message that is all the page shows, however they came.
    pub(crate) fn open_messages(&self) -> Vec<Message> {
        let shown = self.messages();
        let mut open: Vec<_> = self.as_messages(&shown, false).into_iter().map(|it| it.message).collect();
        for Placed { node, mut message, .. } in shown {
            message.context.is_only_content = node.is_only_content();
            open.extend(Some(message).filter(|it| it.context.is_only_content || it.signs.place == Place::Dialog));
        }
        open
    }

    /// `earlier` is what its frame showed when the action began, which may be another document.
    pub(crate) fn findings(&self, earlier: Option<&Self>, action: &Action) -> Findings {
        Change::of(earlier, self, action).findings()
    }

    /// The new messages that may not last: toasts, and banners that are drawn as errors.
    pub(crate) fn brief_messages(&self, before: &Self) -> Vec<Message> {
        let action = Action::default();
        let change = Change::of(Some(before), self, &action);
        let is_brief = |message: &Placed| {
            let (node, signs) = (message.node, &message.signs);
            let is_error = matches!(signs.severity, Some(Severity::Error | Severity::Danger))
                || (signs.tone == Some(Tone::Red) && signs.is_boxed);
            let is_toast = signs.place == Place::Toast
                && (signs.is_marked || signs.is_boxed)
                && !node.is_beside_field()
                && !node.hangs_from_focus();
            let is_banner = signs.place == Place::Page && signs.is_marked && is_error && self.about.pressed.is_some();
            (is_toast || is_banner)
                && !change.is_reminder(message)
                && !change.old.iter().any(|old| {
                    without_numbers(&old.text) == without_numbers(&message.text)
                        || (old.node.id == node.id && !is_error)
                })
        };
        messages_around(&change.parts).into_iter().filter(is_brief).map(|placed| placed.message).collect()
    }
}

impl Node<'_> {
    /// A field that was refused may show why for as long as it has the focus.
    fn hangs_from_focus(self) -> bool {
        self.screen.focused().is_some_and(|field| {
            let is_near =
                field.rect.overlap_across(self.rect) > 0.0 && field.rect.overlap_down(self.rect) > -self.lines(0.5);
            field.is_field() && field.has(Marking::Invalid) && is_near
        })
    }
}

impl<'a> Change<'a> {
    fn of(earlier: Option<&'a Screen>, now: &'a Screen, action: &'a Action) -> Self {
        let before = earlier.filter(|earlier| earlier.document == now.document);
        let compared = earlier.filter(|_| action.pressed.is_some() && (before.is_some() || action.has_posted));
        let (lines, lone) = (compared.map(|earlier| now.lines_since(earlier)), now.lone_changes());
        let new_lines = lines.as_ref().filter(|lines| lines.is_same_page()).map_or(&[][..], |lines| &lines.added);
        let was_refusal =
            |text: Node| words_of(text).is_some_and(|words| action.refusals.iter().any(|it| it.text.contains(words)));
        let parts = now.message_parts(|text| {
            new_lines.contains(&text) || lone.iter().any(|it| it.holds(text)) || was_refusal(text)
        });
        // What might be a message now is compared with what stood in its place, or said the same.
        let said: HashSet<_> = parts.iter().filter_map(|part| words_of(*part)).map(without_numbers).collect();
        let was_said = |text: Node| words_of(text).is_some_and(|words| said.contains(&without_numbers(words)));
        let old_parts = before
            .map(|before| before.message_parts(|text| (!said.is_empty() && was_said(text)) || was_refusal(text)))
            .unwrap_or_default();
        Self { before, now, action, old: messages_around(&old_parts), parts, lines, old_parts }
    }

    fn was_refusal(&self, text: &str) -> bool {
        self.action.refusals.iter().any(|refusal| refusal.text == text)
    }

    /// For each, whether it was not there before, or is a refusal that has been made again.
    fn which_are_news(&self, messages: &[Placed<'a>]) -> Vec<bool> {
        let mut unmatched: Vec<_> = self.old.iter().collect();
        let mut take =
            |is_same: &dyn Fn(&Placed) -> bool| Some(unmatched.remove(unmatched.iter().position(|old| is_same(old))?));
        let kept: Vec<_> =
            messages.iter().map(|new| take(&|old| old.node.id == new.node.id && new.is_like(old))).collect();
        let olds: Vec<_> =
            messages.iter().zip(kept).map(|(new, kept)| kept.or_else(|| take(&|old| new.is_like(old)))).collect();
        let is_press = self.action.pressed.is_some();
        let is_news = |(new, old): (&Placed, Option<&Placed>)| {
            let refusal = self.action.refusals.iter().find(|refusal| refusal.text == new.text);
            match (old, refusal) {
                (None, _) if self.before.is_none() => is_press || refusal.is_none(),
                (None, _) => unmatched.iter().find(|old| self.is_remainder(new, old)).is_none_or(|earlier| {
                    is_press && (self.was_refusal(&earlier.text) || new.signs.place == Place::Toast)
                }),
                (Some(old), Some(refusal)) if is_press => {
                    let is_redrawn = old.node.id != new.node.id || new.node.all().any(|it| it.has(Marking::Added));
                    match refusal.pressed == self.action.pressed {
                        // A second Save that gets the same refusal has failed too. One that is only left standing is judged apart.
                        true => is_redrawn || (!self.action.has_written && new.signs.place == Place::Field),
                        false => {
                            is_redrawn
                                && (new.signs.place == Place::Dialog || new.signs.is_announced)
                                && self.pressed().is_some()
                        }
                    }
                }
                _ => false,
            }
        };
        messages.iter().zip(olds).map(is_news).collect()
    }

    /// A list of errors gets shorter as the fields are put right, and a countdown changes its number.
    fn is_remainder(&self, new: &Placed, old: &Placed) -> bool {
        let old_lines: Vec<_> = old.lines.iter().map(|line| without_numbers(line)).collect();
        old.text != new.text
            && (old.node.id == new.node.id || self.now.with_id(old.node.id).is_none())
            && new.lines.iter().all(|line| old_lines.contains(&without_numbers(line)))
            && (old.signs.tone == Some(Tone::Red) || new.signs.tone != Some(Tone::Red))
    }

    /// None for a banner that the pages before had too, or for plain words that were only drawn again.
    fn as_news(&self, Placed { node, mut message, dialog }: Placed<'a>) -> Option<Message> {
        let floats = matches!(message.signs.place, Place::Toast | Place::Dialog);
        let (mut context, is_refusal) =
            (self.context_of(node, message.text.len(), floats), self.was_refusal(&message.text));
        let signs = &message.signs;
        if is_refusal && signs.place == Place::Field && self.action.pressed.is_some() {
            message.signs.severity = Some(Severity::Error);
            return Some(message);
        }
        let is_banner =
            (!context.is_alone || self.before.is_none()) && self.action.banners.contains(&message.banner_key());
        let has_new_line = self.lines.as_ref().map(|lines| lines.added.iter().any(|line| node.holds(*line)));
        let is_plain =
            !floats && !signs.is_marked && !signs.is_declared && signs.severity.is_none() && signs.tone.is_none();
        let is_legend = !context.is_alone
            && !signs.is_marked
            && signs.severity != Some(Severity::Error)
            && LEGEND.is_match(&message.text);
        if !is_refusal && (is_banner || (is_plain && has_new_line == Some(false)) || is_legend) {
            return None;
        }
        context.is_alone |= has_new_line == Some(true) && self.lines.as_ref().is_some_and(Lines::is_same_page);
        if let Some(dialog) = dialog.filter(|dialog| node.company().is_some_and(|company| company.holds(*dialog))) {
            (context.is_with_dialog, message.signs.buttons) = (true, dialog.buttons());
        }
        Some(Message { context, ..message })
    }

    /// A message that a commit has drawn again, with the same words or with other numbers.
    fn as_repeat(&self, Placed { node, message, .. }: &Placed) -> Option<Message> {
        let is_alone =
            node.has(Marking::Added) && node.parent().is_some_and(|it| it.descendants().len() <= LARGEST_LONE_CHANGE);
        let is_recounted = self.old.iter().all(|old| old.text != message.text);
        let is_repeat = self.action.pressed.is_some()
            && (self.action.has_written || self.commits())
            && message.signs.place != Place::Data
            && (is_recounted || (is_alone && message.signs.is_marked && !self.was_refusal(&message.text)));
        let mut message = is_repeat.then(|| message.clone())?;
        message.context.is_repeat = true;
        Some(message)
    }

    /// The refusal that the same button got before, if it is still shown. A toast lingers whatever happens next.
    fn as_earlier_refusal(&self, message: &Message) -> Option<Mark> {
        let pressed = self.action.pressed.as_ref().filter(|_| self.was_refusal(&message.text))?;
        let is_same =
            self.action.refusals.iter().any(|it| it.text == message.text && it.pressed.as_ref() == Some(pressed));
        let is_sure = is_same
            && !matches!(message.signs.place, Place::Toast | Place::Data)
            && self.now.has_button_saying(pressed);
        let kind = if is_sure { MarkKind::StillShown } else { MarkKind::Lingering };
        (is_same || self.commits()).then(|| Mark { kind, name: message.text.clone(), note: String::new() })
    }

    fn findings(&self) -> Findings {
        let shown = messages_around(&self.parts);
        let [invalid, was_invalid] = [&self.parts, &self.old_parts]
            .map(|parts| parts.iter().filter_map(|it| it.invalid_field()).collect::<Vec<_>>());
        let mut found = Findings {
            marks: invalid.iter().filter_map(|field| self.mark_of(field, &was_invalid)).collect(),
            is_unchanged: self.lines.as_ref().is_some_and(|lines| lines.added.is_empty() && lines.removed == 0),
            ..Findings::default()
        };
        for (message, is_news) in shown.iter().zip(self.which_are_news(&shown)).filter(|(it, _)| !self.is_reminder(it))
        {
            found.messages.extend(if is_news { self.as_news(message.clone()) } else { self.as_repeat(message) });
            found.marks.extend(self.as_earlier_refusal(message).filter(|_| !is_news));
        }
        found.marks.extend(self.reddened_fields(&invalid));
        let root = self.now.root();
        if self.before.is_none() && self.action.pressed.is_some() {
            found
                .messages
                .extend(self.now.as_messages(&shown, self.action.has_written).into_iter().map(|it| it.message));
        }
        if self.before.is_none() && self.action.has_failed && !root.has_typed_field() {
            found.gist = root.shown_text().chars().take(LONGEST_GIST).collect();
        }
        found
    }
}
