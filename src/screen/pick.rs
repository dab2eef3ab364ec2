//! Whether what a field shows is the option that was picked.

use super::label::{Wanted, has_words};
use super::pattern::{Words, words};
use crate::syntax::text::tidy;

/// Choices that do not fit in their field are folded into a count.
static COUNT_OF_CHOICES: Words = words(r"^(\+ ?[0-9]+( ?(\.{3}|…|more))?|[0-9]+ (more|items?|(\w+ )?selected))$");
static CODE: Words = words("^[A-Z0-9][A-Z0-9_./-]*$");
static NO_VALUE: Words = words("^(n/a|none|null|unknown|error|invalid)$");
const BRACKETS: [char; 6] = ['<', '>', '(', ')', '[', ']'];

/// What a field shows after a pick.
#[derive(Default)]
pub(crate) struct AfterPick {
    pub value: String,
    /// Its chips, or the text of a list that cannot be typed in.
    pub drawn: Vec<String>,
    /// What its boxes hold.
    pub in_boxes: Vec<String>,
    pub takes_text: bool,
    pub value_before: String,
    /// What its box held when the option was clicked.
    pub typed: String,
    /// The application has put a value in the box since.
    pub was_written: bool,
    /// The texts of those that were offered beside the one that was clicked.
    pub other_options: Vec<String>,
}

fn fields_of(text: &str) -> Vec<String> {
    let parted = [" - ", " – ", " — ", " | ", " / ", " > ", " › ", ": "]
        .into_iter()
        .fold(text.to_owned(), |it, mark| it.replace(mark, "("));
    parted.split(BRACKETS).map(tidy).filter(|part| has_words(part)).collect()
}

fn values_in(list: &str) -> Vec<String> {
    list.replace("; ", ", ").split(", ").map(tidy).filter(|value| has_words(value)).collect()
}

fn has_as_part(text: &str, key: &str) -> bool {
    let mut words = text.split(|letter: char| letter.is_whitespace() || ",;:#()[]|".contains(letter));
    text == key || words.any(|word| word == key) || fields_of(text).iter().any(|field| field == key)
}

/// An option that shows a code of the same pattern has shown its own.
fn is_unshown_code(key: &str, texts: &[String]) -> bool {
    let pattern = |code: &str| {
        let mut kinds: Vec<_> = code.chars().map(|it| (it.is_ascii_digit(), it.is_alphabetic())).collect();
        kinds.dedup();
        kinds
    };
    let mut own = texts.iter().flat_map(|text| fields_of(text)).filter(|field| CODE.is_match(field));
    CODE.is_match(key) && !NO_VALUE.are_in(key) && !own.any(|code| pattern(&code) == pattern(key))
}

/// Each method takes the option's whole text, and then its cells or lines.
impl AfterPick {
    fn says(&self, shown: &str, texts: &[String]) -> bool {
        let is_text = |shown: &str| {
            texts.iter().any(|text| Wanted::whole(text).fit_of(shown).is_some() || tidy(shown) == tidy(text))
        };
        let is_it = |shown: &str| is_text(shown) || self.is_made_of(shown, is_text);
        // "Paris, Texas" is no list of two values.
        let is_one_value = self.other_options.contains(&tidy(shown)) || (self.takes_text && shown == self.value_before);
        let all = values_in(shown);
        let is_known = |value: &String| is_it(value) || self.is_other_choice(value);
        is_it(shown) || (!is_one_value && all.iter().any(|value| is_it(value)) && all.iter().all(is_known))
    }

    /// It is on offer too, or was there before something was added.
    fn is_other_choice(&self, value: &String) -> bool {
        self.other_options.contains(value)
            || (self.value != self.value_before
                && values_in(self.value_before.trim_end_matches([',', ';'])).contains(value))
    }

    /// Several cells of the option's row, such as its name and its code, which no other option has too.
    fn is_made_of(&self, shown: &str, is_cell: impl Fn(&str) -> bool) -> bool {
        let parts = fields_of(shown);
        let is_others = |other: &String| parts.iter().all(|part| other.contains(part));
        // The row may be one line, with the same two parts the other way round.
        let is_line = matches!(&parts[..], [first, last] if is_cell(&format!("{last} {first}")));
        parts.len() > 1
            && (is_line || parts.iter().all(|part| is_cell(part)))
            && !self.other_options.iter().any(is_others)
    }

    /// A filter's chip may have an equals sign before its value.
    pub(crate) fn is_drawn(&self, texts: &[String]) -> bool {
        let mut shown = self.drawn.iter().flat_map(|chip| [Some(chip.as_str()), chip.strip_prefix('=')]).flatten();
        shown.any(|chip| self.says(chip, texts))
    }

    pub(crate) fn is_in_box(&self, texts: &[String]) -> bool {
        self.in_boxes.iter().any(|text| self.says(text, texts))
    }

    /// It shows only how many are chosen, and that has changed.
    pub(crate) fn is_counted(&self) -> bool {
        self.value != self.value_before && self.drawn.iter().any(|chip| COUNT_OF_CHOICES.are_in(chip))
    }

    /// Its text is what it was before the option was clicked.
    pub(crate) fn is_only_typed(&self) -> bool {
        !self.typed.is_empty() && self.in_boxes.contains(&self.typed) && self.typed != self.value_before
    }

    /// A field may keep one part of an option such as `4407 - Acorn Tools`, or a code that the option does not show.
    pub(crate) fn is_key(&self, texts: &[String]) -> bool {
        let is_key = |shown: &String| {
            // A field of several keys has the newest last, often with a comma after it.
            let key = tidy(shown.split([',', ';']).rfind(|part| !part.trim().is_empty()).unwrap_or_default());
            let is_typed = key == tidy(&self.typed);
            let is_known = |value: &String| {
                let value = value.trim_end_matches([',', ';']).to_owned();
                value.ends_with(&key) || self.is_other_choice(&value) || texts.iter().any(|text| text.contains(&value))
            };
            has_words(&key)
                && values_in(shown).iter().all(is_known)
                && (self.was_written || !is_typed)
                && !self.other_options.iter().any(|other| has_as_part(other, &key))
                && ((is_unshown_code(&key, texts) && !is_typed) || texts.iter().any(|text| has_as_part(text, &key)))
        };
        self.value != self.value_before && self.in_boxes.iter().chain(&self.drawn).any(is_key)
    }
}

#[test]
fn a_name_with_its_code_confirms_the_row_that_has_both() {
    let row = ["S8 Hazel Hamburg", "S8", "Hazel", "Hamburg"].map(String::from);
    let field = |text: &str| AfterPick {
        in_boxes: vec![text.to_owned()],
        other_options: vec!["S9 Hazel Hamburg".to_owned()],
        ..AfterPick::default()
    };
    for text in ["Hazel (S8)", "S8 - Hazel", "S8 [Hamburg]", "Hamburg > S8"] {
        assert!(field(text).is_in_box(&row), "{text}");
    }
    for text in ["Hazel (S9)", "Hazel (Hamburg)", "Hazel (blocked)", "Hazel (S80)"] {
        assert!(!field(text).is_in_box(&row), "{text}");
    }
}

#[test]
fn only_an_equals_sign_is_passed_over_in_a_chip() {
    let is_drawn = |chip: &str| {
        AfterPick { drawn: vec![chip.to_owned()], ..AfterPick::default() }.is_drawn(&["Bremen".to_owned()])
    };
    assert_eq!(["=Bremen", "Bremen", "!=Bremen", ">Bremen"].map(is_drawn), [true, true, false, false]);
}

#[test]
fn a_line_is_confirmed_by_its_two_parts_in_the_other_order() {
    let is_drawn = |chip: &str, other: &str| {
        let field =
            AfterPick { drawn: vec![chip.to_owned()], other_options: vec![other.to_owned()], ..AfterPick::default() };
        field.is_drawn(&["PX-200 Pinion".to_owned()])
    };
    assert!(is_drawn("Pinion > PX-200", "PX-300 Pinion"));
    assert!(!is_drawn("Pinion > PX-300", "PX-400 Pinion"));
    assert!(!is_drawn("Pinion > PX-200", "Pinion PX-200"));
}
