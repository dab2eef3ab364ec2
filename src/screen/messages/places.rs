//! Where a message is: in a dialog, afloat, beside a field, or among the application's data.

use super::Severity;
use super::suspicion::{might_be_sentence, severity_of_title};
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking, Role};
use crate::screen::table::is_cell;

/// A layer with more pieces than this is a pane of the page.
const MOST_IN_LAYER: usize = 150;
/// In lines: a field with its caption and its notes, and a badge.
const TALLEST_FIELD_GROUP: f32 = 10.5;
const WIDEST_BADGE: f32 = 12.0;

/// A dialog, or a box that floats over the page.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub node: Node<'a>,
    pub is_dialog: bool,
}

impl<'a> Node<'a> {
    pub(super) fn is_typed_in(self) -> bool {
        self.is_field() && !self.is_toggle() && self.state().is_some_and(|field| !field.is_read_only)
    }

    pub(super) fn typed_fields(self) -> impl Iterator<Item = Self> {
        self.outermost(Node::is_typed_in)
    }

    pub(super) fn has_typed_field(self) -> bool {
        self.typed_fields().next().is_some()
    }

    pub(super) fn layer(self) -> Option<Layer<'a>> {
        if let Some(node) = self.upwards().find(|node| node.has(Marking::Dialog)) {
            return Some(Layer { node, is_dialog: true });
        }
        let node = self.upwards().find(|node| node.has(Marking::Lifted))?;
        let within = |mark| self.upwards().take_while(|it| node.holds(*it)).any(|it| it.has(mark));
        let is_toast = within(Marking::Notice) || within(Marking::Message);
        let is_dialog = match () {
            () if [Marking::Navigation, Marking::Margin, Marking::Main].into_iter().any(|it| node.has(it)) => {
                return None;
            }
            () if within(Marking::NamedDialog) => true,
            () if node.descendants().len() > MOST_IN_LAYER => return None,
            () if !is_toast && !node.buttons().is_empty() => true,
            () if is_toast || (node.share_of_window() < 0.3 && !node.has_typed_field()) => false,
            () => return None,
        };
        Some(Layer { node, is_dialog })
    }

    /// Part of a record, a list or a control, whatever its colour and its words.
    pub(super) fn is_among_data(self) -> bool {
        let is_control = |node: Self| {
            (node.is_pressable() && node.is_declared_control())
                || [Marking::Editor, Marking::Navigation, Marking::Feed].into_iter().any(|it| node.has(it))
                || (node.is_a(Kind::Group) && node.has(Marking::Menu))
        };
        let (row, is_message) = (self.nearest(Role::Row), self.has(Marking::Message));
        let is_table = matches!(self.role, Some(Role::Row | Role::Table)) && !is_message;
        let holds_records = !is_message && self.severity.is_none() && self.descendants().any(Node::is_row_of_grid);
        if self.upwards().any(is_control)
            || holds_records
            || row.unwrap_or(self).is_item_called_message()
            || self.upwards().take(3).any(|node| node.is_badge() && node.says_only(self))
            || (is_table && self.all().any(|row| row.is(Role::Row) && row.outermost(is_cell).nth(2).is_some()))
            || (!is_message && !self.has(Marking::Lifted) && self.upwards().take(5).any(|it| it.is_one_of_many(self)))
        {
            return true;
        }
        let Some(cell) = self.upwards().find(|node| is_cell(*node)).filter(|it| !it.has(Marking::Spans)) else {
            return false;
        };
        let edited = if self.severity == Some(Severity::Error) { row } else { Some(cell) };
        let is_of_grid =
            || cell.ancestors().find(|it| it.is(Role::Grid) || it.is(Role::Table)).is_some_and(|it| it.is(Role::Grid));
        !edited.is_some_and(Node::has_typed_field) && (is_of_grid() || cell.column().is_some() || cell.is_in_header())
    }

    fn neighbours(self) -> impl Iterator<Item = Self> {
        self.previous_sibling().into_iter().chain(self.later_siblings().next())
    }

    /// In a mailbox, the application's own records are called messages.
    fn is_item_called_message(self) -> bool {
        let is_plain = |node: Self| node.has(Marking::Message) && node.severity.is_none() && !node.has(Marking::Notice);
        let is_card = || self.neighbours().any(is_plain) && self.tone.is_none() && self.phrases().nth(2).is_some();
        is_plain(self) && if self.is(Role::Row) { self.children().nth(1).is_some() } else { is_card() }
    }

    /// A card, a comment or a search result, of which the words are only a part.
    fn is_one_of_many(self, words: Self) -> bool {
        let has_peer = |mark| self.has(mark) && self.neighbours().any(|other| other.has(mark));
        [Marking::Item, Marking::Article, Marking::Card].into_iter().any(has_peer)
            && !self.has(Marking::Message)
            && self.severity != Some(Severity::Error)
            && !self.has_typed_field()
            && (!self.says_only(words) || self.phrases().nth(1).is_some())
    }

    /// A badge such as "Failed" on a heading or on an item of a list, which tells the state of a record.
    pub(super) fn is_state_badge(self) -> bool {
        let is_drawn_so = self.is_badge() || (self.tone.is_some() && self.rect.width() < self.lines(WIDEST_BADGE));
        let owner = self.upwards().find(|node| node.is(Role::Heading) || node.has(Marking::Item));
        let owner = owner.or_else(|| self.neighbours().find(|node| node.is(Role::Heading)));
        is_drawn_so
            && owner.is_some_and(|owner| !owner.says_only(self))
            && severity_of_title(&self.shown_text()) == Some(Severity::Error)
    }

    /// The value in a record's "Caption: value".
    pub(super) fn is_captioned_value(self) -> bool {
        self.upwards().take(3).take_while(|node| node.says_only(self)).any(|value| {
            let caption = value.previous_sibling().filter(|caption| !caption.is_large() && caption.text.is_none());
            let is_caption = |caption: Self| {
                let words = caption.shown_text();
                caption.has(Marking::Term)
                    || caption.is(Role::Header)
                    || (words.ends_with([':', '：']) && !might_be_sentence(&words))
            };
            caption.is_some_and(is_caption) && !value.parent().is_some_and(Node::has_typed_field)
        })
    }

    pub(super) fn is_beside_field(self) -> bool {
        let is_group = |node: Self| {
            !node.is_page() && node.rect.height() < node.lines(TALLEST_FIELD_GROUP) && node.typed_fields().count() == 1
        };
        let earlier = std::iter::successors(self.previous_sibling(), |node| node.previous_sibling());
        earlier.filter(|node| node.text.is_none()).take(2).any(|node| node.is_field() || is_group(node))
            || self.ancestors().take(3).any(is_group)
    }
}
