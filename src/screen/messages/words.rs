//! The lists of words by which messages are read, in each language.
//!
//! A list is a regular expression over lower-case words with one space between them, in which every number but zero
//! is `1`. `~` stands for the rest of a word, ` … ` for a few words or none, and `^` and `$` for the ends of a clause.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use regex::{Captures, Regex};

const UNSPACED_LANGUAGES: [&str; 2] = ["Japanese", "Chinese"];

type Language = BTreeMap<String, String>;

static LANGUAGES: LazyLock<BTreeMap<String, Language>> =
    LazyLock::new(|| serde_json::from_str(include_str!("words.json")).expect("the words are JSON"));

pub(super) static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[0-9]+([.,:/-][0-9]+)*").expect("it is a pattern"));

pub(super) struct List {
    name: &'static str,
    pattern: OnceLock<Regex>,
    whole: OnceLock<Regex>,
}

macro_rules! lists {
    ($($(#[$doc:meta])* $list:ident = $name:literal;)*) => {
        $($(#[$doc])* pub(super) static $list: List = List { name: $name, pattern: OnceLock::new(), whole: OnceLock::new() };)*
        #[cfg(test)]
        static ALL: &[&List] = &[$(&$list),*];
    };
}

lists! {
    /// Something did not happen.
    FAILURE = "failure";
    /// Words such as "error", which may also name a thing.
    FAULT = "fault";
    /// Something may not happen.
    DENIAL = "denial";
    /// A value is wrong.
    DEMAND = "demand";
    /// Words such as "must", which are as often help.
    RULE = "rule";
    /// Words that hint at trouble.
    DOUBT = "doubt";
    /// Words that only keep a success from being a plain one.
    CAVEAT = "caveat";
    /// What a question about leaving starts with.
    UNSAVED = "unsaved";
    /// "Can be saved" and "already saved" report nothing as done.
    HEDGE = "hedge";
    LIMIT = "limit";
    /// Phrases that only look like trouble, such as "with 0 errors".
    HARMLESS = "harmless";
    /// It tells what would happen, in some case.
    ADVICE = "advice";
    AHEAD = "ahead";
    /// Nothing was found, or is saved yet. That is no news, unless something was to be saved.
    EMPTY = "empty";
    /// What an empty list says of itself.
    NO_ROWS = "no_rows";
    PLAIN_SUCCESS = "plain_success";
    DONE = "done";
    THANKS = "thanks";
    /// What may follow a `DONE` word that reports an act, and what may not come before it.
    JOINING = "joining";
    STATE = "state";
    /// Acts that are bad news unless they were asked for.
    REMOVAL = "removal";
    PROGRESS = "progress";
    COUNT = "count";
    /// What may follow a success.
    FOLLOW_UP = "follow_up";
    /// It only points at other errors.
    SUMMARY = "summary";
    ACT = "act";
    QUESTION = "question";
    ERROR_TITLE = "errorTitle";
    WARNING_TITLE = "warningTitle";
    NOTE_TITLE = "noteTitle";
    COMMIT = "commit";
    /// That a form has not been saved yet, which is news only after it should have been.
    REMINDER = "reminder";
    SEARCH = "search";
    /// In a question that asks for leave to go on.
    GO_ON = "go_on";
    BROWSE = "browse";
    ACKNOWLEDGE = "acknowledge";
    AGREE = "agree";
    DECLINE = "decline";
    ASIDE = "aside";
    RETRY = "retry";
    /// What a search that found nothing may go on to say.
    SEARCH_ADVICE = "search_advice";
}

pub(super) fn is_zero(number: &str) -> bool {
    number.bytes().all(|byte| matches!(byte, b'0' | b'.' | b','))
}

/// The form in which the lists are matched.
pub(super) fn spaced(text: &str) -> String {
    let text = NUMBER.replace_all(text, |found: &Captures| if is_zero(&found[0]) { "0" } else { "1" });
    spaced_with_numbers(&text)
}

pub(super) fn spaced_with_numbers(text: &str) -> String {
    let text = text.to_lowercase();
    let words: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!(" {} ", words.join(" "))
}

impl List {
    fn source(&self) -> String {
        let sources = LANGUAGES.iter().filter_map(|(language, lists)| {
            let source = lists.get(self.name)?.replace('\'', " ").replace('~', "[^ ]*");
            let source = source.replace(" … ", " (?:[^ ]+ ){0,6}").replace('…', ".*");
            let space = if UNSPACED_LANGUAGES.contains(&language.as_str()) { " ?" } else { " " };
            let alternatives = top_level_alternatives(&source).map(|one| {
                let (start, one) = one.strip_prefix('^').map_or(("", one), |rest| ("^", rest));
                let (end, one) = one.strip_suffix('$').map_or((space, one), |rest| (" ?$", rest));
                format!("{start}{space}{one}{end}")
            });
            Some(alternatives.collect::<Vec<_>>().join("|"))
        });
        sources.collect::<Vec<_>>().join("|")
    }

    pub(super) fn pattern(&self) -> &Regex {
        self.pattern.get_or_init(|| Regex::new(&self.source()).expect("the words are patterns"))
    }

    /// `words` are `spaced`.
    pub(super) fn is_in(&self, words: &str) -> bool {
        self.pattern().is_match(words)
    }

    pub(super) fn is_all_of(&self, words: &str) -> bool {
        let whole = || Regex::new(&format!("^(?:{})$", self.source())).expect("the words are patterns");
        self.whole.get_or_init(whole).is_match(words)
    }
}

fn top_level_alternatives(source: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    source.split(move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == '|' && depth == 0
    })
}

#[test]
fn every_list_is_a_pattern_that_no_plain_word_matches() {
    for list in ALL {
        assert!(!list.is_in(&spaced("Walnut")), "{}", list.name);
    }
}
