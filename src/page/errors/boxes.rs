//! Reads the words of the browser's own alert box. The page is frozen behind it, so its scripts cannot.
//!
//! The patterns are those of `engine/model/wording.js`, which says how they are written.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

const WORDS: &str = include_str!("../engine/data/message-words.json");
const UNSPACED_LANGUAGES: [&str; 2] = ["Japanese", "Chinese"];

static HARMLESS: LazyLock<Regex> = LazyLock::new(|| pattern(&["harmless"]));
static FAILURE: LazyLock<Regex> = LazyLock::new(|| pattern(&["failure"]));
static PLAIN_SUCCESS: LazyLock<Regex> = LazyLock::new(|| pattern(&["plain success"]));
static ADVICE: LazyLock<Regex> = LazyLock::new(|| pattern(&["advice"]));
static EMPTY: LazyLock<Regex> = LazyLock::new(|| pattern(&["empty"]));
static DENIAL: LazyLock<Regex> = LazyLock::new(|| pattern(&["denial"]));
static DONE: LazyLock<Regex> = LazyLock::new(|| pattern(&["done"]));
static HEDGE: LazyLock<Regex> = LazyLock::new(|| pattern(&["hedge"]));
static LIMIT: LazyLock<Regex> = LazyLock::new(|| pattern(&["limit"]));
static COMMIT: LazyLock<Regex> = LazyLock::new(|| pattern(&["commit"]));
static BROWSE: LazyLock<Regex> = LazyLock::new(|| pattern(&["browse"]));
static OBJECTION: LazyLock<Regex> = LazyLock::new(|| pattern(&["fault", "denial", "demand"]));

fn pattern(lists: &[&str]) -> Regex {
    let languages: HashMap<String, HashMap<String, String>> = serde_json::from_str(WORDS).expect("the words are JSON");
    let sources = languages.iter().flat_map(|(language, words)| {
        let space = if UNSPACED_LANGUAGES.contains(&language.as_str()) { "" } else { " " };
        lists.iter().map(move |list| {
            let source = words[*list].replace('\'', " ").replace('~', "[^ ]*").replace(" … ", " (?:[^ ]+ ){0,6}");
            format!("{space}(?:{source}){space}")
        })
    });
    Regex::new(&sources.collect::<Vec<_>>().join("|")).expect("the words are patterns")
}

fn spaced(text: &str) -> String {
    let words: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!(" {} ", words.join(" ").to_lowercase())
}

/// `pressed` is the label of the control that the box answers.
pub(super) fn refuses(said: &str, pressed: Option<&str>) -> bool {
    let verb = spaced(&pressed.unwrap_or_default().split(' ').take(2).collect::<Vec<_>>().join(" "));
    let is_commit = COMMIT.is_match(&verb) && !BROWSE.is_match(&verb);
    let unquoted: String = said.split('"').step_by(2).collect();
    let clauses: Vec<_> = (unquoted.split(['.', '!', ';', '\n', '。', '！']))
        .map(|clause| HARMLESS.replace_all(&spaced(clause), " ").into_owned())
        .collect();
    let is_done = clauses
        .iter()
        .map(|words| HEDGE.replace_all(words, " "))
        .any(|words| (DONE.is_match(&words) || PLAIN_SUCCESS.is_match(&words)) && !EMPTY.is_match(&words));
    clauses.iter().any(|words| {
        let is_excused = ADVICE.is_match(words)
            || EMPTY.is_match(words)
            || (PLAIN_SUCCESS.is_match(words) && !DENIAL.is_match(words));
        let gives_reason = EMPTY.is_match(words) || (LIMIT.is_match(words) && DONE.is_match(words));
        FAILURE.is_match(words) || (OBJECTION.is_match(words) && !is_excused) || (is_commit && !is_done && gives_reason)
    })
}

#[test]
fn a_box_refuses_by_its_words() {
    for said in [
        "Please enter a name.",
        "Der Beleg konnte nicht gebucht werden.",
        "保存に失敗しました",
        "Only draft invoices can be deleted.",
        "This invoice has already been posted.",
        "No exchange rate found for USD.",
        "The invoice cannot be successfully posted.",
    ] {
        assert!(refuses(said, Some("Post")), "{said}");
    }
    for said in [
        "Batch 88 is queued.",
        "Imported with 0 errors.",
        "\"Login failed\" was saved.",
        "Saved. No duplicates found.",
        "The order was created and can be sent.",
    ] {
        assert!(!refuses(said, Some("Save")), "{said}");
    }
    assert!(!refuses("No records found.", Some("Search")));
}
