//! Which words on a screen are titles, and how much each stands out.

use super::Screen;
use super::count::without_closing_count;
use super::label::{Fit, Wanted, as_label, has_words};
use super::node::Node;
use super::phrase::Phrase;
use super::snapshot::{Marking, Role};

/// A title bar holds one line of words and buttons. In lines.
pub(super) const TALLEST_BAR: f32 = 4.5;
/// How much larger than the usual text a title is.
pub(super) const LARGER: f32 = 1.1;

impl<'a> Node<'a> {
    /// The heading that it is in, by the markup.
    pub(super) fn heading(self) -> Option<Self> {
        self.upwards().find(|node| node.is(Role::Heading) || node.is(Role::Caption) || node.has(Marking::Summary))
    }
}

impl<'a> Phrase<'a> {
    /// Its size, and a little more if it is bold. None if it is no title.
    pub(super) fn prominence(self) -> Option<f32> {
        let (words, font) = (self.first(), self.font());
        let size = font.size * if font.is_bold() { 1.02 } else { 1.0 };
        let is_title = if words.heading().is_some() {
            true
        } else if words.is_in_header() || words.upwards().any(Node::is_field) || self.is_count() {
            false
        } else if self.is_in_title_bar() {
            true
        } else if let Some(body) = self.box_under_button() {
            body.rect.height() > body.lines(TALLEST_BAR)
        } else if let Some(control) = words.upwards().find(|node| node.is_declared_control()) {
            (control.has(Marking::Open) || control.has(Marking::Closed)) && !control.has(Marking::Popup)
        } else {
            let stands_out = font.size > words.screen.font_size * LARGER || font.is_bold() || font.is_capitals;
            words.nearest(Role::Label).is_none() && (stands_out || self.is_marked_as_title())
        };
        is_title.then_some(size)
    }

    pub(super) fn is_marked_as_title(self) -> bool {
        let is_bar = |it: Node| it.has(Marking::Title) && it.rect.height() < it.lines(TALLEST_BAR);
        self.is_marked(Marking::Title) || self.own_box().parent().is_some_and(is_bar)
    }

    /// Words that only say what they are, and are no count and no control.
    pub(super) fn is_plain(self) -> bool {
        has_words(self.text()) && !self.is_count() && !self.first().is_in_control()
    }

    /// A band across the top of a panel, with one caption in it.
    pub(super) fn is_in_title_bar(self) -> bool {
        let words = self.first();
        let is_bar = |bar: Node<'a>| {
            let Some(panel) = bar.parent().filter(|_| bar.has(Marking::Filled) || bar.has(Marking::LineBelow)) else {
                return false;
            };
            let is_across = bar.rect.width() > panel.rect.width() * 0.8
                && bar.later_siblings().any(|it| it.rect.bottom > bar.rect.bottom + bar.lines(0.5));
            is_across
                && !bar.is_declared_record()
                && bar.phrases().filter(|other| other.is_plain()).all(|other| other.overlaps(self))
                && (bar.has(Marking::Title) || bar.fields().next().is_none())
        };
        words.ancestors().take_while(|bar| bar.rect.height() <= bar.lines(TALLEST_BAR)).any(is_bar)
            && self.is_plain()
            && words.column().is_none()
            && !words.labelled().any(Node::is_field)
    }

    /// Not one word of a longer heading.
    fn is_whole_title(self) -> bool {
        let lines = self.first().nearest(Role::Heading).map(Node::text_lines).unwrap_or_default();
        let line = lines.into_iter().find(|line| line.iter().any(|other| other.overlaps(self)));
        line.is_none_or(|line| line.iter().all(|other| other.overlaps(self) || !other.is_plain()))
    }

    /// As a `section` hint would give it.
    pub(super) fn as_title(self) -> String {
        let holder = self.holder();
        let is_own = holder.text.is_none() && holder.phrases().all(|other| other.overlaps(self));
        as_label(without_closing_count(&if is_own { holder.text_without_counts() } else { self.text().to_owned() }))
    }
}

impl Screen {
    /// The words that could be that title, with or without a count after them.
    pub(super) fn titles_saying(&self, wanted: &Wanted) -> Vec<(Phrase<'_>, Fit)> {
        let longer = self.root().phrases().filter(|it| wanted.begins(it.name()) && wanted.fit(it.name()).is_none());
        let mut found = self.phrases_saying(wanted);
        found.extend(longer.filter_map(|phrase| Some((phrase, wanted.fit_of(&phrase.as_title())?))));
        found.retain(|(phrase, _)| !phrase.first().is_behind && phrase.is_whole_title());
        found
    }
}
