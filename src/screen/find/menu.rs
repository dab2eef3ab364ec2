//! A menu path: whether a group is open already, and which entries are its own.

use super::matching::{Found, Match};
use super::{Query, Want};
use crate::screen::Screen;
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::section::Section;
use crate::screen::snapshot::{ElementId, Kind, Marking, Role};
use crate::syntax::text::folded;

/// In lines, by how much a menu sets in the entries of a group.
const INDENTS: std::ops::Range<f32> = 0.4..3.5;

/// How far a path has come in one document.
#[derive(Clone, Default)]
#[cfg_attr(feature = "corpus", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct MenuPath {
    /// All that it has gone through.
    pub entries: Vec<ElementId>,
    /// The group that the next entry is in, and its label.
    pub group: Option<(ElementId, String)>,
    pub was_clicked: bool,
}

struct Group<'a> {
    node: Node<'a>,
    is_open: Option<bool>,
    entries: Option<Section>,
}

/// The "Expand …" or "Collapse …" link beside a group that has no `aria-expanded`.
fn link_beside(group: Node) -> Option<(Node, bool)> {
    let name = folded(&group.phrases().map(Phrase::text).collect::<Vec<_>>().join(" "));
    let near = group.neighbourhood().filter(|node| node.is_declared_control() && node.hidden_names().next().is_some());
    let links = near.filter(|_| !name.is_empty()).filter_map(|link| Some((link, link.openness_by_name(&[&name])?)));
    links.max_by_key(|(link, _)| link.common_ancestor(group).position())
}

impl<'a> Group<'a> {
    fn of(node: Node<'a>) -> Self {
        let own = node.phrases().next();
        let is_its_own = |around: &Node| around.phrases().next().is_none_or(|first| Some(first) == own);
        let declaring = node.upwards().take_while(is_its_own).find(|around| around.openness().is_some());
        let is_open = declaring.and_then(Node::openness).or_else(|| Some(link_beside(node)?.1));
        if let Some(opened) = declaring.and_then(|it| it.opens) {
            return Self { node, is_open, entries: node.screen.with_id(opened).map(Section::all_of) };
        }
        let is_other = |phrase: &Phrase| !node.holds(phrase.first()) && Some(*phrase) != own;
        let container = node.ancestors().find(|it| it.worded_phrases().any(|phrase| is_other(&phrase)));
        let is_peer = |other: &Phrase<'a>| {
            own.is_none_or(|own| {
                let (start, depth) = (|it: Phrase| node.as_read(it.rect).left, |it: Phrase| it.own_box().depth());
                let is_alike = (own.font().size, own.font().weight) == (other.font().size, other.font().weight);
                // The next group may be open, which puts its name deeper in the markup.
                let begins = |it: &Node<'a>| it.worded_phrases().next() == Some(*other);
                let is_group = |it: Node<'a>| {
                    let is_set_in = it.worded_phrases().nth(1).is_some_and(|next| start(next) > start(*other) + 2.0);
                    it.depth() <= depth(own)
                        && (is_set_in || (it.has(Marking::Item) && own.own_box().has(Marking::Item)))
                };
                let is_next_group = other.own_box().ancestors().take_while(begins).any(is_group);
                (own.rect.is_on_line_of(other.rect) && depth(*other) == depth(own))
                    || (is_alike && start(*other) <= start(own) + 2.0 && (depth(*other) <= depth(own) || is_next_group))
            })
        };
        let entries = container.filter(|it| it.position() > 0).map(|container| {
            let mut later =
                container.worded_phrases().filter(|it| is_other(it) && it.first().position() > node.position());
            let end = later.find(is_peer).map(|end| end.own_box().position());
            Section { container: container.position(), heading: Some(node.position()), end, across: None }
        });
        Self { node, is_open, entries }
    }

    fn has(&self, entry: Node) -> bool {
        self.entries.is_some_and(|entries| entries.holds(entry)) && !entry.holds(self.node)
    }

    fn is_tab(&self) -> bool {
        self.node.upwards().any(|it| it.is_a(Kind::Tab))
    }

    /// What a tab shows, where the markup says so.
    fn panel(&self) -> Option<Node<'a>> {
        let mut later = self.node.screen.root().all().skip(self.node.end()).take_while(|_| self.is_tab());
        later.find(|it| it.is(Role::Region) && !it.has(Marking::Dialog))
    }

    /// Whether the entry is set in under another group of the same menu.
    fn is_beside_group_of(&self, entry: Node<'a>) -> bool {
        let start = |it: Node<'a>| it.worded_phrases().next().map(|words| self.node.as_read(words.rect).left);
        let indent = start(entry).zip(start(self.node)).map(|(its, own)| (its - own) / entry.lines(1.0));
        let items = |node: Node<'a>| node.upwards().filter(|it| it.has(Marking::Item));
        let own = items(self.node).next();
        own.is_some_and(|own| items(entry).skip(1).any(|item| item != own && item.parent == own.parent))
            || (indent.is_some_and(|indent| INDENTS.contains(&indent)) && !entry.rect.is_on_line_of(self.node.rect))
    }
}

impl<'a> Match<'a> {
    /// What a person presses to open it, if that is the "Expand …" button of a title.
    pub(super) fn or_its_opener(self) -> Self {
        let is_title = self.node.nearest(Role::Heading).is_some() && self.node.pressable_around().is_none();
        let link = link_beside(self.node).filter(|_| is_title);
        link.map_or(self, |(node, _)| Self { node, form: super::Form::Whole, ..self })
    }
}

impl Screen {
    /// Whether the group that `next` is in is open already, and must not be clicked.
    pub(crate) fn is_group_open(&self, group: ElementId, next: &Query) -> bool {
        let Some(group) = self.with_id(group).map(Group::of) else { return false };
        let opens_page = group.node.is_a(Kind::Tab) || group.node.has(Marking::Leaves);
        let has_next = || {
            self.find_among(next, &|it| !it.is_behind)
                .is_some_and(|found| found.matches.iter().any(|it| group.has(it.node)))
        };
        group.is_open.unwrap_or_else(|| !opens_page && has_next())
    }

    /// The same words may stand in another open group, so its own group's come first, and then what the click brought up.
    pub(super) fn find_in_menu(&self, query: &Query, path: &MenuPath) -> Option<Found<'_>> {
        let Some((id, label)) = &path.group else { return self.find_among(query, &|node| !node.is_behind) };
        let redrawn = || {
            self.find_among(&Query::for_label(label, Want::Press), &|it| !it.is_behind && it.is_new)
                .map(|it| it.best().node)
        };
        let (node, is_redrawn) = self.with_id(*id).map_or_else(|| (redrawn(), true), |node| (Some(node), false));
        let group = node.filter(|node| !node.is_behind).map(Group::of);
        let is_own =
            |it: Node, group: Node| it.holds(group) || group.phrases().next().is_some_and(|own| own.first() == it);
        let among = |admits: &dyn Fn(Node) -> bool| {
            self.find_among(query, &|it| admits(it) && !it.is_behind && node.is_none_or(|group| !is_own(it, group)))
        };
        let is_group = group.as_ref().is_some_and(|group| group.is_open.is_some());
        let has_entries = || {
            let is_entry = |it: Node| it.is_pressable() && it.has_text();
            group.as_ref().is_some_and(|group| self.root().all().any(|it| is_entry(it) && group.has(it)))
        };
        // What a menu, a group or a tab lacks is not looked for in the rest of the page.
        let has_opened = || {
            let is_entry = |it: &Node| it.is_new && it.is_pressable() && it.has_text();
            let is_opened = |it: Node| {
                it.is_in_opened_layer() || group.as_ref().is_some_and(|group| group.has(it) || group.is_tab())
            };
            path.was_clicked && self.root().all().filter(is_entry).any(is_opened)
        };
        let is_free = |it: Node| !group.as_ref().is_some_and(|group| group.is_beside_group_of(it));
        let is_elsewhere = || (!is_group || !(path.was_clicked || has_entries())) && !has_opened();
        (group.as_ref().and_then(|group| among(&|it| group.has(it))))
            .or_else(|| among(&|it| it.is_new).filter(|_| path.was_clicked && !(is_redrawn && is_group)))
            .or_else(|| match group.as_ref().and_then(Group::panel) {
                Some(panel) => among(&|it| panel.holds(it) || it.is_a(Kind::Tab)),
                None => among(&is_free).filter(|_| is_elsewhere()),
            })
    }
}
