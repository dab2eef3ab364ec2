//! A list that carries out a command, and then shows its prompt again.

use crate::screen::Screen;
use crate::screen::label::Wanted;
use crate::screen::pattern::{Words, words};
use crate::screen::snapshot::{ElementId, Kind, Marking};
use crate::screen::words::PROMPT;
use crate::syntax::text::tidy;

/// The name of a list whose options are commands.
static COMMANDS: Words = words(
    r"\b(actions?|add|go to|jump|insert|move|with selected|ajouter|aktion(en)?|hinzufügen|acciones|ações|azioni|acties)\b|操作",
);

/// What a command may change in the page.
pub(crate) struct Tally {
    shown: String,
    /// How often the option's words are on show outside the list.
    words: usize,
    fields: usize,
    address: String,
    document: String,
    requests: u32,
    /// Of the whole page, for a list of commands.
    text_length: usize,
}

impl Tally {
    /// A refused pick resets the list too, so something else must have changed.
    pub(crate) fn shows_effect_since(&self, before: &Self) -> bool {
        let has_grown = self.words > before.words || self.fields > before.fields;
        let has_fetched = self.requests > before.requests || self.document != before.document;
        // New words alone may be the refusal.
        let has_changed =
            self.text_length < before.text_length || (self.text_length > before.text_length && has_fetched);
        self.shown == before.shown && (has_grown || has_changed || self.address != before.address)
    }
}

impl Screen {
    /// None unless the list shows only its prompt.
    pub(crate) fn tally(&self, list: ElementId, option: &str, address: String, requests: u32) -> Option<Tally> {
        let list = self.with_id(list).filter(|it| it.is_a(Kind::List) || it.is_a(Kind::Field))?;
        let (shown, names) = (tidy(&list.shown_value()?), list.all_names());
        let holds_commands = names.iter().chain([&shown]).any(|name| COMMANDS.are_in(name))
            || names.iter().all(|name| Wanted::whole(name).fit_of(&shown).is_some());
        let is_at_prompt =
            shown.is_empty() || holds_commands || PROMPT.are_in(&shown) || list.state()?.is_blank_offered.is_some();
        is_at_prompt.then(|| {
            let saying = self.phrases_saying(&Wanted::whole(option)).into_iter();
            Tally {
                shown,
                words: saying.filter(|(phrase, _)| !phrase.first().is_in(Marking::Option)).count(),
                fields: self.root().all().filter(|it| it.is_field() || it.has(Marking::Dialog)).count(),
                address,
                document: self.document.clone(),
                requests,
                text_length: if holds_commands { self.whole_text().len() } else { 0 },
            }
        })
    }
}
