//! Makes whole messages of the pieces that might be part of one, and reads their signs.

use std::collections::HashSet;

use super::suspicion::{might_be_sentence, might_complain, severity_of_title, tells_of_failure};
use super::words::{DEMAND, spaced};
use super::{Message, MessageContext, MessageSigns, Place, Severity, Tone};
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking, Role};
use crate::screen::table::is_cell;

/// What is kept of a message. A stack trace may follow it.
const LONGEST_MESSAGE: usize = 1500;
/// With more pieces than this, it is a part of the page.
const MOST_IN_MESSAGE: usize = 400;
/// A dialog that says more than this shows a record, or gives help.
const LONGEST_NOTICE: usize = 600;
const MOST_NOTICE_LINES: usize = 8;
/// A live region with more text than this is a pane, whose every change is read out.
const LONGEST_STATUS: usize = 400;
/// A message's words lie no deeper in it than this.
pub(super) const DEEPEST_WORDS: usize = 7;

/// A message in its place on the screen.
#[derive(Clone)]
pub(super) struct Placed<'a> {
    pub node: Node<'a>,
    pub message: Message,
    /// The dialog that it is a part of.
    pub dialog: Option<Node<'a>>,
}

impl std::ops::Deref for Placed<'_> {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.message
    }
}

fn texts_of<'a>(phrases: impl IntoIterator<Item = &'a Phrase<'a>>) -> Vec<String> {
    phrases.into_iter().map(|phrase| phrase.text().to_owned()).collect()
}

impl<'a> Node<'a> {
    /// Until more is known, it is taken to have come by itself.
    pub(super) fn as_message(self, text: String, lines: Vec<String>, signs: MessageSigns) -> Placed<'a> {
        let context = MessageContext { is_alone: true, ..MessageContext::default() };
        Placed { node: self, message: Message { text, prose: lines.clone(), lines, signs, context }, dialog: None }
    }

    fn could_be_message(self) -> bool {
        !self.is_page() && self.descendants().len() <= MOST_IN_MESSAGE && !self.has_typed_field()
    }

    fn declares_message(self) -> bool {
        [Marking::Announced, Marking::DeclaredMessage, Marking::DeclaredError].into_iter().any(|it| self.has(it))
    }

    fn calls_itself_message(self) -> bool {
        let is_status = self.has(Marking::Live) && !self.is_large() && self.shown_text().len() < LONGEST_STATUS;
        self.declares_message() || is_status || self.has(Marking::Message)
    }

    /// The nearest thing round it with a severity or a coloured box, and that thing's wrappers.
    fn whole_message(self) -> Option<Self> {
        let mut around = Vec::new();
        for node in
            self.upwards().take(DEEPEST_WORDS + 1).take_while(|it| it.could_be_message() && !it.has(Marking::Dialog))
        {
            around.extend(Some(node).filter(|node| node.worded_phrases().next().is_some()));
            // A cell of a table with headers is its own, unless the markup calls that table a message.
            let is_in_message = || {
                node.ancestors().any(|it| it.could_be_message() && (it.calls_itself_message() || it.severity.is_some()))
            };
            if node.has(Marking::Lifted) || (node.is_cell_of_grid() && !node.has(Marking::Spans) && !is_in_message()) {
                break;
            }
        }
        let is_tinted = |node: Self| node.tone.is_some() && !node.is_large();
        let is_box = |node: &Self| node.text.is_none();
        let first = |is_it: &dyn Fn(Self) -> bool| around.iter().position(|node| is_box(node) && is_it(*node));
        let start = first(&|node| node.severity.is_some() || is_tinted(node) || node.declares_message())
            .or_else(|| first(&|node| !node.is_large() && node.calls_itself_message()))
            .or_else(|| first(&|node| !node.has(Marking::Inline) && self.tone_of_words().is_none()))
            .or_else(|| first(&|_| true))
            .unwrap_or(0);
        let mut whole = *around.get(start)?;
        for outer in around[start + 1..].iter().copied() {
            let (own, inner) = (outer.severity, whole.severity);
            let is_its_box = (outer.calls_itself_message() || own == Some(Severity::Error))
                && if own.is_some() { matches!(inner, None | Some(Severity::Danger)) } else { is_tinted(outer) };
            let is_its_wrapper =
                outer.says_only(whole) && (own.is_some() || is_tinted(outer) || outer.calls_itself_message());
            if is_its_box || is_its_wrapper || (own.is_some() && own == inner && !whole.has(Marking::Announced)) {
                whole = outer;
            }
        }
        // What stands in the place of a table's rows, a title and a line under it, is one message.
        let is_for_rows = |cell: &Self| {
            let is_alone = cell.parent().is_some_and(|row| row.later_siblings().next().is_none());
            let is_titled = cell.phrases().count() == 2 && cell.descendants().any(|it| it.is(Role::Heading));
            is_alone && is_titled && cell.could_be_message() && whole.severity.is_none() && !whole.declares_message()
        };
        Some(whole.upwards().find(|node| node.has(Marking::Spans)).filter(is_for_rows).unwrap_or(whole))
    }

    /// Its phrases and its whole text, without its buttons.
    fn words_of_message(self) -> (Vec<Phrase<'a>>, String) {
        let is_on_button = |phrase: &Phrase| {
            phrase.first().upwards().take_while(|it| self.holds(*it) && *it != self).any(Node::is_button)
        };
        let phrases: Vec<_> = self.worded_phrases().filter(|phrase| !is_on_button(phrase)).collect();
        let text = if self.text.is_some() { texts_of(&phrases).concat() } else { self.text_without(Node::is_button) };
        (phrases, text.chars().take(LONGEST_MESSAGE).collect())
    }

    /// The lines that are in no control.
    fn prose_among(self, phrases: &[Phrase]) -> Vec<String> {
        let is_control = |it: Node| it.is_declared_control() || it.is(Role::Label) || it.has(Marking::Navigation);
        let is_prose = |phrase: &&Phrase| {
            !phrase.first().upwards().take_while(|it| self.holds(*it) && *it != self).any(is_control)
        };
        texts_of(phrases.iter().filter(is_prose))
    }

    /// Also gives whether it has more in it than a message.
    fn dialog_message(self) -> Option<(Placed<'a>, bool)> {
        let (phrases, text) = Some(self).filter(|it| it.descendants().len() <= MOST_IN_MESSAGE)?.words_of_message();
        let first = phrases.first()?;
        let is_of_list = |node: Node| {
            let is_term = node.has(Marking::Term) && !is_cell(node);
            is_term
                || matches!(node.role, Some(Role::Header | Role::ColumnHeader))
                || node.has(Marking::InHead)
                || matches!(node.kind(), Some(Kind::Option | Kind::MenuEntry))
        };
        let (has_fields, is_list) = (self.has_typed_field(), self.descendants().any(is_of_list));
        let is_long =
            has_fields || is_list || text.chars().count() > LONGEST_NOTICE || phrases.len() > MOST_NOTICE_LINES;
        let own = self.upwards().take(2).filter(|node| node.says_only(self)).filter_map(|node| node.severity).min();
        let (tone, is_boxed) = self.colouring(&phrases);
        let signs = MessageSigns {
            place: Place::Dialog,
            is_declared: self.has(Marking::DeclaredError),
            severity: own.or_else(|| if is_long { None } else { self.severity_within() }),
            // "Error" may head a column.
            title: severity_of_title(first.text()).filter(|_| !first.first().upwards().any(is_of_list)),
            tone,
            is_boxed,
            buttons: self.buttons(),
            // One box may only say "Do not show this again".
            has_fields: has_fields || self.outermost(Node::is_toggle).nth(1).is_some(),
            is_list,
            ..MessageSigns::default()
        };
        let mut placed = self.as_message(text, texts_of(&phrases), signs);
        placed.message.prose = self.prose_among(&phrases);
        Some((placed, is_long))
    }

    /// A heading such as "Error" is told with the words that follow it.
    fn heading_message(self, title: Option<Severity>) -> Option<Placed<'a>> {
        let next = self.upwards().take(3).find_map(|node| node.later_siblings().find(|next| !next.rect.is_empty()));
        let is_content = |node: Node| node.is(Role::Table) || node.is_field();
        let is_over_content = next.is_some_and(|next| {
            next.has(Marking::Form) || next.children().any(|it| it.has(Marking::Term)) || next.all().any(is_content)
        });
        let body =
            next.filter(|next| !is_over_content && next.could_be_message()).map(|next| next.words_of_message().1);
        let lines: Vec<_> = [self.shown_text()].into_iter().chain(body).filter(|line| !line.is_empty()).collect();
        let signs = MessageSigns { title, ..MessageSigns::at(Place::Heading) };
        (!is_over_content || title != Some(Severity::Error)).then(|| self.as_message(lines.join(" "), lines, signs))
    }

    fn red_data(self, text: String, phrases: &[Phrase]) -> Option<Placed<'a>> {
        let is_in_control = self.is_in_control() || self.is_in(Marking::Navigation);
        let tone =
            self.colouring(phrases).0.filter(|tone| *tone == Tone::Red && (!is_in_control || might_be_sentence(&text)));
        let signs = MessageSigns { tone, ..MessageSigns::at(Place::Data) };
        (tone.is_some() || tells_of_failure(&text)).then(|| self.as_message(text, texts_of(phrases), signs))
    }

    fn flowing_message(self, dialog: Option<Self>) -> Option<Placed<'a>> {
        let (phrases, text) = self.words_of_message();
        let words = phrases.first()?.first();
        let inner = words.upwards().take(DEEPEST_WORDS + 1).take_while(|node| self.holds(*node) && *node != self);
        let wrappers: Vec<_> = inner.filter(|node| self.says_only(*node)).chain([self]).collect();
        let has = |mark| wrappers.iter().any(|node| node.has(mark));
        let [is_declared, is_announced, is_of_family] =
            [Marking::DeclaredError, Marking::Announced, Marking::DeclaredMessage].map(has);
        let is_marked = wrappers.iter().any(|node| node.calls_itself_message());
        let is_toast = self.layer().is_some_and(|layer| !layer.is_dialog);
        if !is_declared && !text.contains(char::is_alphabetic) {
            return None;
        } else if !(is_declared || is_announced || is_of_family || (is_toast && is_marked)) && self.is_among_data() {
            return self.red_data(text, &phrases);
        }
        let own = wrappers.iter().filter_map(|node| node.severity).min();
        let severity = own.or_else(|| if is_marked || is_toast { self.severity_within() } else { None });
        let ((tone, is_boxed), lines) = (self.colouring(&phrases), texts_of(&phrases));
        let (title, is_red) = (severity_of_title(&lines[0]), tone == Some(Tone::Red));
        if !is_declared && !is_announced && severity != Some(Severity::Error) {
            let heading = words
                .nearest(Role::Heading)
                .filter(|it| !is_marked && !is_toast && !is_boxed && it.shown_text() == text);
            if !is_red
                && self.upwards().take(4).any(|node| node.has(Marking::Tooltip) || node.has(Marking::NamedTooltip))
            {
                // A tooltip may as well tell what a button would do.
                let signs = MessageSigns { severity: Some(Severity::Info), ..MessageSigns::at(Place::Page) };
                return (tells_of_failure(&text) || DEMAND.is_in(&spaced(&text)))
                    .then(|| self.as_message(text, lines, signs));
            } else if let Some(heading) = heading {
                return match title == Some(Severity::Error) || tells_of_failure(&text) {
                    true => heading.heading_message(title),
                    false => {
                        Some(self.as_message(text, lines, MessageSigns { tone, ..MessageSigns::at(Place::Heading) }))
                    }
                };
            } else if self.nearest(Role::Label).is_some()
                && !(might_be_sentence(&text) || (is_red && might_complain(&text)))
            {
                return None;
            }
        }
        if !is_declared && !is_marked && !is_toast && self.is_captioned_value() {
            return self.red_data(text, &phrases);
        }
        let is_note = self.is_beside_field() && !(is_marked && is_boxed);
        let is_badge = |phrase: &Phrase| phrase.first().parent().is_some_and(Node::is_state_badge);
        let signs = MessageSigns {
            is_declared,
            is_announced: is_announced || is_of_family,
            is_marked,
            severity,
            title,
            tone,
            is_boxed,
            buttons: self.buttons(),
            shows_state: !is_marked && !is_toast && phrases.iter().take(MOST_NOTICE_LINES).any(is_badge),
            ..MessageSigns::at(if is_toast {
                Place::Toast
            } else if is_note {
                Place::Field
            } else {
                Place::Page
            })
        };
        let mut placed = Placed { dialog, ..self.as_message(text, lines, signs) };
        placed.message.prose = self.prose_among(&phrases);
        Some(placed)
    }
}

/// The messages that these pieces are part of.
pub(super) fn messages_around<'a>(parts: &[Node<'a>]) -> Vec<Placed<'a>> {
    let (mut found, mut read, mut short_dialogs) = (Vec::<Placed>::new(), HashSet::new(), HashSet::new());
    for part in parts.iter().filter(|part| !part.is_field()) {
        let dialog = part.layer().filter(|layer| layer.is_dialog).map(|layer| layer.node);
        if let Some((message, is_long)) = dialog.filter(|it| read.insert(it.id)).and_then(Node::dialog_message) {
            short_dialogs.extend(Some(message.node.id).filter(|_| !is_long));
            found.push(message);
        }
        if !dialog.is_some_and(|dialog| short_dialogs.contains(&dialog.id)) || part.has(Marking::DeclaredError) {
            let whole = part.whole_message().filter(|whole| read.insert(whole.id));
            found.extend(whole.and_then(|whole| whole.flowing_message(dialog)));
        }
    }
    // A stack of messages is as many as it holds, so that one more is noticed.
    let is_stack = |stack: &Placed| {
        let held = || found.iter().filter(|other| other.node != stack.node && stack.node.holds(other.node));
        stack.signs.place != Place::Dialog
            && stack.node.severity.is_none()
            && stack.node.tone.is_none()
            && held().any(|other| other.signs.severity.is_some() || other.signs.is_boxed)
            && held().map(|other| other.text.len()).sum::<usize>() * 2 > stack.text.len()
    };
    found.iter().filter(|message| !is_stack(message)).cloned().collect()
}
