//! Phrases: the runs of text that a reader takes as one.

use std::ops::Deref;

use super::Screen;
use super::label::{Fit, Label, Wanted, has_words};
use super::node::Node;
use super::snapshot::{Font, Marking, Rect, Role, Text};

/// In the height of the text. A wider gap is no space between words.
const WIDEST_SPACE: f32 = 0.45;
/// A name has no more lines or parts than this.
const MOST_PARTS: usize = 4;

pub(super) struct Run {
    /// The positions of its first and last text.
    first: usize,
    last: usize,
    pub label: Label,
    pub rect: Rect,
}

/// Each in the order of the markup.
pub(super) struct Phrases {
    plain: Vec<Run>,
    /// All that a small box says, where that is several plain ones.
    joined: Vec<Run>,
}

#[derive(Clone, Copy)]
pub(super) struct Phrase<'a> {
    screen: &'a Screen,
    run: &'a Run,
}

impl Deref for Phrase<'_> {
    type Target = Run;

    fn deref(&self) -> &Run {
        self.run
    }
}

impl PartialEq for Phrase<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.run, other.run)
    }
}

/// One ends at a control, a line break, a colon or a gap wider than a space.
fn plain_runs(window: Node) -> Vec<Run> {
    let (mut runs, mut last) = (Vec::<Run>::new(), Rect::default());
    for (node, text) in window.all().filter_map(|node| Some((node, node.piece().text.as_ref()?))) {
        let space = last.height().min(node.rect.height()) * WIDEST_SPACE;
        let is_apart = last.is_on_line_of(node.rect) && -last.overlap_across(node.rect) > space;
        match runs.last_mut() {
            Some(run)
                if text.is_inline
                    && !is_apart
                    && (!ends_in_colon(&run.label.text) || is_time(&run.label.text, text)) =>
            {
                run.label.text.extend([if text.is_joined { "" } else { " " }, &text.words]);
                (run.last, run.rect) = (node.position(), run.rect.with(node.rect));
            }
            _ => {
                let mut label = Label::default();
                label.text.push_str(&text.words);
                runs.push(Run { first: node.position(), last: node.position(), label, rect: node.rect });
            }
        }
        last = node.rect;
    }
    runs.iter_mut().for_each(|run| run.label = Label::new(&run.label.text));
    runs.retain(|run| !run.label.text.is_empty());
    runs
}

/// Whether a colon stands between two digits.
fn is_time(before: &str, next: &Text) -> bool {
    next.is_joined
        && next.words.starts_with(char::is_numeric)
        && before.trim_end_matches(':').ends_with(char::is_numeric)
}

fn within<'a>(runs: &'a [Run], node: Node) -> &'a [Run] {
    let from = runs.partition_point(|run| run.last < node.position());
    &runs[from..from + runs[from..].partition_point(|run| run.first < node.end())]
}

fn joined_runs(window: Node, plain: &[Run]) -> Vec<Run> {
    let mut joined = Vec::<Run>::new();
    for node in window.descendants().filter(|node| node.text.is_none() && !node.is_large() && !node.is(Role::Row)) {
        let parts @ [first, .., last] = within(plain, node) else { continue };
        let is_known = joined.last().is_some_and(|run| (run.first, run.last) == (first.first, last.last));
        if parts.len() <= MOST_PARTS && !is_known && !node.descendants().any(Node::is_declared_control) {
            let rect = parts.iter().fold(first.rect, |all, run| all.with(run.rect));
            joined.push(Run { first: first.first, last: last.last, label: Label::new(&node.shown_text()), rect });
        }
    }
    joined
}

fn ends_in_colon(text: &str) -> bool {
    text.ends_with([':', '：'])
}

impl Screen {
    fn runs(&self) -> &Phrases {
        self.phrases.get_or_init(|| {
            let plain = plain_runs(self.root());
            Phrases { joined: joined_runs(self.root(), &plain), plain }
        })
    }

    /// Those that say the label and no more, on one line or several.
    pub(super) fn phrases_saying(&self, wanted: &Wanted) -> Vec<(Phrase<'_>, Fit)> {
        let Phrases { plain, joined } = self.runs();
        let fitting = |run| Some((Phrase { screen: self, run }, wanted.fit(&(run as &Run).label)?));
        let mut found: Vec<_> = plain.iter().filter_map(fitting).collect();
        let is_whole = |phrase: Phrase| wanted.fit(&phrase.label).is_some_and(|fit| fit <= Fit::OtherCase);
        found.extend(joined.iter().filter_map(fitting).filter(|(it, _)| is_whole(*it) && !it.parts().any(is_whole)));
        found.sort_by_key(|(phrase, _)| phrase.first);
        found
    }
}

impl<'a> Node<'a> {
    /// Those that are in it, or partly so.
    pub(super) fn phrases(self) -> impl DoubleEndedIterator<Item = Phrase<'a>> + Clone {
        within(&self.screen.runs().plain, self).iter().map(move |run| Phrase { screen: self.screen, run })
    }

    /// Those with a letter or a digit.
    pub(super) fn worded_phrases(self) -> impl DoubleEndedIterator<Item = Phrase<'a>> + Clone {
        self.phrases().filter(|phrase| has_words(phrase.text()))
    }

    /// The phrase that this text begins.
    pub(super) fn begun_phrase(self) -> Option<Phrase<'a>> {
        self.text.as_ref().and_then(|_| self.phrases().next()).filter(|phrase| phrase.first() == self)
    }

    /// Phrases side by side are one line, unless they stand apart as columns do.
    pub(super) fn text_lines(self) -> Vec<Vec<Phrase<'a>>> {
        let phrases: Vec<_> = self.phrases().collect();
        phrases.chunk_by(|one, next| one.runs_into(*next, WIDEST_SPACE)).map(<[_]>::to_vec).collect()
    }
}

/// The text of one of `Node::text_lines`.
pub(super) fn text_of_line(line: &[Phrase]) -> String {
    let is_joined = |phrase: &Phrase| phrase.first().piece().text.as_ref().is_some_and(|text| text.is_joined);
    let parts = line.iter().flat_map(|phrase| [if is_joined(phrase) { "" } else { " " }, phrase.text()]);
    parts.collect::<String>().trim().to_owned()
}

impl<'a> Phrase<'a> {
    pub(super) fn text(self) -> &'a str {
        &self.run.label.text
    }

    /// Without the words that are struck out.
    pub(super) fn text_that_holds(self) -> String {
        match self.texts().any(Node::is_struck_out) {
            true => self.screen.root().text_without(|it| it.is_struck_out() || !self.reaches(it)),
            false => self.text().to_owned(),
        }
    }

    pub(super) fn name(self) -> &'a Label {
        &self.run.label
    }

    pub(super) fn first(self) -> Node<'a> {
        self.screen.node(self.run.first)
    }

    pub(super) fn last(self) -> Node<'a> {
        self.screen.node(self.run.last)
    }

    /// The smallest piece that has all of it, which may be its one text.
    pub(super) fn holder(self) -> Node<'a> {
        self.first().common_ancestor(self.last())
    }

    pub(super) fn texts(self) -> impl Iterator<Item = Node<'a>> {
        (self.run.first..=self.run.last).map(move |at| self.screen.node(at)).filter(|node| node.text.is_some())
    }

    /// Whether a piece has any of its texts.
    fn reaches(self, node: Node) -> bool {
        node.position() <= self.run.last && self.run.first < node.end()
    }

    fn parts(self) -> impl Iterator<Item = Self> {
        self.holder().phrases().filter(move |part| self.overlaps(*part))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.run.first <= other.run.last && other.run.first <= self.run.last
    }

    /// That of its first words, since a required mark has its own.
    pub(super) fn font(self) -> Font {
        let mut texts = self.texts().filter_map(|node| node.piece().text.as_ref());
        let first = texts.next();
        first
            .into_iter()
            .chain(texts)
            .find(|text| has_words(&text.words))
            .or(first)
            .map(|it| it.font)
            .unwrap_or_default()
    }

    pub(super) fn ends_in_colon(self) -> bool {
        ends_in_colon(self.text())
    }

    /// The outermost piece that has no other words and no field. It is its first text if there is none.
    pub(super) fn own_box(self) -> Node<'a> {
        let is_own = |node: &Node<'a>| {
            !node.is_large()
                && !node.is(Role::Row)
                && node.worded_phrases().all(|other| other.overlaps(self))
                && !node.descendants().any(Node::is_field)
        };
        self.holder().upwards().take_while(is_own).last().unwrap_or(self.first())
    }

    /// Whether its own pieces have that mark.
    pub(super) fn is_marked(self, mark: Marking) -> bool {
        let outermost = self.own_box();
        self.first().upwards().take_while(|node| outermost.holds(*node)).any(|node| node.has(mark))
    }

    /// Its markup or its colon makes it a caption.
    pub(super) fn is_declared_caption(self) -> bool {
        let declares = |node: Node| node.is(Role::Label) || node.is(Role::Header) || node.has(Marking::Term);
        self.ends_in_colon() || self.first().ancestors().take_while(|node| !node.is_large()).any(declares)
    }

    /// With the other lines that a line break has parted it from.
    pub(super) fn with_other_lines(self) -> Self {
        let Some(parent) = self.first().parent().filter(|it| it.descendants().all(|node| node.text.is_some())) else {
            return self;
        };
        let is_all = |run: &&Run| run.first == parent.position() + 1 && run.last + 1 == parent.end();
        let joined = &self.screen.runs().joined;
        let from = joined.partition_point(|run| run.first <= parent.position());
        let whole = joined[from..].iter().take(MOST_PARTS).find(is_all).map(|run| Self { run, ..self });
        whole
            .filter(|whole| whole.parts().all(|part| part.font() == self.font() && !part.ends_in_colon()))
            .unwrap_or(self)
    }

    /// `gap` is in the height of the text.
    fn runs_into(self, other: Self, gap: f32) -> bool {
        let cell_of = |phrase: Self| phrase.first().upwards().find(|node| super::table::is_cell(*node));
        self.rect.is_on_line_of(other.rect)
            && -self.rect.overlap_across(other.rect) < self.rect.height().min(other.rect.height()) * gap
            && cell_of(self) == cell_of(other)
    }

    /// One line of a card names the card, but one word of a button does not name the button.
    pub(super) fn stands_alone(self) -> bool {
        let control = self.first().upwards().find(|node| node.is_pressable() || node.is(Role::Label));
        let plain = &self.screen.runs().plain;
        let at = plain.partition_point(|run| run.first < self.run.first);
        let near = plain[at.saturating_sub(2)..(at + MOST_PARTS + 1).min(plain.len())].iter();
        let is_beside = |other: Self| match control {
            Some(control) => {
                // A badge is often raised off the line.
                let is_badge = || other.is_count() && control.worded_phrases().nth(2).is_none();
                control.holds(other.first()) && (self.runs_into(other, 1.5) || is_badge())
            }
            None => other.first().pressable_around().is_none() && self.runs_into(other, WIDEST_SPACE),
        };
        let is_more = |other: &Self| !other.overlaps(self) && has_words(other.text()) && !other.ends_in_colon();
        let has_drawn_words = control.and_then(Node::state).is_some_and(|it| it.drawn_words.is_some());
        self.ends_in_colon()
            || !(has_drawn_words || near.map(|run| Self { run, ..self }).filter(is_more).any(is_beside))
    }
}
