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
static EXCUSE: LazyLock<Regex> = LazyLock::new(|| pattern(&["triumph", "advice", "empty"]));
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

pub(super) fn refuses(said: &str) -> bool {
    let unquoted: String = said.split('"').step_by(2).collect();
    unquoted.to_lowercase().split(['.', '!', ';', '\n', '。', '！']).any(|clause| {
        let words: Vec<_> =
            clause.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let spaced = format!(" {} ", words.join(" "));
        let words = HARMLESS.replace_all(&spaced, " ");
        FAILURE.is_match(&words) || (OBJECTION.is_match(&words) && !EXCUSE.is_match(&words))
    })
}

#[test]
fn a_box_refuses_by_its_words() {
    for said in ["Please enter a name.", "Der Beleg konnte nicht gebucht werden.", "保存に失敗しました"] {
        assert!(refuses(said), "{said}");
    }
    for said in ["Batch 88 is queued.", "Imported with 0 errors.", "\"Login failed\" was saved."] {
        assert!(!refuses(said), "{said}");
    }
}
