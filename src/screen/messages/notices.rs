//! The dialogs and notices that hold a text, for a step that dismisses them.

use super::reading::{DEEPEST_WORDS, Placed, messages_around};
use super::{Message, Severity};
use crate::screen::Screen;
use crate::screen::find::{Part, Query};
use crate::screen::node::Node;
use crate::screen::snapshot::{Marking, Role};
use crate::syntax::text::has_part;

/// What is marked as a notice is no taller than this. In lines.
const TALLEST_NOTICE: f32 = 14.0;
const MOST_PHRASES: usize = 60;

pub(crate) struct Notice {
    /// Each of its phrases on a line.
    pub text: String,
    /// False for a part of the page that only has the text and the button.
    pub is_marked: bool,
    pub messages: Vec<Message>,
    /// Those that have the wanted label.
    pub buttons: Vec<Part>,
}

impl<'a> Node<'a> {
    /// The smallest pieces that show the text.
    fn showing(self, text: &str) -> Vec<Self> {
        if !has_part(&self.shown_text(), text) {
            return Vec::new();
        }
        let inner: Vec<_> = self.children().flat_map(|child| child.showing(text)).collect();
        if inner.is_empty() { vec![self] } else { inner }
    }

    /// A drawer, a card with a shadow and the frame of a whole application float too.
    fn is_raised(self) -> bool {
        let has_main_title = || self.descendants().any(|node| node.level == Some(1));
        let is_work = self.has_typed_field() || (self.share_of_window() > 0.9 && has_main_title());
        self.has(Marking::Dialog)
            || self.all().any(|node| node.has(Marking::NamedDialog))
            || (!is_work && (self.has(Marking::Fixed) || self.has(Marking::Stacked) || !self.has(Marking::Shadow)))
    }

    /// Also gives whether it is marked as one. What only looks like a notice may as well be a record.
    fn notice_round(self, has_button: impl Fn(&Self) -> bool) -> Option<(Self, bool)> {
        let layer = self.layer().map(|layer| layer.node).filter(|layer| layer.is_raised());
        let is_within = |node: &Self| !node.is_page() && layer.is_none_or(|layer| layer.holds(*node));
        let around: Vec<_> = self.upwards().take(DEEPEST_WORDS + 1).filter(is_within).collect();
        let is_marked = |node: &Self| {
            let is_called_so = node.has(Marking::Announced) || node.has(Marking::Notice);
            node.rect.height() < node.lines(TALLEST_NOTICE)
                && (is_called_so || (node.has(Marking::Message) && !node.is_among_data()))
        };
        let marked: Vec<_> = around.iter().copied().filter(is_marked).collect();
        // A notice inside a form is not that form, whose Close would lose the work.
        let has_own_button =
            marked.iter().any(|it| it.descendants().any(|it| it.is_pressable() && it.is_declared_control()));
        let dialog = layer.filter(|layer| marked.is_empty() || !(has_own_button || layer.has_typed_field()));
        let is_small = |node: &Self| {
            let is_more = |it: Self| it.is(Role::Table) || it.level == Some(1);
            node.nearest(Role::Table).is_none() && !node.descendants().any(is_more) && node.phrases().count() < 6
        };
        let notice = marked.iter().copied().find(&has_button).or(dialog).or(marked.last().copied());
        notice.map(|it| (it, true)).or_else(|| Some((around.into_iter().filter(is_small).find(has_button)?, false)))
    }
}

impl Screen {
    /// Those that no other dialog shuts off come first.
    pub(crate) fn notices_with(&self, text: &str, button: &Query) -> Vec<Notice> {
        let (places, buttons) = (self.root().showing(text), self.ranked_matches(button));
        let buttons_in = |notice: Node| {
            let own =
                || buttons.iter().filter(move |(part, _)| self.with_id(part.id()).is_some_and(|it| notice.holds(it)));
            let best = own().map(|(_, rank)| *rank).min();
            own().filter(|(_, rank)| Some(*rank) == best).map(|(part, _)| part.clone()).collect::<Vec<_>>()
        };
        let mut notices: Vec<_> =
            places.iter().filter_map(|it| it.notice_round(|it| !buttons_in(*it).is_empty())).collect();
        notices.sort_by_key(|(notice, _)| (notice.is_behind, notice.position()));
        notices.dedup_by_key(|(notice, _)| notice.position());
        let describe = |(notice, is_marked): (Node, bool)| {
            let own: Vec<_> = places.iter().copied().filter(|words| notice.holds(*words)).collect();
            let others =
                notice.phrases().take(MOST_PHRASES).filter(|_| notice.has(Marking::Dialog)).map(|it| it.first());
            let is_about_it = |it: &Placed| {
                it.signs.severity == Some(Severity::Error)
                    || it.signs.is_declared
                    || own.iter().any(|words| it.node.holds(*words) || words.holds(it.node))
            };
            let messages = messages_around(&own.iter().copied().chain(others).collect::<Vec<_>>());
            Notice {
                text: notice.phrases().map(|phrase| phrase.text()).collect::<Vec<_>>().join("\n"),
                is_marked,
                messages: messages.into_iter().filter(is_about_it).map(|placed| placed.message).collect(),
                buttons: buttons_in(notice),
            }
        };
        notices.into_iter().map(describe).collect()
    }
}
