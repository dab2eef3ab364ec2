//! The fields and texts whose name says that they hold a secret.

use super::Screen;
use super::label::Wanted;
use super::node::Node;
use super::pattern::{Words, words};
use super::phrase::Phrase;
use super::snapshot::{ElementId, Kind, Marking, Role};
use super::table::is_cell;
use super::value::Value;
use crate::workspace::secret::{is_secret_name, looks_made_up, may_name_secret};

const LONGEST_NAME: usize = 80;
const NAME_ENDS: [char; 3] = [':', '：', '='];
static ONE_WORD: Words = words(r"^\S{4,}$");

fn words_of<'a>(node: Node<'a>) -> &'a str {
    node.piece().text.as_ref().map_or("", |text| &text.words)
}

fn is_made_up(text: &Node) -> bool {
    looks_made_up(words_of(*text))
}

impl<'a> Phrase<'a> {
    fn texts_of_value(self) -> Vec<Node<'a>> {
        self.value().into_iter().flat_map(Value::pieces).collect()
    }
}

impl<'a> Node<'a> {
    /// The pieces under this text, if it is in a table's first row. Without headers, only odd words there are taken.
    fn cells_under(self) -> Vec<Self> {
        let is_over = |column: &&super::table::GridColumn| {
            column.header_rows.iter().any(|row| self.screen.node(*row).holds(self))
                && column.rect.overlap_across(self.rect) > 0.0
        };
        let cells = self.screen.columns().iter().filter(is_over).flat_map(|column| &column.cells);
        let cell = self.upwards().find(|it| is_cell(*it)).filter(|cell| cell.says_only(self));
        let later = cell.zip(self.nearest(Role::Table)).into_iter().flat_map(|(cell, table)| {
            table.descendants().filter(move |it| {
                cell.rect.drop_to(it.rect).is_some()
                    && table.phrases().next().is_some_and(|first| first.rect.is_on_line_of(self.rect))
            })
        });
        cells.flat_map(|at| self.screen.node(*at).all()).chain(later.filter(is_made_up)).collect()
    }

    /// The texts that this text is the name of.
    fn texts_named(self) -> Vec<Self> {
        let (label, under) = (self.nearest(Role::Label), self.cells_under());
        let is_of_control =
            self.labelled().any(Node::holds_value) || (label.is_none() && self.pressable_around().is_some());
        let phrase = self.phrases().next().filter(|_| !is_of_control && !self.is_in_header());
        let mut beside = phrase.map(Phrase::texts_of_value).unwrap_or_default();
        // Other text may head a paragraph, start a message or stand in a menu. A secret is seldom more than one word.
        let is_caption = self.upwards().any(|it| it.is(Role::Label) || it.is(Role::Header) || it.has(Marking::Term));
        if !is_caption || beside.iter().any(|it| it.is_field()) {
            let is_one_word =
                |text: &Self| ONE_WORD.is_match(words_of(*text)) && !text.upwards().any(|it| it.is_a(Kind::Link));
            beside = Vec::from_iter(beside.into_iter().find(|it| it.text.is_some()).filter(is_one_word));
        }
        let is_prose =
            |text: &Self| is_made_up(text) || !text.upwards().any(|it| it.is_a(Kind::Button) || it.is(Role::Label));
        let results = self.labelled().filter(|it| it.is_a(Kind::Value)).flat_map(Node::all);
        let in_label =
            label.filter(|_| !is_of_control).into_iter().flat_map(Node::all).filter(|it| *it != self && is_made_up(it));
        under
            .into_iter()
            .chain(beside)
            .filter(is_prose)
            .chain(results)
            .chain(in_label)
            .filter(|it| it.text.is_some())
            .collect()
    }
}

impl Screen {
    /// Each piece with the secret in it. `labels` are further names, whose values a step will capture as secrets.
    pub(crate) fn marked_secrets(&self, labels: &[String]) -> Vec<(ElementId, String)> {
        let labels: Vec<_> = labels.iter().map(|label| Wanted::whole(label)).collect();
        let marks = |name: &str| {
            (name.len() <= LONGEST_NAME && may_name_secret(name) && is_secret_name(name))
                || labels.iter().any(|it| it.fit_of(name).is_some())
        };
        let names: Vec<_> = self
            .root()
            .all()
            .filter(|it| it.text.is_some() && words_of(*it).split(NAME_ENDS).next().is_some_and(marks))
            .collect();
        let mut found = Vec::new();
        for (field, state) in self.root().all().filter_map(|node| Some((node, node.state()?))) {
            let typed = state.value.iter().filter(|value| state.takes_text && !value.is_empty());
            let values: Vec<_> = typed.chain(state.options.iter().filter(|option| looks_made_up(option))).collect();
            // Captions are slow to find, and none can mark a field unless the page shows such a name.
            let is_marked = || {
                state.input_name.iter().chain(field.own_names().iter().map(|it| &it.label.text)).any(|name| marks(name))
                    || (!names.is_empty() && field.all_names().iter().any(|name| marks(name)))
            };
            if !values.is_empty() && is_marked() {
                found.extend(values.into_iter().map(|value| (field.id, value.clone())));
            }
        }
        for name in names {
            match words_of(name).split_once(NAME_ENDS).map(|(_, value)| value.trim()) {
                Some(value) if !value.is_empty() && !value.contains(char::is_whitespace) => {
                    found.push((name.id, value.to_owned()))
                }
                _ => found.extend(name.texts_named().into_iter().map(|text| (text.id, words_of(text).to_owned()))),
            }
        }
        found
    }
}
