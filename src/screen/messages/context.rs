//! How a message came to be on the screen: by itself, with a whole page, or with a form that was sent back.

use std::collections::HashSet;

use super::news::Change;
use super::parts::LARGEST_LONE_CHANGE;
use super::reading::Placed;
use super::suspicion::might_commit;
use super::{MessageContext, MessageSigns, Place};
use crate::screen::Screen;
use crate::screen::label::Wanted;
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking, Role};

/// With more new letters than a message's own and this, it came as part of something else.
const MOST_OTHER_WORDS: usize = 120;
/// With more new lines than this elsewhere, a record or a page is being drawn piece by piece.
const MOST_NEW_LINES: usize = 14;
/// With more lines than this added or taken away, the page has moved on.
const MOST_CHANGED: usize = 3;
/// A page with less text and fewer pieces than these has little to say but its message.
const LONGEST_BARE_PAGE: usize = 500;
const MOST_IN_BARE_PAGE: usize = 120;
/// What else a page may have if a message is all that it shows: buttons, letters, and pieces with its menus.
const MOST_WAYS_BACK: usize = 2;
const MOST_BESIDE_MESSAGE: usize = 80;
const MOST_IN_SURROUNDINGS: usize = 1500;

/// How the lines of text have changed, however the page did that.
pub(in crate::screen) struct Lines<'a> {
    pub added: Vec<Node<'a>>,
    pub removed: usize,
}

impl Lines<'_> {
    pub(super) fn is_same_page(&self) -> bool {
        self.added.len() <= MOST_CHANGED && self.removed <= MOST_CHANGED
    }
}

impl<'a> Node<'a> {
    /// What a page has round its content.
    fn is_surrounding(self) -> bool {
        [Marking::Navigation, Marking::Margin, Marking::Footer].into_iter().any(|it| self.has(it))
            || self.is_a(Kind::Link)
            || self.is(Role::Heading)
    }

    /// The outermost thing that was added or uncovered with it.
    pub(super) fn company(self) -> Option<Self> {
        let added = self.upwards().filter(|node| node.has(Marking::Added) && node.text.is_none()).last();
        added.or_else(|| self.upwards().take_while(|node| node.is_new && node.is_all_new()).last())
    }

    /// What was put into the page in one go may have no wrapper.
    fn with_new_siblings(self) -> Vec<Self> {
        let parent = self.parent().filter(|parent| !parent.is_page());
        let all_new = parent.filter(|parent| parent.children().all(|child| child.has(Marking::Added)));
        all_new.map_or(vec![self], |parent| parent.children().collect())
    }

    pub(super) fn is_only_content(self) -> bool {
        let (screen, root) = (self.screen, self.screen.root());
        screen.has_no_work_but(Some(self), MOST_IN_SURROUNDINGS)
            && root.text_without(|node| node == self || node.is_surrounding()).chars().count() < MOST_BESIDE_MESSAGE
    }
}

impl Screen {
    fn lines_of_text(&self) -> impl Iterator<Item = (&str, Node<'_>)> {
        let texts = self.root().all().filter_map(|node| Some((node.piece().text.as_ref()?.words.as_str(), node)));
        texts.filter(|(words, node)| words.contains(char::is_alphabetic) && !node.is_in_long_list())
    }

    pub(in crate::screen) fn lines_since(&self, before: &Self) -> Lines<'_> {
        let old: HashSet<_> = before.lines_of_text().map(|(words, _)| words).collect();
        let mut seen = HashSet::new();
        let added = self.lines_of_text().filter(|(words, _)| seen.insert(*words) && !old.contains(words));
        Lines { added: added.map(|(_, node)| node).collect(), removed: old.difference(&seen).count() }
    }

    /// Whether a window of at most so many pieces has no field, table or frame, and hardly a button.
    fn has_no_work_but(&self, message: Option<Node>, most_pieces: usize) -> bool {
        let is_apart = |node: Node| node.is_surrounding() || Some(node) == message;
        let is_work =
            |node: Node| node.is_field() || node.is_button() || node.is(Role::Header) || node.has(Marking::Frame);
        let work =
            || self.root().outermost(move |node| is_apart(node) || is_work(node)).filter(|node| !is_apart(*node));
        !self.about.is_frame
            && self.root().descendants().len() <= most_pieces
            && work().all(Node::is_button)
            && work().count() <= MOST_WAYS_BACK
    }

    /// A page with nothing to work on is a message as a whole.
    pub(super) fn as_messages(&self, shown: &[Placed], was_sent: bool) -> Vec<Placed<'_>> {
        if !self.has_no_work_but(None, MOST_IN_BARE_PAGE) || shown.iter().any(|message| message.signs.is_marked) {
            return Vec::new();
        }
        let is_said = |words: Node| {
            let is_menu = |it: Node| it.is_a(Kind::Link) || it.has(Marking::Navigation) || it.has(Marking::Footer);
            !words.upwards().any(is_menu)
                && (words.nearest(Role::Heading).is_some()
                    || !words.upwards().any(|it| it.is_surrounding() || it.is_button()))
        };
        let lines = self.root().phrases().filter(|phrase| is_said(phrase.first())).take(2);
        let as_message = |text: String| {
            let mut placed = self.root().as_message(text.clone(), vec![text], MessageSigns::at(Place::Page));
            placed.message.context = MessageContext { is_only_content: true, was_sent, ..MessageContext::default() };
            placed
        };
        lines.map(|phrase| as_message(phrase.text().chars().take(LONGEST_BARE_PAGE).collect())).collect()
    }

    pub(super) fn has_button_saying(&self, label: &str) -> bool {
        let wanted = Wanted::whole(label);
        self.root().all().any(|node| node.is_button() && wanted.fit_of(&node.shown_text()).is_some())
    }
}

impl<'a> Change<'a> {
    pub(super) fn commits(&self) -> bool {
        self.action.pressed.as_deref().is_some_and(might_commit)
    }

    pub(super) fn pressed(&self) -> Option<Node<'a>> {
        self.now.with_id(self.now.about.pressed?)
    }

    fn is_page_being_drawn(&self) -> bool {
        let is_new_line = |part: &&Node| {
            part.text.is_some()
                && part.tone_of_words().is_none()
                && part.parent().is_none_or(|it| it.severity.is_none())
                && part.upwards().take(2).any(|node| node.has(Marking::Added))
        };
        self.parts.iter().filter(is_new_line).count() > MOST_NEW_LINES
    }

    /// Whether it stands for a field that has gone.
    pub(super) fn is_redrawn(&self, field: Node, old: Node) -> bool {
        self.now.with_id(old.id).is_none() && old.kind() == field.kind() && old.name_of_field() == field.name_of_field()
    }

    /// `length` is that of a message's own text.
    pub(super) fn context_of(&self, node: Node<'a>, length: usize, floats: bool) -> MessageContext {
        let (root, action) = (self.now.root(), self.action);
        let company = node.company().unwrap_or(if self.before.is_some() { node } else { root });
        let all = company.with_new_siblings();
        let fields = || all.iter().filter(|it| **it != root).flat_map(|it| it.all()).filter(|it| it.is_typed_in());
        let is_with_form = company == root || fields().any(|field| field != node);
        let old_fields =
            || self.before.into_iter().flat_map(|before| before.root().typed_fields().take(MOST_NEW_LINES));
        let is_redrawn = || fields().take(5).any(|field| old_fields().any(|old| self.is_redrawn(field, old)));
        // What comes beside a heading and a list is a record.
        let is_small = || {
            let others = all.iter().filter(|it| **it == company || it.severity.is_none());
            !(all.len() > 2 && all.iter().any(|it| it.is(Role::Heading)))
                && all.iter().all(|it| it.descendants().len() <= LARGEST_LONE_CHANGE)
                && others.map(|it| it.shown_text().len()).sum::<usize>() < length + MOST_OTHER_WORDS
        };
        let is_alone = match floats {
            true => company != root,
            false => !is_with_form && (all == [node] || is_small()) && !self.is_page_being_drawn(),
        };
        let is_still_there = |label: &str| label == "Enter" || self.now.has_button_saying(label);
        let was_answered = || self.commits() && (action.has_written || is_redrawn() || (!is_with_form && is_small()));
        let unfolds = |it: Node| {
            it.has(Marking::Summary)
                || it.is_a(Kind::Tab)
                || (it.has(Marking::Open) && (it.is_control() || it.has(Marking::Focusable)))
        };
        MessageContext {
            is_alone,
            is_disclosure: self.pressed().is_some_and(|pressed| pressed.upwards().any(unfolds)),
            is_form_back: (action.has_posted || was_answered())
                && action.pressed.as_deref().is_some_and(is_still_there),
            was_sent: action.has_written || (self.before.is_none() && self.now.about.was_redirected),
            is_only_content: self.before.is_none() && node.is_only_content(),
            is_bare_page: root.descendants().len() <= MOST_IN_BARE_PAGE
                && root.shown_text().len() < LONGEST_BARE_PAGE
                && !root.has_typed_field(),
            ..MessageContext::default()
        }
    }
}
