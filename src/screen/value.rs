//! Values: what a reader pairs with a caption that has no field.

use super::control::WIDEST_ICON;
use super::count::BARE_COUNT;
use super::label::has_words;
use super::node::Node;
use super::phrase::Phrase;
use super::snapshot::{Font, Kind, Marking, Rect, Role};
use super::table::is_cell;

/// In lines.
const FURTHEST_UNDER: f32 = 3.0;
const WIDEST_GAP_IN_LIST: f32 = 1.5;
/// What follows a title and has more lines than this is a section, and no value.
const MOST_LINES: usize = 6;
const MOST_FOLLOWERS: usize = 40;
const LONGEST_INNER_CAPTION: usize = 40;

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// All that this piece shows.
    Piece(Node<'a>),
    Words(Phrase<'a>),
    /// The first and the last of several.
    List(Phrase<'a>, Phrase<'a>),
    /// The next caption follows at once.
    Blank,
}

impl<'a> Node<'a> {
    /// It is not just a colon, a required mark or a help icon.
    fn shows_value(self) -> bool {
        let is_mark = |letter: char| letter.is_whitespace() || ":：*＊".contains(letter);
        let shows = |node: Self| {
            let has_text = node.piece().text.as_ref().is_some_and(|text| !text.words.chars().all(is_mark));
            has_text || node.holds_value() || node.has(Marking::Tick) || node.is(Role::Embedded)
        };
        self.all().any(shows) && !(self.is_icon() && matches!(self.shown_text().as_str(), "?" | "ⓘ"))
    }

    /// An empty value still has its place. What is small and takes room is an icon, or a colon that a style sheet draws.
    fn is_empty_place(self) -> bool {
        let is_small = !self.rect.is_empty() && self.rect.width() < self.lines(WIDEST_ICON);
        (!is_small || is_cell(self)) && !self.all().any(|node| node.is_content() || node.has(Marking::Picture))
    }

    /// Words with a line through them no longer hold. A link is drawn so when its record is closed, and still names that.
    pub(super) fn is_struck_out(self) -> bool {
        self.text.as_ref().is_some_and(|text| text.is_struck) && !self.ancestors().any(|it| it.is_a(Kind::Link))
    }

    fn first_words(self) -> Option<Phrase<'a>> {
        self.worded_phrases().next().or(self.phrases().next())
    }

    fn font(self) -> Option<Font> {
        self.first_words().map(Phrase::font)
    }
}

/// Whether there are words among these, and none that still hold. A button's are not counted.
pub(super) fn are_struck_out<'a>(pieces: impl Iterator<Item = Node<'a>>) -> bool {
    let pieces = pieces.filter(|node| node.is_struck_out() || !node.ancestors().any(|it| it.is_a(Kind::Button)));
    let mut worded = pieces.filter(|node| node.text.as_ref().is_some_and(|text| has_words(&text.words))).peekable();
    worded.peek().is_some() && worded.all(Node::is_struck_out)
}

impl<'a> Value<'a> {
    pub(super) fn pieces(self) -> impl Iterator<Item = Node<'a>> {
        let range = match self {
            Self::Piece(node) => Some((node, node.end())),
            Self::Words(words) => Some((words.first(), words.last().end())),
            Self::List(first, last) => Some((first.first(), last.last().end())),
            Self::Blank => None,
        };
        range.into_iter().flat_map(|(first, end)| (first.position()..end).map(move |at| first.screen.node(at)))
    }
}

impl<'a> Phrase<'a> {
    pub(super) fn has_empty_value(self) -> bool {
        self.followers().first().filter(|next| next.is_empty_place() && !self.first().is_in_control()).is_some_and(
            |next| {
                let is_under =
                    self.is_declared_caption() && self.own_box().holds(*next) && self.rect.is_above(next.rect);
                next.rect.width() > next.lines(WIDEST_ICON) && (is_under || self.rect.is_on_line_of(next.rect))
            },
        )
    }

    fn is_before(self, other: Rect) -> bool {
        let (own, other) = (self.first().as_read(self.rect), self.first().as_read(other));
        own.overlap_down(other) > 0.0 && own.right <= other.right && own.left < other.left
    }

    fn is_over(self, other: Rect) -> bool {
        self.own_box().rect.with(self.rect).drop_to(other).is_some()
            && other.top - self.rect.bottom < self.first().lines(FURTHEST_UNDER)
    }

    /// None where it cannot be told, as of a frame or a drawing, whose contents are not captured.
    pub(super) fn value(self) -> Option<Value<'a>> {
        let is_unread = |node: Node| !node.holds_value() && node.all().any(|it| it.is(Role::Embedded));
        self.place_of_value().filter(|value| !matches!(value, Value::Piece(node) if is_unread(*node)))
    }

    fn place_of_value(self) -> Option<Value<'a>> {
        let label = self.first().nearest(Role::Label);
        let is_tied =
            |node: &Node| label.is_some_and(|it| node.labelled_by.contains(&it.id)) && !node.holds(self.first());
        let tied = self.first().labelled().filter(is_tied).find(|node| !node.is_region());
        if let Some(value) = tied.or_else(|| self.count_before()).or_else(|| self.under_line_of_captions()) {
            return Some(Value::Piece(value));
        }
        let followers = self.followers();
        let (empty, shown) = followers.split_at(followers.iter().take_while(|node| !node.shows_value()).count());
        // Of an undeclared caption, what is empty and under it may be any gap.
        let is_its_place = |place: &&Node| self.is_before(place.rect) || self.is_declared_caption();
        let nothing = || self.in_column_beside().or(empty.iter().find(is_its_place).copied()).map(Value::Piece);
        let Some(next) = shown.first() else { return nothing() };
        let drawn = next.all().find(|node| node.is_content()).map_or(next.rect, |node| node.rect);
        let is_beside = self.is_before(drawn) || self.is_before(next.rect);
        if self.is_next_caption(shown, is_beside) {
            let is_caption = self.is_declared_caption() && self.first().heading().is_none();
            nothing().or(is_caption.then_some(Value::Blank))
        } else if is_beside {
            self.value_beside(empty.first().copied(), shown)
        } else {
            nothing().or_else(|| self.value_under(shown))
        }
    }

    /// What comes after it in the smallest box that shows anything after it, with the empty places.
    fn followers(self) -> Vec<Node<'a>> {
        let (own, mut followers) = (self.own_box(), Vec::new());
        for holder in self.last().upwards().take_while(|node| own.holds(*node) || *node == self.last()) {
            let later = holder.later_siblings().filter(|node| node.shows_value() || node.is_empty_place());
            followers.extend(later.take(MOST_FOLLOWERS));
            if followers.iter().any(|node| node.shows_value()) {
                break;
            }
        }
        followers
    }

    /// Whether the first of these begins another pair. Words that look like a caption and have no value are a value.
    fn is_next_caption(self, shown: &[Node<'a>], is_beside: bool) -> bool {
        let Some(other) = shown[0].first_words().filter(|it| it.text().contains(char::is_alphabetic)) else {
            return false;
        };
        let is_field_label =
            other.first().labelled().any(|it| it.is_field() && !it.is_toggle() && !it.holds(other.first()));
        if is_field_label || self.is_marked(Marking::Term) {
            return is_field_label || other.is_marked(Marking::Term);
        }
        let inner = shown[0].worded_phrases().nth(1).map(|words| words.first()).or(shown[0].fields().next());
        let Some(after) = inner.or(shown.get(1).copied()).filter(|_| !other.text().contains(": ")) else {
            let is_pair =
                other.text().split_once(": ").is_some_and(|(caption, _)| caption.len() < LONGEST_INNER_CAPTION);
            return !is_beside && self.ends_in_colon() && (is_pair || other.ends_in_colon());
        };
        let (is_alike, is_set_off) = (other.font() == self.font(), after.font() != Some(other.font()));
        let is_under_title =
            !is_beside && after.first_words().is_some_and(|it| it.prominence().is_some() && inner.is_none());
        match other.ends_in_colon() {
            true => !is_beside || inner.is_none() || is_alike,
            false if other.is_declared_caption() => is_alike && is_set_off,
            false => {
                is_alike
                    && is_set_off
                    && after.shows_value()
                    && !is_under_title
                    && !self.ends_in_colon()
                    && (inner.is_some() || !is_beside)
            }
        }
    }

    fn value_beside(self, empty: Option<Node<'a>>, shown: &[Node<'a>]) -> Option<Value<'a>> {
        if shown[0].font() != Some(self.font()) || !is_cell(shown[0]) {
            return Some(self.value_from(shown));
        }
        // Captions and values are drawn alike, so only their count tells whether an empty cell is a value or a gap.
        let cells: Vec<_> = shown.iter().copied().filter(|cell| cell.shows_value()).collect();
        let ends_empty = shown.last().is_some_and(|cell| !cell.shows_value());
        match (empty, &cells[..]) {
            (Some(empty), _) if cells.len() % 2 == 0 => Some(Value::Piece(empty)),
            (Some(_), _) if ends_empty => None,
            (None, [first, second]) if !ends_empty && !second.all().any(Node::is_control) => {
                Some(Value::List(first.first_words()?, second.phrases().next_back()?))
            }
            _ => Some(self.value_from(&shown[..1])),
        }
    }

    fn value_under(self, shown: &[Node<'a>]) -> Option<Value<'a>> {
        let (next, is_title) = (shown[0], self.first().nearest(Role::Heading).is_some() && shown.len() > 1);
        let is_value =
            !is_title && next.text_lines().len() <= MOST_LINES && (next.text.is_some() || self.is_over(next.rect));
        is_value.then(|| self.value_from(shown))
    }

    /// The first of these, with those after it that are more of the same: names with commas between, tags, or definitions.
    fn value_from(self, shown: &[Node<'a>]) -> Value<'a> {
        let (next, Some(first)) = (shown[0], shown[0].first_words()) else { return Value::Piece(shown[0]) };
        let is_comma = |node: Node| node.piece().text.as_ref().is_some_and(|it| matches!(it.words.as_str(), "," | ";"));
        let is_more = |pair: &&[Node<'a>]| {
            let (before, node) = (pair[0], pair[1]);
            let is_close = before
                .as_read(before.rect)
                .gap_to(node.as_read(node.rect))
                .is_some_and(|gap| gap < node.lines(WIDEST_GAP_IN_LIST));
            let is_alike = node.first_words().is_some_and(|words| {
                words.font().looks_like(first.font()) && words.font() != self.font() && !words.is_declared_caption()
            });
            let is_defined = self.is_marked(Marking::Term) && node.font() == Some(first.font());
            is_comma(before) || is_comma(node) || (is_alike && !is_cell(node) && (is_close || is_defined))
        };
        let last = shown.windows(2).take_while(is_more).last().and_then(|pair| pair[1].phrases().next_back());
        match last.filter(|_| !shown[..2].iter().any(|node| node.all().any(Node::is_field))) {
            Some(last) => Value::List(first, last),
            None if next.text.is_some() || !next.holds(first.last()) => Value::Words(first),
            None => Value::Piece(next),
        }
    }

    /// A line of captions over a line of values, told from pairs side by side by how they are drawn.
    fn under_line_of_captions(self) -> Option<Node<'a>> {
        let own = self.own_box();
        let line = own.parent().filter(|line| line.children().nth(MOST_FOLLOWERS).is_none())?;
        let others = line.children().filter(|node| *node != own && node.rect.is_on_line_of(own.rect));
        let others: Vec<_> = others.filter_map(|node| node.worded_phrases().next()).collect();
        let below = own.later_siblings().chain(line.later_siblings().take(1).flat_map(Node::children));
        let below: Vec<_> = below.filter(|node| self.rect.is_above(node.rect)).collect();
        let under = |caption: Self| {
            let (value, own_font) = (below.iter().copied().find(|node| caption.is_over(node.rect))?, caption.font());
            let is_set_off = |font: Font| {
                font != own_font && (font.weight < own_font.weight || font.size > own_font.size || !is_cell(own))
            };
            let is_caption = own_font == self.font() && !caption.text().contains(char::is_numeric);
            (is_caption && value.font().is_none_or(is_set_off) && !value.all().any(|it| it.is(Role::Label)))
                .then_some(value)
        };
        let value = under(self)?;
        (!others.is_empty() && others.into_iter().all(|other| under(other).is_some_and(|its| its != value)))
            .then_some(value)
    }

    /// A column of captions may stand beside a column of values.
    fn in_column_beside(self) -> Option<Node<'a>> {
        let column = self.own_box().parent()?;
        let beside = column.later_siblings().next().filter(|next| self.is_before(next.rect))?;
        let is_captions = column.worded_phrases().all(|other| other.font() == self.font());
        let has_as_many = column.children().count() == beside.children().count() && column.children().nth(1).is_some();
        let mut on_line = beside.children().filter(|node| node.rect.is_on_line_of(self.rect) && node.text.is_none());
        let is_value = |node: &Node| node.first_words().is_none_or(|words| !words.is_declared_caption());
        on_line.next().filter(|value| is_captions && has_as_many && is_value(value) && on_line.next().is_none())
    }

    /// The number that it stands after or under, in a box that has only such pairs.
    pub(super) fn count_before(self) -> Option<Node<'a>> {
        let phrases: Vec<_> = self.own_box().parent()?.worded_phrases().take(MOST_FOLLOWERS + 1).collect();
        let is_pair = |pair: &[Self]| {
            matches!(pair, [count, words] if BARE_COUNT.are_in(count.text()) && !BARE_COUNT.are_in(words.text())
                && (phrases.len() == 2 || count.font().size > words.font().size))
        };
        let pair =
            phrases.chunks(2).find(|pair| pair.last() == Some(&self)).filter(|_| phrases.chunks(2).all(is_pair))?;
        let has_field = self.own_box().later_siblings().any(|later| later.all().any(Node::holds_value));
        Some(pair[0].own_box()).filter(|count| count.text.is_none() && !has_field && !self.ends_in_colon())
    }
}
