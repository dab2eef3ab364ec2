//! The page's text, as checks and waits read it.

use regex::{Regex, escape};

use super::Screen;
use super::find::{Form, Part};
use super::label::{LONGEST_LABEL, Wanted};
use super::node::Node;
use super::snapshot::{Marking, Rect};
use super::table::is_cell;
use crate::syntax::text::{GAP, Occurrence, has_part, occurrence, tidy};

/// A longer phrase, such as a log, is neither quoted nor outlined whole.
const LONGEST_PHRASE: usize = 200;

/// What a `fill` has typed.
#[derive(Clone)]
pub(crate) struct Typed {
    pub label: String,
    pub text: String,
}

pub(crate) struct Sentence {
    /// What stands for the star.
    pub value: String,
    pub passage: String,
}

pub(crate) struct TextPlace {
    pub part: Part,
    /// The whole phrase that holds the text, if that is short.
    pub phrase: Option<String>,
    /// Otherwise the text as the page writes it.
    pub words: Option<String>,
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

impl<'a> Node<'a> {
    fn page_text(self) -> Option<&'a str> {
        let value = self.value().filter(|_| self.state().is_some_and(|it| it.is_value_page_text));
        self.piece().text.as_ref().map(|text| text.words.as_str()).or(value)
    }

    /// The application may have formatted the text, and a field that it was typed in may be drawn anew with no name.
    fn holds_as_typed(self, wanted: &str, entry: &Typed) -> bool {
        let (typed, labels) =
            (squeezed(&entry.text), self.shown_labels().map(|it| squeezed(&it.shown_text())).collect::<Vec<_>>());
        let is_there = labels.is_empty() || labels.iter().any(|label| label.contains(&squeezed(&entry.label)));
        typed.contains(&squeezed(wanted))
            && self.value().is_some_and(|value| squeezed(value).contains(&typed))
            && (is_there || self.state().is_some_and(|it| it.was_typed_in))
    }

    /// Of several, the first that no dialog shuts off.
    fn smallest_showing(self, text: &str) -> Self {
        let inner = self.children().filter(|child| has_part(&child.shown_text(), text)).take(8);
        inner.map(|child| child.smallest_showing(text)).min_by_key(|it| it.is_behind).unwrap_or(self)
    }
}

/// With a line break between blocks, and a mark where a gap is drawn with no space.
fn passage<'a>(pieces: impl IntoIterator<Item = Node<'a>>) -> String {
    let (mut all, mut last) = (String::new(), Rect::default());
    for (node, words) in pieces.into_iter().filter_map(|node| Some((node, node.page_text()?))) {
        match &node.text {
            Some(text) if !text.is_in_block => all.push('\n'),
            Some(text) if text.is_joined => all.extend(last.gap_to(node.rect).filter(|gap| *gap > 1.0).map(|_| GAP)),
            Some(_) => all.push(' '),
            None => all.push(if last.is_on_line_of(node.rect) { '\t' } else { '\n' }),
        }
        all.extend(words.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter }));
        last = node.rect;
    }
    all
}

/// In `Process log. Process 12 was submitted`, the sentence starts at the second `Process`.
fn shortest_fit(sentence: &Regex, text: &str) -> Option<String> {
    let mut found = sentence.captures(text)?;
    while let (Some(whole), Some(value)) = (found.get(0), found.get(1)) {
        let rest = whole.as_str().char_indices().nth(1).map(|(at, _)| &whole.as_str()[at..]);
        match rest.filter(|_| whole.start() < value.start()).and_then(|rest| sentence.captures(rest)) {
            Some(shorter) => found = shorter,
            None => return Some(value.as_str().trim().to_owned()),
        }
    }
    None
}

impl Screen {
    pub(crate) fn whole_text(&self) -> String {
        self.root().shown_text()
    }

    /// What the scenario typed is left out, or a search for something would prove that it was found.
    pub(crate) fn occurrence_of(&self, wanted: &str, typed: &[Typed]) -> Occurrence {
        let is_box = |it: &Node| {
            it.takes_text()
                && it.state().is_some_and(|state| state.is_input || (it.has(Marking::Editor) && !it.has_text()))
        };
        let fields =
            self.root().all().filter(is_box).filter(|it| it.value().is_some_and(|value| has_part(value, wanted)));
        let values = fields
            .filter(|field| !typed.iter().any(|entry| field.holds_as_typed(wanted, entry)))
            .filter_map(Node::value);
        values.map(|value| occurrence(value, wanted)).fold(occurrence(&passage(self.root().all()), wanted), Ord::max)
    }

    pub(crate) fn place_of_text(&self, text: &str) -> Option<TextPlace> {
        let showing = self.root().phrases().filter(|phrase| has_part(phrase.text(), text));
        let best = showing.min_by_key(|it| (it.first().is_behind, occurrence(it.text(), text) != Occurrence::Whole));
        let (node, form, shown) = match best {
            Some(phrase) => (phrase.first(), Form::Words(phrase), phrase.text().to_owned()),
            None => {
                let node = self.root().smallest_showing(text);
                let form =
                    node.phrases().next().zip(node.phrases().next_back()).map(|(first, last)| Form::List(first, last));
                (node, form.unwrap_or(Form::Whole), Some(node.shown_text()).filter(|all| has_part(all, text))?)
            }
        };
        let part = Part::of(node, form);
        if shown.chars().count() <= LONGEST_PHRASE {
            return Some(TextPlace { part, phrase: Some(shown), words: None });
        }
        let pattern = text.split_whitespace().map(escape).collect::<Vec<_>>().join(r"\s+");
        let written = Regex::new(&format!("(?i){pattern}")).ok()?;
        let mut texts = part.texts.iter().flatten().filter_map(|id| self.with_id(*id)?.page_text());
        let words = texts.find_map(|words| written.find(words)).map_or(text, |found| found.as_str()).to_owned();
        Some(TextPlace { part, phrase: None, words: Some(words) })
    }

    /// Each sentence of a pattern that has one star.
    pub(crate) fn sentences_like(&self, pattern: &str) -> Vec<Sentence> {
        let pattern = tidy(pattern);
        let (before, after) =
            pattern.split_once('*').map_or_else(Default::default, |(one, other)| (escape(one), escape(other)));
        // With nothing after it, the value ends with its word. With nothing before it, it begins with one.
        let value = if before.is_empty() || after.is_empty() { r"\S+?" } else { r"\S.*?" };
        let end = if after.is_empty() { "[.,;:!?)]*(?: |$)" } else { &after };
        let Ok(sentence) = Regex::new(&format!("(?i){before}({value}){end}")) else { return Vec::new() };
        let cell_of = |node: Node| node.upwards().find(|it| is_cell(*it)).map(Node::position);
        let goes_on = |one: &Node, next: &Node| {
            let is_beside =
                one.rect.gap_to(next.rect).is_some_and(|gap| gap < one.lines(1.0)) && cell_of(*one) == cell_of(*next);
            is_beside || next.text.as_ref().is_some_and(|text| text.is_in_block)
        };
        let texts: Vec<_> = self.root().all().filter(|node| node.page_text().is_some()).collect();
        let passages = texts.chunk_by(goes_on).map(|line| passage(line.iter().copied()));
        passages
            .filter_map(|passage| Some(Sentence { value: shortest_fit(&sentence, &tidy(&passage))?, passage }))
            .collect()
    }
}

pub(crate) fn is_label(text: &str, label: &str) -> bool {
    text.len() <= LONGEST_LABEL && Wanted::whole(label).fit_of(text).is_some()
}
