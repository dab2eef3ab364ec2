//! The controls that are kept with each step, by which two runs are compared.

use std::collections::HashMap;

use super::Screen;
use super::label::{as_label, has_words};
use super::node::Node;
use super::pattern::{Words, words};
use super::snapshot::{ElementId, Kind, Marking, Rect, Role};
use super::table::is_cell;
use super::words::is_prompt;
use crate::journal::screen::ScreenControl;
use crate::syntax::text::tidy;

/// A longer text is left out whole, since the start of a secret could not be masked.
const LONGEST_TEXT: usize = 120;
static REQUIRED: Words = words(r"^[*＊∗✱]|([*＊∗✱]|\(required\))[\s:：]*$");
static RECORD_ID: Words = words("^(-?[0-9]+|[0-9a-f-]{16,})$");

pub(crate) struct Kept {
    pub id: ElementId,
    /// With the value that it has now.
    pub control: ScreenControl,
    pub place: [i32; 4],
    /// It has the keyboard, or has just been typed in.
    pub is_in_use: bool,
}

/// Whether choices are stored by the numbers of records. Some frameworks number any list from 0, which tells nothing.
fn are_records<'a>(choices: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> bool {
    let is_numbered = |(value, label): &(&str, &str)| {
        let number = label.split(' ').next().and_then(|it| it.parse::<f64>().ok());
        RECORD_ID.are_in(value) && (number.is_none() || number != value.parse().ok())
    };
    let is_counted = |(at, (value, _)): (usize, (&str, &str))| value == at.to_string();
    !choices.clone().enumerate().all(is_counted) && !choices.filter(is_numbered).enumerate().all(is_counted)
}

fn place_of(rect: Rect) -> [i32; 4] {
    [rect.left, rect.top, rect.width(), rect.height()].map(|length| length as i32)
}

impl<'a> Node<'a> {
    /// It comes and goes by itself.
    fn is_passing(self) -> bool {
        [Marking::Notice, Marking::Feed, Marking::Tooltip].into_iter().any(|mark| self.has(mark))
            || self.is_a(Kind::Option)
            || (self.has(Marking::Toast) && !self.is_large())
            || (self.is(Role::Table) && self.has(Marking::Floats) && self.is_calendar())
    }

    /// Some applications draw their main menu as a table, with a row for each entry.
    fn is_row_of_menu(self) -> bool {
        let table = self.ancestors().find(|it| it.is(Role::Table) || it.is(Role::Grid));
        let is_menu = |it: Self| it.has(Marking::Navigation) || it.has(Marking::Menu);
        self.is(Role::Row)
            && !self.has(Marking::InHead)
            && table.is_some_and(|it| it.has(Marking::Layout) && it.upwards().any(is_menu))
    }

    /// Also a row of a list with no headers: one of several with three cells or more, and no labels.
    fn is_row_of_records(self) -> bool {
        let cells = |row: Self| row.outermost(is_cell).count();
        let is_plain = |row: Self| {
            cells(row) > 2 && !row.descendants().any(|it| it.is_field() || it.is(Role::Label) || it.is(Role::Table))
        };
        let repeats = || {
            self.parent().is_some_and(|list| {
                list.children().take(3).filter(|row| is_plain(*row) && cells(*row) == cells(self)).count() == 3
            })
        };
        self.is_row_of_grid()
            || (self.is(Role::Row) && (self.is_in_header() || self.nearest(Role::Grid).is_some() || repeats()))
    }

    /// A link to one record, a tick for one, or a way through pages of them.
    fn stands_for_record(self, sets: &HashMap<&str, Vec<&str>>) -> bool {
        match self.state().and_then(|it| it.set.as_ref()).and_then(|(name, _)| sets.get_key_value(name.as_str())) {
            Some((name, values)) => {
                let is_yes_or_no = values.iter().all(|value| matches!(*value, "0" | "1"));
                (name.ends_with("[]") || !is_yes_or_no) && are_records(values.iter().map(|value| (*value, "")))
            }
            None => {
                self.has(Marking::LeadsToRecord)
                    || self.upwards().take(5).any(|it| it.has(Marking::Pager) || it.has(Marking::Trail))
            }
        }
    }

    /// Whether its words may be a record's name: a link in the page's text, a tab that can be closed, or a list's item.
    fn may_name_record(self) -> bool {
        let is_bar = |it: Self| {
            [Marking::Navigation, Marking::Menu, Marking::Toolbar, Marking::Tabs].into_iter().any(|mark| it.has(mark))
        };
        let is_command = || self.upwards().any(is_bar) || self.upwards().take(4).any(|it| it.has(Marking::Commands));
        match self.kind() {
            Some(Kind::Tab) => {
                let tab = self.upwards().find(|it| it.has(Marking::Item)).unwrap_or(self);
                tab.descendants().any(|it| it != self && (it.is_a(Kind::Button) || it.has(Marking::Removes)))
            }
            _ if self.has(Marking::TreeItem) || self.is_in(Marking::Article) => true,
            Some(Kind::Link) => !is_command() || self.nearest(Role::Row).is_some(),
            kind => kind == Some(Kind::Button) && self.is_in(Marking::Item) && !is_command(),
        }
    }

    /// A field that cannot be changed is often only its label and some text.
    fn captions_plain_value(self) -> bool {
        let is_caption = self.is(Role::Label) || (self.has(Marking::Term) && !is_cell(self));
        let value = || {
            self.labelled()
                .next()
                .or_else(|| self.upwards().take(2).find_map(|it| it.later_siblings().find(|it| it.text.is_none())))
        };
        is_caption
            && !self.is_in_control()
            && value().is_some_and(|value| {
                !value.is(Role::Label) && !value.all().any(|it| it.is_declared_control() || it.holds_value())
            })
    }

    /// Its kind and its name, if it is a control of its own.
    fn as_listed(self) -> Option<(String, String)> {
        let is_listed = match self.kind() {
            Some(Kind::Group) => !self.has(Marking::Section) && !self.has(Marking::Subgroup),
            kind => kind.is_some_and(|kind| kind != Kind::Text),
        };
        match () {
            () if self.is_row_of_menu() => Some((Kind::MenuEntry.to_string(), self.shown_text())),
            () if is_listed => {
                let declared = self.own_names().iter().map(|name| &name.label).find(|name| has_words(&name.text));
                let others = || {
                    self.caption()
                        .filter(|_| self.holds_value())
                        .map(|it| it.text().to_owned())
                        .or(self.tips.first().cloned())
                };
                Some((self.kind()?.to_string(), declared.map(|name| name.text.clone()).or_else(others)?))
            }
            () => self.captions_plain_value().then(|| (Kind::Value.to_string(), self.shown_text())),
        }
    }

    fn described(self, kind: String, name: &str) -> Option<ScreenControl> {
        let has_secret = self.all().any(|it| it.has(Marking::Secret) && it.value().is_none());
        let section = self.marked_title().filter(|title| title.chars().count() <= LONGEST_TEXT);
        let control = ScreenControl {
            label: as_label(name),
            read_only: kind == "value",
            kind,
            section,
            ..ScreenControl::default()
        };
        (has_words(name) && name.chars().count() <= LONGEST_TEXT && !has_secret).then_some(control)
    }

    fn with_state(self, mut control: ScreenControl, name: &str) -> ScreenControl {
        let Some(state) = self.state().filter(|it| self.holds_value() && it.kind != Kind::Value) else {
            return control;
        };
        let is_starred = |label: Self| {
            let around = label.parent().filter(|it| {
                !it.is_large() && !it.descendants().any(|it| it != label && (it.is_field() || it.is(Role::Label)))
            });
            REQUIRED.are_in(&around.unwrap_or(label).shown_text())
        };
        control.required = state.is_required || REQUIRED.are_in(name) || self.shown_labels().any(is_starred);
        (control.read_only, control.disabled) = (state.is_read_only, state.is_disabled);
        control.value = match self.shown_value() {
            // What nobody can change is no default, and is where an application shows a key that it has made.
            _ if state.is_read_only
                || state.is_disabled
                || is_prompt(state.is_blank_offered, self.value().unwrap_or_default()) =>
            {
                String::new()
            }
            Some(value) if value.chars().count() > LONGEST_TEXT || self.has(Marking::Secret) => "…".to_owned(),
            Some(value) => value.trim().to_owned(),
            None => self.outermost(Node::is_chosen).map(Node::name_of_field).collect::<Vec<_>>().join(", "),
        };
        control.lists_records =
            are_records(state.choices.iter().map(|(value, label)| (value.as_str(), label.as_str())));
        let labels = state.choices.iter().filter(|_| !control.lists_records).map(|(_, label)| tidy(label));
        control.options = labels.filter(|label| (1..=LONGEST_TEXT).contains(&label.chars().count())).collect();
        control
    }
}

impl Screen {
    /// In the order of the markup. A table of records gives only its headers.
    pub(crate) fn kept_controls(&self, at_most: usize) -> Vec<Kept> {
        let mut sets = HashMap::<_, Vec<_>>::new();
        for (name, value) in self.root().all().filter_map(|node| node.state()?.set.as_ref()) {
            sets.entry(name.as_str()).or_default().push(value.as_str());
        }
        let (mut kept, mut at) = (Vec::new(), 1);
        while at < self.root().end() && kept.len() < at_most {
            let node = self.node(at);
            let is_menu = node.is_row_of_menu();
            let is_apart = !is_menu && (node.is_passing() || node.is_row_of_records());
            at = if is_apart || is_menu { node.end() } else { at + 1 };
            if node.is_behind || node.text.is_some() {
                continue;
            }
            let columns = self
                .columns()
                .iter()
                .filter(|it| it.header_rows.first() == Some(&node.position()) && !node.is_passing());
            kept.extend(columns.filter_map(|column| {
                let name = column.names.iter().find(|name| has_words(&name.text))?;
                Some(Kept {
                    id: node.id,
                    control: node.described("column".to_owned(), &name.text)?,
                    place: place_of(column.rect),
                    is_in_use: false,
                })
            }));
            let listed = (!is_apart).then(|| node.as_listed()).flatten().filter(|_| !node.stands_for_record(&sets));
            kept.extend(listed.and_then(|(kind, name)| {
                let is_in_use =
                    self.focused().is_some_and(|it| node.holds(it)) || node.state().is_some_and(|it| it.is_edited);
                let control = ScreenControl { may_be_data: node.may_name_record(), ..node.described(kind, &name)? };
                Some(Kept {
                    id: node.id,
                    control: node.with_state(control, &name),
                    place: place_of(node.rect),
                    is_in_use,
                })
            }));
        }
        kept
    }

    /// The width and the height of its window.
    pub(crate) fn size(&self) -> (u32, u32) {
        (self.root().rect.width() as u32, self.root().rect.height() as u32)
    }
}
