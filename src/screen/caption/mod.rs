//! Captions: the words that a reader pairs with a field that has no label of its own.

mod button;
mod distant;

use crate::screen::label::has_words;
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking, Rect, Role};
use crate::screen::table::is_cell;
use crate::screen::words::PREFIX;

/// Where words stand, as seen from a field. Of two that are equally near in the markup, the earlier here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    After,
    Before,
    Above,
    Inside,
}

/// The widest gap in each place, in lines, for a checkbox or the like and for any other field.
const REACH: [(Place, Option<f32>, Option<f32>); 4] = [
    (Place::After, Some(26.0), None),
    (Place::Before, Some(26.0), Some(26.0)),
    (Place::Above, None, Some(2.25)),
    (Place::Inside, Some(0.0), Some(0.0)),
];
/// In lines. Things that are this near belong together.
const CLOSE: f32 = 2.5;
/// A line of settings, with a title and a note.
const TALLEST_SETTING: f32 = 7.5;
const LONGEST_CAPTION: usize = 160;

impl Place {
    /// Both as they are read.
    fn gap(self, field: Rect, other: Rect) -> Option<f32> {
        match self {
            Self::After => field.gap_to(other),
            Self::Before => other.gap_to(field),
            Self::Above => other.drop_to(field),
            Self::Inside => {
                (field.overlap_across(other).min(field.overlap_down(other)) > other.height() / 4.0).then_some(0.0)
            }
        }
    }
}

/// How a field stands to its caption.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::screen) enum Distance {
    Next,
    Far,
    /// It follows another field on the caption's line.
    Follower,
}

/// The words and the other fields that are near a field.
struct Surroundings<'a> {
    field: Node<'a>,
    phrases: Vec<Phrase<'a>>,
    fields: Vec<Node<'a>>,
}

impl<'a> Surroundings<'a> {
    fn of(field: Node<'a>) -> Self {
        // A caption does not reach across the cells of a table that has headers.
        let ends = |node: &Node| node.has(Marking::Dialog) || node.is_cell_of_grid();
        let limit = field.ancestors().find(ends).unwrap_or(field.screen.root());
        let near = || {
            field.neighbourhood().filter(|it| limit.holds(*it) && !field.holds(*it) && it.is_behind == field.is_behind)
        };
        let phrases = near().filter_map(Node::begun_phrase).filter(|phrase| phrase.may_caption(field));
        let mut phrases: Vec<_> = phrases.map(Phrase::with_other_lines).collect();
        phrases.dedup();
        Self { field, phrases, fields: near().filter(|other| other.is_field() && !other.holds(field)).collect() }
    }

    fn gap(&self, place: Place, from: Rect, other: Rect) -> Option<f32> {
        place.gap(self.field.as_read(from), self.field.as_read(other)).map(|gap| gap / self.field.lines(1.0))
    }

    fn nearest_field(&self, place: Place, from: Rect, around: Node) -> Option<(Node<'a>, f32)> {
        let fields = self.fields.iter().filter(|other| around.holds(**other));
        fields.filter_map(|it| Some((*it, self.gap(place, from, it.rect)?))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The nearest words in that place, unless another field is nearer.
    fn nearest(&self, place: Place, from: Rect, around: Node) -> Option<(Phrase<'a>, f32)> {
        let (_, toggles, others) = REACH.into_iter().find(|(each, ..)| *each == place)?;
        let reach = if self.field.is_toggle() { toggles? } else { others? };
        let phrases = self.phrases.iter().filter(|phrase| around.holds(phrase.first()));
        let gaps = phrases.filter_map(|phrase| Some((*phrase, self.gap(place, from, phrase.rect)?)));
        let (phrase, gap) = gaps.reduce(|best, next| if next.1 < best.1 - 0.1 { next } else { best })?;
        let is_hidden = place != Place::Inside && self.nearest_field(place, from, around).is_some_and(|it| it.1 < gap);
        (gap <= reach && !is_hidden).then_some((phrase, gap))
    }

    /// The nearest in the markup wins, so that a unit after one field is not the caption of the next.
    fn caption(&self) -> Option<Phrase<'a>> {
        let own = self.field.with_prefix();
        self.field.ancestors().find_map(|around| {
            REACH.into_iter().find_map(|(place, ..)| {
                let (phrase, gap) = self.nearest(place, own, around)?;
                let is_its_own = match place {
                    Place::After => self.is_captioned_after(phrase, gap, around),
                    Place::Before => !phrase.is_panel_apart(self.field),
                    Place::Above => self.is_headed_by(phrase, around),
                    Place::Inside => {
                        (self.field.takes_text() || self.field.is_toggle()) && !around.has_other_field(self.field)
                    }
                };
                is_its_own.then_some(phrase)
            })
        })
    }

    /// A box has its words after it, unless its line runs caption, box, caption, box.
    fn is_captioned_after(&self, mut words: Phrase<'a>, gap: f32, around: Node) -> bool {
        if self.nearest(Place::Before, self.field.rect, around).is_none() {
            return true;
        } else if words.ends_in_colon() || words.text().starts_with('(') || gap > CLOSE {
            return false;
        }
        // Cells keep their contents apart however wide they are, and hold one thing each.
        let is_in_cells = words.first().upwards().take_while(|node| !node.holds(self.field)).any(is_cell);
        for _ in &self.fields {
            let next = self.nearest_field(Place::After, words.rect, around);
            let Some((next, _)) = next.filter(|(next, gap)| (is_in_cells || *gap <= CLOSE) && next.is_toggle()) else {
                break;
            };
            match self.nearest(Place::After, next.rect, around) {
                Some((following, _)) if !following.text().starts_with('(') => words = following,
                _ => return false,
            }
        }
        let has_value = self.nearest(Place::After, words.rect, around).is_some()
            || self.nearest_field(Place::After, words.rect, around).is_some();
        !(is_in_cells && has_value)
    }

    /// Words over a field may be another's caption or note, the heading of a section, or the caption of an empty value.
    fn is_headed_by(&self, words: Phrase<'a>, around: Node) -> bool {
        let (field, own, its) =
            (self.field, self.field.as_read(self.field.with_prefix()), self.field.as_read(words.rect));
        let is_aligned =
            (own.left - its.left).abs() < field.lines(CLOSE) || own.overlap_across(its) >= its.width() - 1.0;
        let heads_its_line = self.nearest_field(Place::After, words.rect, around).is_some_and(|it| it.1 < CLOSE);
        let home = words.first().ancestors().find(|node| node.fields().next().is_some()).filter(|it| !it.holds(field));
        let is_note = home.is_some_and(|home| home.fields().any(|other| other.rect.is_above(words.rect)));
        let is_heading =
            words.first().nearest(Role::Heading).is_some_and(|heading| heading.level.is_some_and(|it| it < 3));
        // Where a box begins with a field and ends with such words, each caption is under its field.
        let (first, last) = (around.worded_phrases().next(), around.worded_phrases().next_back());
        let are_under = first.zip(last).is_some_and(|(first, last)| {
            around.fields().next().is_some_and(|it| it.rect.is_above(first.rect))
                && last.font() == words.font()
                && first.font() == words.font()
                && around.fields().all(|it| it.rect.is_above(last.rect))
        });
        is_aligned
            && !heads_its_line
            && !is_note
            && !are_under
            && !(field.names_itself() && (is_heading || words.has_empty_value()))
    }
}

impl<'a> Node<'a> {
    /// The words next to a field that has no label on show.
    pub(in crate::screen) fn caption(self) -> Option<Phrase<'a>> {
        let has_own_words = self.is_a(Kind::RadioButton) && self.worded_phrases().next().is_some();
        (!has_own_words && self.shown_labels().next().is_none()).then(|| Surroundings::of(self).caption()).flatten()
    }

    /// Its place, with that of a prefix such as a currency.
    fn with_prefix(self) -> Rect {
        let before = self.previous_sibling().and_then(|node| node.phrases().next_back());
        let prefix = before.filter(|words| words.rect.is_on_line_of(self.rect) && words.is_prefix());
        prefix.map_or(self.rect, |prefix| self.rect.with(prefix.rect))
    }

    fn names_itself(self) -> bool {
        self.state().is_some_and(|it| it.prompt.is_some()) || !self.names.is_empty()
    }

    /// Whether it is in a field's frame, where a list shows its value and a box its chips.
    fn is_value_of(self, field: Self) -> bool {
        let frame = field.frame();
        let is_chip = |node: Self| {
            let has_cross = || node.rect.is_on_line_of(field.rect) && node.descendants().any(Node::is_cross);
            if frame.holds(node) {
                node.has(Marking::Filled) || has_cross()
            } else {
                node.has(Marking::Filled) && has_cross()
            }
        };
        let mut own = self.ancestors().take_while(|node| !node.holds(field) && !node.is_large());
        (field.is_a(Kind::List) && frame.holds(self)) || (field.takes_text() && own.any(is_chip))
    }
}

impl<'a> Phrase<'a> {
    /// A currency or the start of an address stands before a field, and after that field's caption.
    fn is_prefix(self) -> bool {
        PREFIX.is_match(self.text())
    }

    /// Words in a panel of their own do not name a field outside it that has a name already.
    fn is_panel_apart(self, field: Node) -> bool {
        let is_panel = |node: Node| node.has_border() && !is_cell(node) && node.rect.height() > node.lines(CLOSE);
        field.names_itself() && self.first().ancestors().take_while(|node| !node.holds(field)).any(is_panel)
    }

    fn may_caption(self, field: Node) -> bool {
        let words = self.first();
        let is_other = |node: Node| {
            !node.holds(field)
                && (node.is_field() || matches!(node.kind(), Some(Kind::Button | Kind::Option | Kind::Tab)))
        };
        has_words(self.text())
            && !self.is_prefix()
            && self.text().len() <= LONGEST_CAPTION
            && (!words.ancestors().any(is_other) || self.box_under_button().is_some_and(|it| it.holds(field)))
            && !words.labelled().any(|other| other.holds_value() && !other.holds(field) && !field.holds(other))
            && (words.nearest(Role::Label).is_some() || !words.is_value_of(field))
    }

    /// The fields and frames that it names.
    pub(in crate::screen) fn captioned(self) -> Vec<(Node<'a>, Distance)> {
        // An editor's Bold and Italic are a group of choices too.
        let is_field = |node: &Node| {
            node.holds_value() && !(node.is_a(Kind::Group) && node.all().any(|it| it.has(Marking::Toolbar)))
        };
        let is_in_line = |field: &Node| {
            field.rect.overlap_down(self.rect) > 0.0 || field.with_prefix().overlap_across(self.rect) > 0.0
        };
        let near = self.first().neighbourhood().filter(is_field).filter(is_in_line);
        let mut fields: Vec<_> =
            near.filter(|field| field.caption() == Some(self)).map(|it| (it, Distance::Next)).collect();
        let later = self.later_fields(&fields);
        for (at, field) in later.into_iter().enumerate() {
            let has_own_words = field.is_toggle() && field.worded_phrases().next().is_some();
            let is_free = !has_own_words && field.shown_labels().all(|label| label.holds(self.first()));
            if is_free && !fields.iter().any(|(known, _)| *known == field) && (at == 0 || !field.is_toggle()) {
                let distance = match at {
                    0 => Distance::Far,
                    _ if fields.first().is_some_and(|(first, _)| self.heads_row_of_matrix(*first, field)) => {
                        fields[0].1
                    }
                    _ => Distance::Follower,
                };
                fields.push((field, distance));
            }
        }
        fields
    }

    /// The radio buttons that answer this question: their group or, where no markup groups them, the first.
    pub(in crate::screen) fn radio_after(self) -> Option<Node<'a>> {
        let mut later = self.last().neighbourhood().filter(|node| node.position() > self.last().position());
        let is_other_words =
            |node: Node| node.begun_phrase().is_some_and(|it| has_words(it.text())) && node.labelled().next().is_none();
        let next = later.find(|node| node.is_field() || is_other_words(*node))?;
        let is_own_label = self.first().labelled().any(Node::is_toggle)
            || self.captioned().iter().any(|(it, _)| it.is_toggle() && it.position() < self.first().position());
        let group = next.ancestors().take_while(|node| !node.holds(self.first())).find(|node| node.is_a(Kind::Group));
        let is_near = next.rect.top - self.rect.bottom < next.lines(TALLEST_SETTING) && !next.rect.is_above(self.rect);
        let is_free = is_near && group.is_none_or(|group| group.shown_labels().all(|label| label.holds(self.first())));
        (next.is_a(Kind::RadioButton) && !self.first().is_in_control() && !is_own_label && is_free)
            .then_some(group.unwrap_or(next))
    }
}
