//! A caption that is itself a button, such as one that opens a menu about its field.

use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::rect::is_same_place;
use crate::screen::snapshot::{Kind, Marking};

impl<'a> Phrase<'a> {
    /// The framed box that it heads, if it is a button that is drawn as a caption: flat, at the box's edge and as wide.
    pub(in crate::screen) fn box_under_button(self) -> Option<Node<'a>> {
        let button = self.first().pressable_around().filter(|it| it.is_a(Kind::Button) && it.openness().is_none())?;
        let is_wrapper = |it: &Node<'a>| {
            it.rect.bottom < button.rect.bottom + it.lines(0.5)
                && !it.is_large()
                && it.worded_phrases().all(|other| other.overlaps(self))
                && it.fields().all(|field| field.is_toggle() && button.holds(field))
        };
        let own = button.upwards().take_while(is_wrapper).last()?;
        let is_drawn =
            |node: Node| [Marking::Filled, Marking::LineBelow, Marking::Shadow].into_iter().any(|it| node.has(it));
        let is_flat = !self.first().ancestors().take_while(|it| own.holds(*it)).any(is_drawn);
        let body = own
            .later_siblings()
            .find(|it| !it.rect.is_empty())
            .filter(|_| is_flat && own.previous_sibling().is_none())?;
        let start = |node: Node, rect| node.as_read(rect).left;
        // A checkbox before the words may switch the field on.
        let drawn = button.fields().fold(self.rect, |all, toggle| all.with(toggle.rect));
        let is_framed = |it: Node| it.has_border() && is_same_place(it.rect.top, body.rect.top);
        let is_its_own = body.rect.has_sides_of(button.rect)
            && button.rect.drop_to(body.rect).is_some_and(|gap| gap < body.lines(1.0))
            && (start(body, drawn) - start(body, body.rect)).abs() < body.lines(0.5)
            && body.all().take(8).any(is_framed);
        is_its_own.then_some(body)
    }

    /// That box, unless it offers several things, whose words are no value.
    pub(in crate::screen) fn value_under_button(self) -> Option<Node<'a>> {
        let offers = |it: Node| it.is_field() || (it.is_declared_control() && it.has_text());
        self.box_under_button().filter(|body| !body.is_large() && body.outermost(offers).nth(1).is_none())
    }

    /// That box, if it is an empty button, which has no other name.
    pub(in crate::screen) fn empty_button_under(self) -> Option<Node<'a>> {
        let body = self.box_under_button().filter(|body| !body.has_text() && body.fields().next().is_none())?;
        body.all().find(|it| it.is_a(Kind::Button) && it.rect == body.rect && it.hidden_names().next().is_none())
    }
}
