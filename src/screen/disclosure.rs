//! What opens and closes a section, a panel, a tree's node or a row, and whether that is open.

use super::control::WIDEST_ICON;
use super::label::has_words;
use super::node::Node;
use super::snapshot::{Kind, Marking, Role};
use super::table::is_cell;
use super::title::TALLEST_BAR;
use super::words::{DETAILS, FOLDS, OTHER_FOLDED};
use crate::syntax::text::folded;

#[derive(Clone, Copy)]
pub(super) struct Disclosure<'a> {
    pub opener: Node<'a>,
    pub is_open: bool,
}

impl<'a> Node<'a> {
    /// Whether its markup says that it is open, if it says either.
    pub(super) fn openness(self) -> Option<bool> {
        (self.has(Marking::Open) || self.has(Marking::Closed)).then(|| self.has(Marking::Open))
    }

    /// A menu and a list of values also say whether they are open.
    fn declares_folding(self) -> bool {
        self.openness().is_some() && !self.is_field() && !self.has(Marking::Popup)
    }

    /// It is a thing to fold, and not what folds it.
    fn is_foldable(self) -> bool {
        self.has(Marking::TreeItem) || self.is(Role::Row) || is_cell(self)
    }

    fn opener_names(self) -> Vec<String> {
        let names = [self.shown_text()].into_iter().chain(self.hidden_names().cloned());
        names.map(|name| folded(&name)).filter(|name| has_words(name)).collect()
    }

    /// Many a menu's button says that it is closed, and not that it has a menu.
    fn looks_like_menu_button(self) -> bool {
        let (text, opened) = (self.shown_text(), self.opens.and_then(|id| self.screen.with_id(id)));
        text.starts_with(['⋮', '⋯', '…', '☰', '≡', '⚙', '•', '·'])
            || text.starts_with("...")
            || self.all().any(|node| node.has(Marking::MenuButton))
            || opened.is_some_and(|node| node.has(Marking::Menu) || node.has(Marking::Dialog))
    }

    /// Whether a control in a table's row folds other rows away, as far as can be told.
    pub(super) fn opens_rows(self) -> bool {
        self.declares_folding()
            && match &self.opener_names()[..] {
                [] => !self.looks_like_menu_button(),
                names => {
                    names.iter().any(|name| FOLDS.are_in(name) && !DETAILS.are_in(name) && !OTHER_FOLDED.are_in(name))
                }
            }
    }

    /// Whether a name such as "Collapse Funding" says that one of these is open, if it says either.
    pub(super) fn openness_by_name(self, subjects: &[&str]) -> Option<bool> {
        let (names, (opening, closing)) = (self.opener_names(), &self.screen.verbs);
        let says = |verbs: &[String]| {
            let rests = names.iter().flat_map(|name| verbs.iter().filter_map(move |verb| name.strip_prefix(verb)));
            rests.map(|rest| rest.strip_prefix(':').unwrap_or(rest)).any(|rest| subjects.contains(&rest.trim()))
        };
        (says(opening) != says(closing)).then(|| says(closing))
    }

    /// `title` is in lower case.
    fn as_opener(self, title: &str) -> Option<Disclosure<'a>> {
        let by_name = self.openness_by_name(&["", title, "row", "section", "panel", "details"]);
        if !self.declares_folding() {
            return by_name.map(|is_open| Disclosure { opener: self, is_open });
        }
        let names = self.opener_names();
        let is_own = |name: &String| name.contains(title) || FOLDS.are_in(name) || DETAILS.are_in(name);
        let is_meant = by_name.is_some()
            || (names.is_empty() && !self.looks_like_menu_button())
            || (names.iter().any(is_own)
                && !names.iter().any(|name| OTHER_FOLDED.are_in(&name.replacen(title, "", 1))));
        is_meant.then(|| Disclosure { opener: self, is_open: self.has(Marking::Open) })
    }

    /// The one opener on the line of these words.
    fn opener_among(self, containers: &[Self]) -> Option<Disclosure<'a>> {
        let title = folded(&self.phrases().next().map(|it| it.text().to_owned()).unwrap_or_default());
        let could_be = |node: &Self| {
            let is_named =
                matches!(node.kind(), Some(Kind::Link | Kind::Button)) || node.hidden_names().next().is_some();
            (is_named || node.declares_folding())
                && !node.is_foldable()
                && (node.rect.is_on_line_of(self.rect) || containers[0].is(Role::Row))
        };
        let mut openers =
            containers.iter().flat_map(|it| it.descendants()).filter(could_be).filter_map(|it| it.as_opener(&title));
        let first = openers.next()?;
        openers.all(|other| first.opener.holds(other.opener)).then_some(first)
    }

    /// A click on a node's words chooses it, and only its arrow opens it.
    pub(super) fn arrow_among(self, containers: &[Self]) -> Option<Self> {
        containers.iter().flat_map(|container| container.descendants()).find(|part| {
            part.has(Marking::Arrow)
                && !part.rect.is_empty()
                && part.rect.width().max(part.rect.height()) <= part.lines(WIDEST_ICON)
                && part.rect.is_on_line_of(self.rect)
                && part.worded_phrases().next().is_none()
                && !part.has(Marking::Popup)
        })
    }

    /// What this title, name or cell opens with.
    pub(super) fn disclosure(self) -> Option<Disclosure<'a>> {
        let is_headed = |around: &Self| {
            let first = around.worded_phrases().find(|phrase| !phrase.is_count());
            first.is_none_or(|first| self.holds(first.first()) || self.phrases().any(|own| own == first))
        };
        let row = self.record().filter(|row| {
            row.is(Role::Row) && (row.is_row_of_grid() || row.openness().is_some() || row.nearest(Role::Grid).is_some())
        });
        let parts = row.map(Node::parts_of_row).unwrap_or_default();
        let own = self.upwards().find(|node| node.declares_folding() || node.has(Marking::TreeItem)).filter(is_headed);
        let cells = parts.iter().flat_map(|part| part.outermost(is_cell));
        let declaring = own.or_else(|| parts.iter().copied().chain(cells).find(|node| node.declares_folding()));
        if let Some(declaring) = declaring.filter(|node| node.declares_folding()) {
            let is_open = declaring.has(Marking::Open);
            if !declaring.is_foldable() && declaring.rect.height() <= self.lines(TALLEST_BAR * 2.0) {
                return Some(Disclosure { opener: declaring, is_open });
            }
            let item = declaring
                .upwards()
                .find(|node| node.has(Marking::Item) && (!node.has(Marking::TreeItem) || *node == declaring));
            let wider = declaring.parent().filter(|it| it.has(Marking::Item) && !it.has(Marking::TreeItem));
            let around = if parts.is_empty() { vec![wider.or(item).unwrap_or(declaring)] } else { parts };
            let opener = self.opener_among(&around).map(|it| it.opener).or_else(|| self.arrow_among(&around));
            return Some(Disclosure { opener: opener.unwrap_or(self), is_open });
        } else if !parts.is_empty() {
            return self.opener_among(&parts);
        }
        for bar in self.ancestors().take_while(|bar| bar.position() > 0).take_while(is_headed) {
            if let found @ Some(_) = self.opener_among(&[bar]) {
                return found;
            } else if bar.rect.height() > self.lines(TALLEST_BAR) {
                break;
            }
        }
        self.phrases().next()?.node_of_tree()
    }
}
