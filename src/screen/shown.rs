//! What a field or a value shows, where that is drawn by texts and is no value of the field's own.

use super::Screen;
use super::find::Part;
use super::label::{as_label, has_words};
use super::node::Node;
use super::phrase::Phrase;
use super::snapshot::{ElementId, Kind, Marking, Role};
use super::table::bare_amount;
use super::value::are_struck_out;
use super::words::PREFIX;
use crate::syntax::text::tidy;

const CROSSES: [char; 4] = ['×', '✕', '✖', '⨯'];

#[derive(Default)]
pub(crate) struct Shown {
    pub value: String,
    /// Its chips, or the text of a list that cannot be typed in.
    pub choices: Vec<String>,
    /// Without a currency that stands apart from the number.
    pub bare_amount: Option<String>,
    pub has_password: bool,
}

impl Shown {
    pub(crate) fn plainly(value: String) -> Self {
        Self { choices: vec![value.clone()], value, ..Self::default() }
    }
}

fn without_cross(text: &str) -> String {
    text.trim_matches(CROSSES).trim().to_owned()
}

impl<'a> Node<'a> {
    /// Whether words in a field's frame are its label, its placeholder or a note.
    fn is_explained_by(self, phrase: Phrase<'a>) -> bool {
        let (words, own) = (phrase.first(), &phrase.name().bare);
        // Some lists show their value where the placeholder was, and only its colour changes.
        let is_in_full_ink = self.state().and_then(|it| it.colour) == Some(phrase.font().colour);
        let is_hint = |node: Self| {
            !node.is_large()
                && (node.has(Marking::Placeholder) || (node.has(Marking::NamedPlaceholder) && !is_in_full_ink))
        };
        let mut labels = self.shown_labels().filter(|label| !label.holds(self));
        let mut notes = self.notes.iter().filter_map(|id| self.screen.with_id(*id)).filter(|it| !self.holds(*it));
        phrase.holder().upwards().filter(|it| it.text.is_none()).take(2).any(is_hint)
            || words.is_in(Marking::Legend)
            || labels.any(|label| label.holds(words) || as_label(&label.shown_text()) == *own)
            || notes.any(|note| note.holds(words))
            || (self.caption().is_some_and(|caption| caption.name().bare == *own) && !self.is_named_apart_from(phrase))
    }

    /// Other words, outside its box, are its caption or say the name that its markup gives it.
    fn is_named_apart_from(self, phrase: Phrase<'a>) -> bool {
        let is_apart = |it: &Phrase| it.rect.overlap_across(self.rect).min(it.rect.overlap_down(self.rect)) <= 0.0;
        let mut near = self.neighbourhood().filter_map(Node::begun_phrase).filter(is_apart);
        let names_it = |other: Phrase| {
            self.names.iter().any(|name| as_label(name) == other.name().bare)
                || other.captioned().iter().any(|(field, _)| *field == self)
        };
        near.any(|other| other.name().bare != phrase.name().bare && names_it(other))
    }

    fn has_as_choice(self, phrase: Phrase<'a>) -> bool {
        let words = phrase.first();
        let is_offered = words.ancestors().any(|it| it.has(Marking::Menu) || it.is_a(Kind::Option))
            && self.frame().rect.overlap_down(phrase.rect) <= 0.0;
        has_words(phrase.text())
            && !is_offered
            && !words.parent().is_some_and(Node::is_cross)
            && !self.is_explained_by(phrase)
    }

    /// Chips that are set in a line of text run together as one phrase.
    fn chips_in(self, phrase: Phrase<'a>) -> Vec<String> {
        let chip_of =
            |text: Self| text.ancestors().take(3).take_while(|it| !it.holds(self)).find(|it| it.has(Marking::Filled));
        let mut chips: Vec<_> = phrase.texts().map(chip_of).collect::<Option<_>>().unwrap_or_default();
        chips.dedup();
        match chips.len() {
            0 | 1 => vec![phrase.text_that_holds()],
            _ => chips.into_iter().map(|chip| chip.text_without(Node::is_struck_out)).collect(),
        }
    }

    /// What is chosen may lie on patches over a box that is itself empty. A unit at the box's end is no such patch.
    fn phrases_over(self) -> Vec<Phrase<'a>> {
        let is_over = |chip: &Self| {
            let is_drawn = |it: Self| it.has(Marking::Filled) || it.has_border();
            let is_patch = chip.has(Marking::Floats) && chip.all().take_while(|it| it.text.is_none()).any(is_drawn);
            is_patch
                && *chip != self
                && chip.rect.left >= self.rect.left
                && self.rect.overlap_down(chip.rect) > chip.rect.height() - 3.0
        };
        let chips: Vec<_> = self.neighbourhood().filter(|it| it.parent == self.parent).filter(is_over).collect();
        let is_at_start = chips.iter().any(|chip| chip.rect.left - self.rect.left < self.rect.height());
        let phrases = chips.into_iter().filter(|_| is_at_start).flat_map(Node::phrases);
        let is_part_of_box =
            |words: Self| words.ancestors().any(|it| it.is(Role::Label) || (it.is_a(Kind::Button) && !it.holds(self)));
        phrases.filter(|phrase| !is_part_of_box(phrase.first()) && !PREFIX.is_match(phrase.text())).collect()
    }

    fn drawn_choices(self, texts: &[ElementId]) -> Vec<String> {
        let texts = texts.iter().filter_map(|id| self.screen.with_id(*id));
        let mut phrases: Vec<_> = texts.filter_map(|text| text.phrases().next()).chain(self.phrases_over()).collect();
        phrases.dedup();
        let chips = phrases.into_iter().filter(|it| self.has_as_choice(*it)).flat_map(|it| self.chips_in(it));
        let inputs = self.descendants().filter(|it| it.state().is_some_and(|it| it.is_input));
        let mut choices = Vec::new();
        for choice in
            chips.map(|chip| without_cross(&chip)).chain(inputs.filter_map(|it| it.value().map(str::to_owned)))
        {
            choices.extend(Some(choice).filter(|it| !it.is_empty() && !choices.contains(it)));
        }
        choices
    }

    /// None for a secret, and for a group.
    pub(super) fn shown_value(self) -> Option<String> {
        let own = self.value()?;
        let may_be_drawn = match self.kind()? {
            Kind::List | Kind::Field => own.is_empty() || self.state().is_some_and(|it| !it.shows.is_empty()),
            _ => false,
        };
        let choices = if may_be_drawn { self.drawn_choices(&self.state()?.shows) } else { Vec::new() };
        Some(if choices.is_empty() { own.to_owned() } else { choices.join(", ") })
    }
}

impl Screen {
    /// None if that is not in the capture. `around` has the texts that may be a field's choices.
    pub(crate) fn shown_by(&self, part: &Part, around: &[ElementId]) -> Option<Shown> {
        let mut shown = match &part.texts {
            Some(texts) => self.shown_by_texts(texts, part.is_after_colon)?,
            None => match self.with_id(part.element)? {
                field if field.is_field() => Shown {
                    value: field.shown_value().unwrap_or_default(),
                    choices: field.drawn_choices(around),
                    ..Shown::default()
                },
                node if are_struck_out(node.all()) => return None,
                node => {
                    let text = node.text_without(Node::is_struck_out);
                    let text = text.trim_end_matches(['▼', '▾', '⌄', '⏷']).trim().to_owned();
                    // A cross that cannot be pressed is a part of the value.
                    let has_cross = |it: Node| it.is_control() && it.shown_text().contains(CROSSES);
                    let text = if node.all().any(has_cross) { without_cross(&text) } else { text };
                    let value = Some(text).filter(|it| !it.is_empty() && !node.is_a(Kind::Date));
                    let value = value.or(node.value().map(str::to_owned)).unwrap_or_default();
                    Shown { bare_amount: bare_amount(node), ..Shown::plainly(value) }
                }
            },
        };
        let mut pieces = part.texts.iter().flatten().chain(part.texts.is_none().then_some(&part.element));
        shown.has_password =
            pieces.any(|id| self.with_id(*id).is_some_and(|it| it.all().any(|it| it.has(Marking::Secret))));
        Some(shown)
    }

    fn shown_by_texts(&self, texts: &[ElementId], is_after_colon: bool) -> Option<Shown> {
        let texts: Vec<_> = texts.iter().map(|id| self.with_id(*id)).collect::<Option<_>>()?;
        let mut phrases: Vec<_> = texts.iter().filter_map(|text| text.phrases().next()).collect();
        phrases.dedup();
        let all: Vec<_> = phrases.into_iter().map(Phrase::text_that_holds).collect();
        let all = tidy(&all.join(" ")).replace(" , ", ", ").replace(" ; ", "; ");
        let value = all.split_once(": ").filter(|_| is_after_colon).map_or(&*all, |(_, value)| value);
        let is_all_struck = !has_words(value) || (is_after_colon && value.ends_with(':'));
        (!is_all_struck || !texts.into_iter().any(Node::is_struck_out)).then(|| Shown::plainly(value.to_owned()))
    }

    /// The names of the choices of a group.
    pub(crate) fn shown_by_choices(&self, chosen: &[ElementId]) -> Option<Shown> {
        let names = chosen.iter().map(|id| Some(tidy(&self.with_id(*id)?.name_of_field())));
        let choices: Vec<_> = names.collect::<Option<_>>()?;
        Some(Shown { value: choices.join(", "), choices, ..Shown::default() })
    }
}
