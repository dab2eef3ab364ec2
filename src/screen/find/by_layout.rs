//! The fields, cells and values that nothing ties to the label but the layout.

use super::Want;
use super::candidates::Search;
use super::matching::{Form, Match, Suit};
use crate::journal::ResolutionMethod as Way;
use crate::screen::caption::Distance;
use crate::screen::label::{Fit, Label, Wanted, has_words};
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking, Role};
use crate::screen::table::{GridColumn, is_cell};
use crate::screen::value::{Value, are_struck_out};
use crate::screen::words::{APPLY, SEARCH};

/// The tallest box that is one line of a form, and the widest gap between a header and its filter. In lines.
pub(super) const TALLEST_LINE: f32 = 5.0;
const FURTHEST_FILTER: f32 = 2.25;
/// A look-up may also have an arrow and a magnifier.
const MOST_ICONS: usize = 3;

fn second(each: Match) -> Match {
    Match { suit: Suit::Second, ..each }
}

fn far(each: Match) -> Match {
    Match { distance: Distance::Far, ..each }
}

fn only<T>(mut things: impl Iterator<Item = T>) -> Option<T> {
    things.next().filter(|_| things.next().is_none())
}

impl<'a> Search<'a, '_> {
    pub(super) fn fields_by_layout(&self) -> Vec<Match<'a>> {
        let mut found = Vec::new();
        // A row hint leaves few fields, and the words may be in each of thousands of rows.
        let is_near = |caption: &Phrase<'a>| self.scope.records.is_none() || self.scope.holds(caption.first());
        for caption in
            self.phrases.iter().map(|(phrase, _)| *phrase).filter(is_near).filter(|it| (self.is_usable)(it.first()))
        {
            let fields = caption
                .captioned()
                .into_iter()
                .filter_map(|(field, distance)| Some(Match { distance, ..self.captioned(field, caption)? }));
            found.extend(fields);
            let radio = caption.radio_after().and_then(|radio| self.captioned(radio, caption));
            let form_of = |node: Node| if node.is_toggle() { Form::Choices } else { Form::Whole };
            found.extend(radio.map(|each| second(Match { form: form_of(each.node), ..each })));
        }
        found.extend(self.fields_of_columns());
        found.extend(self.boxes_of_rows().into_iter().chain(self.fields_of_tabs()).map(second).map(far));
        // A rich text editor may be a whole frame, whose caption is in the document round it.
        let editor = self.screen.root().children().next().filter(|body| self.query.names_frame && body.takes_text());
        found.extend(editor.and_then(|body| self.named(body, Way::Adjacent, &self.wanted.label)));
        found
    }

    /// Each column that the label names, with that name.
    fn columns(&self) -> impl Iterator<Item = (&'a GridColumn, &'a Label)> {
        self.screen.columns().iter().filter_map(|column| {
            let names = column.names.iter().filter_map(|name| Some((self.wanted.fit(name)?, name)));
            Some((column, names.min_by_key(|(fit, _)| *fit)?.1))
        })
    }

    /// Those in its cells, and a filter in the table's head, over or under its name.
    fn fields_of_columns(&self) -> Vec<Match<'a>> {
        let mut found = Vec::new();
        for (column, name) in self.columns() {
            let nodes = |positions: &'a [usize]| positions.iter().map(|at| self.screen.node(*at));
            let in_cells = nodes(&column.cells).flat_map(Node::all).filter(|node| node.holds_value());
            let is_own = |field: &Node| field.column().is_some_and(|(_, own)| std::ptr::eq(own, column));
            let head =
                nodes(&column.header_rows).next().and_then(|row| row.nearest(Role::Table).or(row.nearest(Role::Grid)));
            let is_filter = |field: &Node<'a>| {
                let is_in_head =
                    field.is_in_header() || (field.upwards().any(is_cell) && field.rect.is_above(column.rect));
                is_in_head
                    && !field.is_toggle()
                    && field.rect.overlap_across(column.rect) > field.rect.width() / 2.0
                    && -field.rect.overlap_down(column.rect) < field.lines(FURTHEST_FILTER)
                    && field.shown_labels().next().is_none()
            };
            let around = head.filter(|_| self.scope.records.is_none()).map(|head| head.parent().unwrap_or(head));
            let filters = around.into_iter().flat_map(Node::fields).filter(is_filter);
            let named = |field| self.named(field, Way::Adjacent, name);
            found.extend(in_cells.filter(is_own).filter_map(named).chain(filters.filter_map(named).map(far)));
        }
        found
    }

    /// The checkbox that selects a row is named by any cell of that row.
    fn boxes_of_rows(&self) -> Vec<Match<'a>> {
        if self.query.want != Want::Toggle || self.phrases.is_empty() {
            return Vec::new();
        }
        let selects = |toggle: &Node<'a>| toggle.selects_row();
        let (mut found, label) = (Vec::new(), Wanted::whole(&self.query.label));
        for record in self.screen.records_with(std::slice::from_ref(&self.query.label)) {
            let (row, key) = (record.parts[0], record.keys[0]);
            let is_first =
                record.parts.iter().find_map(|it| it.worded_phrases().next()).is_some_and(|it| it.first() == key);
            let is_marked = key.upwards().any(|it| it.is_a(Kind::Link) || it.is(Role::Header) || it.has(Marking::Term));
            // A status or an amount is no name for a row, unless it tells that row from several others.
            if is_first || is_marked || row.parent().is_some_and(|list| list.children().nth(2).is_some()) {
                let toggles = record.parts.iter().flat_map(|part| part.descendants()).filter(selects);
                let own = toggles.filter(|toggle| record.holds(*toggle, &label));
                found.extend(own.filter_map(|toggle| self.named(toggle, Way::Adjacent, &self.wanted.label)));
            }
        }
        found
    }

    /// The only field on the open tab goes by the tab's name.
    fn fields_of_tabs(&self) -> Vec<Match<'a>> {
        let tabs =
            self.by_name(|node| node.is_a(Kind::Tab)).filter(|_| matches!(self.query.want, Want::Fill | Want::Read));
        let found = tabs.filter_map(|tab| {
            let field = only(self.screen.with_id(tab.node.opens?)?.fields())?;
            (field.takes_text() && field.shown_labels().next().is_none()).then_some(Match {
                node: field,
                way: Way::Adjacent,
                ..tab
            })
        });
        found.collect()
    }

    /// A cell or a value that holds one control stands for that control.
    fn or_its_control(&self, each: Match<'a>) -> Match<'a> {
        let control = match self.query.want {
            _ if each.node.holds_value() => Some(each.node),
            Want::Read | Want::Fill | Want::Choose => only(each.node.fields()),
            _ => only(each.node.outermost(Node::is_declared_control)),
        };
        control.map_or(each, |node| Match { node, form: Form::Whole, ..each })
    }

    fn cells(&self) -> Vec<Match<'a>> {
        let cells = self.columns().flat_map(|(column, name)| {
            let cells = column.cells.iter().map(|at| self.screen.node(*at)).filter(|cell| self.admits(*cell));
            cells.filter_map(|cell| self.named(cell, Way::Adjacent, name))
        });
        let mut cells: Vec<_> = cells.collect();
        if cells.is_empty() {
            let records =
                self.scope.records.iter().flatten().flat_map(|record| &record.parts).filter(|it| !it.is_row_of_grid());
            let pairs = records.flat_map(|record| self.phrases.iter().map(move |(heading, _)| (*heading, *record)));
            cells.extend(
                pairs.filter_map(|(heading, record)| {
                    self.named(heading.cell_in(record)?, Way::Adjacent, heading.name())
                }),
            );
        }
        cells.into_iter().map(|each| second(Match { form: Form::Cell, ..each })).collect()
    }

    pub(super) fn cells_of_rows(&self) -> Vec<Match<'a>> {
        let cells = if self.scope.records.is_some() { self.cells() } else { Vec::new() };
        cells.into_iter().map(|cell| self.or_its_control(cell)).collect()
    }

    /// What was typed in a search field proves nothing of the results, so their column is its rival.
    pub(super) fn column_cells(&self, first: Option<&Match<'a>>) -> Vec<Match<'a>> {
        let is_button = |node: &Node| node.is_a(Kind::Button) && has_words(&node.shown_text());
        let searches = |button: Node| [&SEARCH, &APPLY].into_iter().any(|words| words.are_in(&button.shown_text()));
        let is_filter = |field: Node<'a>| {
            let form = field.ancestors().find(|node| node.descendants().any(|it| is_button(&it)));
            let is_bar =
                |form: Node| !form.all().any(Node::is_in_header) && form.descendants().filter(is_button).any(searches);
            // A look-up's dialog has no results of the scenario's.
            field.is_field()
                && !field.is_in(Marking::Dialog)
                && (field.is_in(Marking::Search) || field.is_in_header() || form.is_some_and(is_bar))
        };
        let suit = if first.is_some_and(|first| is_filter(first.node)) { Suit::Best } else { Suit::Text };
        self.cells().into_iter().map(|cell| Match { suit, ..self.or_its_control(cell) }).collect()
    }

    /// Each caption that says the label, with its value.
    fn captioned_values(&self) -> impl Iterator<Item = Match<'a>> {
        let is_caption = |caption: &Phrase| {
            let words = caption.first();
            !words.is_in_header() && (words.column().is_none() || words.nearest(Role::Label).is_some())
        };
        self.admitted_phrases().filter(is_caption).filter_map(|caption| {
            let value = match caption.first().is_in_control() {
                true => Value::Piece(caption.value_under_button().or_else(|| caption.count_before())?),
                false => caption.value()?,
            };
            let (node, form) = match value {
                Value::Piece(node) => (node, Form::Whole),
                Value::Words(words) => (words.first(), Form::Words(words)),
                Value::List(first, last) => (first.first(), Form::List(first, last)),
                Value::Blank => (caption.first(), Form::Blank),
            };
            Some(Match { form, ..self.captioned(node, caption)? })
        })
    }

    /// Any words have something after them, so a value rivals a field only under words that look like a caption.
    pub(super) fn values(&self, first: Option<&Match<'a>>) -> Vec<Match<'a>> {
        let is_title = |words: Node| {
            words.nearest(Role::Heading).is_some()
                || words.pressable_around().is_some()
                || [Marking::Navigation, Marking::Menu].into_iter().any(|mark| words.is_in(mark))
        };
        let suit_of = |value: &Match<'a>, caption: Phrase<'a>| {
            let text = if value.form == Form::Blank { String::new() } else { value.node.shown_text() };
            let is_plain = (has_words(&text) || text.starts_with(['-', '–', '—']) || caption.is_marked(Marking::Term))
                && !value.node.all().any(Node::is_field)
                && !value.node.is_large()
                && (text.contains(',') || value.node.outermost(Node::is_declared_control).nth(2).is_none());
            let is_of_first = |first: &Match<'a>| {
                first.caption == Some(caption)
                    || first.node.shares_line(caption.first())
                    || first.node.shown_labels().any(|label| label.holds(caption.first()))
            };
            let is_rival = first.is_none_or(|first| is_plain && !is_of_first(first));
            if is_rival && (!is_title(caption.first()) || caption.box_under_button().is_some()) {
                Suit::Best
            } else {
                Suit::Text
            }
        };
        let beside = self.captioned_values().filter_map(|each| {
            let suit = suit_of(&each, each.caption?);
            Some(Match { suit, ..if each.form == Form::Whole { self.or_its_control(each) } else { each } })
        });
        // `Status: Open`, all in one piece of text.
        let longer = self.screen.root().phrases().filter(|it| self.wanted.is_partial || self.wanted.begins(it.name()));
        let after_colon = longer.filter_map(|phrase| {
            let (words, (caption, value)) = (phrase.first(), phrase.text().split_once(": ")?);
            // Where a line has further pairs, it is not certain where the first value ends.
            if value.split_once(": ").is_some_and(|(before, _)| before.contains(['|', '·', '•', ';'])) {
                return None;
            }
            let is_other =
                words.is_in_control() || words.upwards().any(|it| it.is(Role::Heading) || it.is(Role::Label));
            let suit = if is_other { Suit::Text } else { Suit::Best };
            Some(Match {
                form: Form::AfterColon(phrase),
                suit,
                ..self.named(words, Way::Adjacent, &Label::new(caption))?
            })
        });
        let mut found: Vec<_> = beside.chain(after_colon).collect();
        if found.iter().any(|each| each.suit == Suit::Best && each.fit == Fit::SameCase) {
            found.retain(|each| each.suit == Suit::Best);
        }
        // A value that is struck out cannot be read, and is still a rival to another.
        let is_struck =
            |each: &Match| each.caption.and_then(Phrase::value).is_some_and(|it| are_struck_out(it.pieces()));
        if first.is_none() && found.iter().all(is_struck) { Vec::new() } else { found }
    }

    pub(super) fn stand_ins(&self) -> Vec<Match<'a>> {
        let in_places =
            |find: fn(Node<'a>, &Match<'a>) -> Option<(Node<'a>, Form<'a>)>, places: Vec<Match<'a>>| -> Vec<_> {
                let whole = places.into_iter().filter(|place| matches!(place.form, Form::Whole | Form::Cell));
                whole
                    .filter_map(|place| find(place.node, &place).map(|(node, form)| Match { node, form, ..place }))
                    .collect()
            };
        let values = || self.captioned_values().collect::<Vec<_>>();
        let found = match self.query.want {
            Want::Toggle => {
                let cells = if self.scope.records.is_some() { self.cells() } else { Vec::new() };
                let ticks = in_places(picture_of_tick, if cells.is_empty() { values() } else { cells });
                self.by_name(|node| node.has(Marking::Pressed)).chain(ticks).collect()
            }
            Want::File => return in_places(file_button, values()),
            Want::Choose => {
                [in_places(drop_down, values()), in_places(cross, values()), self.lists_by_prompt()].concat()
            }
            _ => in_places(cross, values()),
        };
        found.into_iter().map(second).collect()
    }

    /// A list with no name but what it says.
    fn lists_by_prompt(&self) -> Vec<Match<'a>> {
        let prompts = self.screen.root().all().filter_map(|list| Some((list, &list.state()?.asks)));
        let asking = prompts.flat_map(|(list, asks)| {
            asks.iter().filter_map(move |it| self.named(list, Way::Placeholder, &Label::new(it)))
        });
        let saying = self.admitted_phrases().filter_map(|phrase| {
            let is_opener =
                |node: &Node| node.is_control() || node.fields().any(|it| it.is_a(Kind::List) && it.frame() == *node);
            let opener = phrase.first().upwards().take_while(|it| !it.is_large()).find(is_opener)?;
            let is_list = opener.worded_phrases().all(|it| it.overlaps(phrase))
                && (!opener.is_control() || opener.all().any(Node::drops_down));
            let list = opener.all().find(|part| part.is_a(Kind::List)).unwrap_or(opener);
            self.named(list, Way::Placeholder, phrase.name()).filter(|_| is_list)
        });
        asking.chain(saying).collect()
    }
}

fn picture_of_tick<'a>(place: Node<'a>, _: &Match) -> Option<(Node<'a>, Form<'a>)> {
    Some((place.all().find(|node| node.has(Marking::Tick)).filter(|_| !place.is_large())?, Form::Whole))
}

/// A drop-down with no role. Something must say that it is one, or any button beside the caption would be pressed.
fn drop_down<'a>(place: Node<'a>, _: &Match) -> Option<(Node<'a>, Form<'a>)> {
    let opener =
        place.all().find(|part| part.is_pressable() || part.has(Marking::Focusable)).filter(|_| !place.is_large())?;
    let is_own = |node: &Node| {
        place.holds(*node)
            || (node.rect.width() < opener.rect.width() + node.lines(0.5) && node.shown_text() == opener.shown_text())
    };
    opener.all().chain(opener.ancestors().take_while(is_own)).any(Node::drops_down).then_some((opener, Form::Whole))
}

/// A look-up that is filled shows its record and a cross. A "Delete" beside a plain value deletes a record, so the value
/// must be drawn or labelled as a field.
fn cross<'a>(place: Node<'a>, value: &Match) -> Option<(Node<'a>, Form<'a>)> {
    let is_line =
        !place.is_large() && place.rect.height() <= place.lines(TALLEST_LINE) && place.nearest(Role::Heading).is_none();
    let cross = only(place.outermost(Node::is_cross)).filter(|_| is_line && !place.all().any(Node::is_field))?;
    // A toolbar has a Delete too, among its other buttons.
    let has_record =
        place.worded_phrases().any(|it| !it.is_count()) && place.outermost(Node::is_icon).nth(MOST_ICONS).is_none();
    let is_framed = cross.ancestors().take_while(|node| place.holds(*node)).any(Node::has_border);
    let is_labelled = value.caption.is_some_and(|caption| caption.first().nearest(Role::Label).is_some());
    (has_record && (is_framed || is_labelled)).then_some((cross, Form::Cross))
}

/// The button that stands for a hidden file field, under the field's label.
fn file_button<'a>(place: Node<'a>, value: &Match<'a>) -> Option<(Node<'a>, Form<'a>)> {
    let label = value.caption?.first().nearest(Role::Label)?;
    let item = Some(label.common_ancestor(place)).filter(|it| it.fields().next().is_none()).unwrap_or(place);
    let is_for_file =
        !item.is_large() && item.all().any(|it| it.has(Marking::HidesFileField)) && item.fields().next().is_none();
    let buttons = item.descendants().filter(|node| node.is_a(Kind::Button) && !label.holds(*node));
    only(buttons).filter(|_| is_for_file).map(|button| (button, Form::Whole))
}

impl Node<'_> {
    /// Whether a field and something else are on one line of a form.
    pub(super) fn shares_line(self, other: Self) -> bool {
        self.is_field()
            && self.rect.is_on_line_of(other.rect)
            && self.common_ancestor(other).rect.height() < self.lines(TALLEST_LINE)
    }
}
