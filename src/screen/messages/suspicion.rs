//! The quick tests of words by which a possible message is gathered.

use super::Severity;
use super::words::*;
use crate::syntax::text::is_unspaced;

/// Every complaint passes this.
pub(super) fn might_complain(text: &str) -> bool {
    let words = spaced_with_numbers(text);
    [&FAILURE, &FAULT, &DENIAL, &DEMAND, &RULE, &HEDGE, &ERROR_TITLE].iter().any(|list| list.is_in(&words))
}

pub(super) fn tells_of_failure(text: &str) -> bool {
    FAILURE.is_in(&spaced(text))
}

/// More than a name, a state or an amount.
pub(super) fn might_be_sentence(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let mut worded = (0..words.len()).filter(|at| has_two_letters(words[*at]));
    worded.next().zip(worded.next_back()).is_some_and(|(first, last)| last > first + 1)
        || text.chars().filter(|letter| is_unspaced(*letter)).count() > 4
}

pub(super) fn has_two_letters(text: &str) -> bool {
    text.chars().zip(text.chars().skip(1)).any(|(one, next)| one.is_alphabetic() && next.is_alphabetic())
}

/// What a message's first line says of it, as in "Validation error" or "Warning: the period ends today".
pub(super) fn severity_of_title(line: &str) -> Option<Severity> {
    let title = [" - ", " – ", " — "].iter().fold(line, |title, dash| title.split(dash).next().unwrap_or(title));
    let title = spaced_with_numbers(title.split([':', '：', '!', '！', '(']).next().unwrap_or(title));
    let unnumbered = format!("{} ", title.trim_end_matches(|letter: char| letter == ' ' || letter.is_ascii_digit()));
    // Up to two words may come before it, and a language without spaces may run into it.
    let ends_in_error = |title: &str| {
        let starts = title.char_indices().map(|(at, _)| at).take_while(|at| title[..*at].matches(' ').count() <= 2);
        ERROR_TITLE.is_in(title) && starts.into_iter().any(|at| ERROR_TITLE.is_all_of(&title[at..]))
    };
    match () {
        () if HARMLESS.is_in(&spaced(&title)) => None,
        () if ends_in_error(&title) || ends_in_error(&unnumbered) => Some(Severity::Error),
        () if WARNING_TITLE.is_all_of(&title) => Some(Severity::Warning),
        () => NOTE_TITLE.is_all_of(&title).then_some(Severity::Info),
    }
}

/// Whether a label or a key may send a form.
pub(super) fn might_commit(pressed: &str) -> bool {
    pressed == "Enter" || COMMIT.is_in(&spaced(&pressed.split(' ').take(2).collect::<Vec<_>>().join(" ")))
}

#[test]
fn complaints_are_gathered_in_every_language() {
    for text in [
        "Your changes could not be saved.",
        "Only draft invoices can be deleted.",
        "Ce code existe déjà.",
        "Bitte geben Sie einen Namen ein.",
        "Este campo es obligatorio.",
        "Campo obrigatório",
        "Il valore non è valido",
        "Dit veld is verplicht.",
        "権限がありません",
        "名称不能为空",
    ] {
        assert!(might_complain(text), "{text}");
    }
}

#[test]
fn a_title_is_a_word_or_three() {
    for title in
        ["Error", "Internal Server Error", "Error 500", "404", "Error: too low", "Erreur", "エラー", "系统错误"]
    {
        assert!(severity_of_title(title) == Some(Severity::Error), "{title}");
    }
    for title in ["Error log", "No errors", "Error handling in the ledger", "Terror"] {
        assert!(severity_of_title(title).is_none(), "{title}");
    }
    assert!(severity_of_title("Warnung") == Some(Severity::Warning));
}
