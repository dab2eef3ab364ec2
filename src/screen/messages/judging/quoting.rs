//! Whether a check expects a message. "Order" is in "The order could not be sent", and does not.

use std::sync::LazyLock;

use regex::Regex;

use super::evidence::Judged;
use super::verdict::Verdict;
use super::wording::{self, Own, Wording, Words};
use crate::syntax::text::{folded, has_part, has_words};

static SENTENCE_END: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[.!?](\s|$)|[。！？]").expect("it is a pattern"));
/// The most words that the star of a `capture` stands for, in a message that it expects.
const LONGEST_VALUE: usize = 4;

/// The words that a check looks for.
pub(crate) struct Quote {
    /// One text, or the two round the star of a `capture`.
    pub parts: Vec<String>,
    pub needs_whole_words: bool,
}

impl Quote {
    /// It does if it has the words which say what happened.
    pub(crate) fn expects(&self, message: &Judged) -> bool {
        let parts: Vec<_> = self.parts.iter().map(|part| folded(part)).filter(|part| !part.is_empty()).collect();
        let is_there = if self.needs_whole_words { has_words } else { has_part };
        if parts.is_empty() || !parts.iter().all(|part| is_there(&message.text, part)) {
            return false;
        }
        let read = |text: &str| -> Wording { wording::read(&[text.to_owned()], Own::default()) };
        let without = |text: &str| parts.iter().fold(folded(text), |rest, part| rest.replacen(part, " ", 1));
        let (quoted, rest) = (read(&parts.join(" 7 ")), read(&without(&message.body)));
        let letters = |text: &str| {
            let words =
                text.split(' ').filter(|word| word.contains(char::is_alphabetic) && !word.contains(char::is_numeric));
            words.count()
        };
        let is_mild = !message.looks_wrong && message.verdict != Verdict::Refusal;
        let spare_words = if parts.len() > 1 && is_mild { LONGEST_VALUE } else { 0 };
        let is_all_of = |text: &str| letters(&without(text)) <= spare_words && letters(&without(text)) < letters(text);
        let is_a_sentence = || is_all_of(&message.body) || SENTENCE_END.split(&message.body).any(is_all_of);
        let is_phrase = letters(&parts.join(" ")) > 1;
        let is_most_of_it = letters(&parts.join(" ")) > letters(&without(&message.body)).max(2);
        let is_success = || quoted.reports_success && is_mild && read(&message.body).reports_success;
        match quoted.words {
            // A lone word such as "Cancelled" may be the state that the test hopes for.
            Words::Failure | Words::Objection => is_phrase || is_a_sentence(),
            Words::Doubt if (is_phrase && is_mild) || is_most_of_it => rest.words < Words::Objection,
            _ if quoted.reports_success => rest.words < Words::Doubt && (is_success() || is_all_of(&message.body)),
            _ => rest.words < Words::Doubt && is_a_sentence(),
        }
    }
}

#[test]
fn a_check_expects_a_message_by_the_words_that_say_what_happened() {
    for (message, quote, is_expected) in [
        ("Nothing was booked.", "booked", false),
        ("Nothing was booked.", "* was booked", false),
        ("Nothing was booked.", "Nothing was booked", true),
        ("The claim could not be sent. Try again.", "could not be sent", true),
        ("The claim could not be sent.", "The claim", false),
        ("Claim 7 was saved. It could not be sent.", "Claim 7 was saved", false),
        ("Claim 7 was saved. Ann takes it from here.", "was saved", true),
        ("Claim 7 goes to Ann. (EXM-20)", "Claim 7 goes to Ann", true),
        ("Claim 7 goes to Ann.", "Claim * goes to Ann", true),
        ("Claim 7 goes to Ann.", "Claim 7", false),
        ("Only drafts can be withdrawn or rejected.", "Rejected", false),
        ("It has to be approved by Ann.", "approved", false),
        ("Claim 7 lacks funds.", "Claim *", false),
        ("The bank refused the file.", "The bank refused", true),
        ("Lasku jäi tallentamatta.", "Lasku", false),
    ] {
        let judged = Judged { looks_wrong: false, ..Judged::observed(message.to_owned(), Verdict::Unknown) };
        let parts = quote.split('*').map(str::to_owned).collect();
        assert_eq!(Quote { parts, needs_whole_words: true }.expects(&judged), is_expected, "{quote} of {message}");
    }
}
