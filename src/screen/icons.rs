//! The small parts that are drawn beside a control: a split button's arrow, and a look-up's button.

use super::Screen;
use super::control::WIDEST_ICON;
use super::find::{Form, Part};
use super::node::Node;
use super::snapshot::{ElementId, Kind, Marking};
use super::words::{MORE, SEARCH};

impl<'a> Node<'a> {
    /// The buttons without words that touch it.
    fn icons_beside(self) -> impl Iterator<Item = Self> {
        let near = self.ancestors().take_while(|it| !it.is_large()).last();
        near.into_iter().flat_map(Node::descendants).filter(move |other| {
            let is_button = (other.is_pressable() && other.is_declared_control()) || other.has(Marking::Popup);
            is_button
                && !other.holds(self)
                && !self.holds(*other)
                && other.rect.width() <= self.lines(WIDEST_ICON)
                && other.worded_phrases().next().is_none()
                && self.touches(*other)
        })
    }

    fn icon_names(self) -> impl Iterator<Item = &'a String> {
        self.all().take(4).flat_map(Node::hidden_names)
    }

    /// The half of a split button that opens its menu.
    pub(super) fn menu_arrow(self) -> Option<Self> {
        let opens = |it: Self| it.has(Marking::Popup) || it.openness().is_some();
        let is_button = self.is_a(Kind::Button) || self.is_a(Kind::Text) || self.has(Marking::LinkAsButton);
        // An icon with no sign of what it is for is taken for the arrow only if the two are all that their group holds.
        let is_other_half = |icon: Self| {
            icon.icon_names().all(|name| MORE.are_in(name))
                && self.common_ancestor(icon).outermost(Node::is_declared_control).count() == 2
        };
        let is_joined = |icon: &Self| -self.rect.overlap_across(icon.rect) < 3.0 && self.position() < icon.position();
        let mut icons = self.icons_beside().filter(|_| is_button && !opens(self)).filter(is_joined);
        icons.find(|icon| {
            opens(*icon) || icon.has(Marking::Arrow) || icon.all().any(Node::drops_down) || is_other_half(*icon)
        })
    }
}

impl Screen {
    /// The button that opens a field's search dialog.
    pub(crate) fn look_up_button(&self, field: ElementId) -> Option<Part> {
        let searches = |icon: &Node| icon.has(Marking::LooksUp) || icon.icon_names().any(|name| SEARCH.are_in(name));
        let button = self.with_id(field)?.icons_beside().filter(searches).find(|icon| !icon.has(Marking::Submits))?;
        Some(Part::of(button, Form::Whole))
    }
}
