//! What counts as a secret, for the whole product, and the means to keep one out of a text.
//!
//! A value is a secret if its name says so, or the label of its field, or if the page hides it as it is typed. The
//! names are in `secret-names.json`, which the scripts in the page read too.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use heck::ToSnakeCase;
use regex::Regex;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

/// Stands wherever a secret would be written.
pub const MASK: &str = "********";
/// A shorter secret is hidden only where it is a whole value, or it would blot out parts of ordinary words.
const SHORTEST_INSIDE_TEXT: usize = 4;
/// A finder takes far more time and memory than the secrets in it.
const MOST_BYTES_TO_FIND: usize = 256 * 1024;

/// Patterns for a name that is spelt as lower-case words with a space between them.
#[derive(Deserialize)]
struct Names {
    secret: Vec<String>,
    /// Phrases that only look like a secret's name.
    ordinary: Vec<String>,
}

static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let names: Names = serde_json::from_str(include_str!("secret-names.json")).expect("the file is a constant");
    [names.secret, names.ordinary].map(|patterns| Regex::new(&patterns.join("|")).expect("the file is a constant"))
});

/// Whether a label, a column or a variable of this name holds a secret: `txtPass` does, and `Passport` does not.
pub fn is_secret_name(name: &str) -> bool {
    let [secret, ordinary] = &*PATTERNS;
    let name: String = name.nfc().map(|letter| if letter.is_numeric() { ' ' } else { letter }).collect();
    let says_so = |name: &str| secret.is_match(&ordinary.replace_all(&name.to_snake_case().replace('_', " "), " "));
    // Capitals may fall anywhere, as in `PaSSword`, so the name is also read without a break at each.
    says_so(&name) || says_so(&name.to_lowercase())
}

/// Values that are known to be secrets.
#[derive(Clone, Default)]
pub struct Secrets {
    values: BTreeSet<String>,
    /// Absent if there are none, or too many. A text that has one of those in it is masked whole.
    finder: Option<AhoCorasick>,
}

impl Secrets {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Whether the text is a secret, or has one in it.
    pub fn is_in(&self, text: &str) -> bool {
        let has_one = || self.values.iter().any(|value| value.len() >= SHORTEST_INSIDE_TEXT && text.contains(value));
        self.values.contains(text.trim()) || self.finder.as_ref().map_or_else(has_one, |finder| finder.is_match(text))
    }

    /// Whether the text is a piece of a secret.
    pub fn has_part(&self, text: &str) -> bool {
        !text.is_empty() && self.values.iter().any(|secret| secret.contains(text))
    }

    pub fn mask(&self, text: &str) -> String {
        if !self.is_in(text) {
            return text.to_owned();
        }
        let Some(finder) = self.finder.as_ref().filter(|_| !self.values.contains(text.trim())) else {
            return MASK.to_owned();
        };
        let mut masked = String::new();
        finder.replace_all_with(text, &mut masked, |_, _, masked| {
            masked.push_str(MASK);
            true
        });
        masked
    }
}

impl<'a> Extend<&'a str> for Secrets {
    fn extend<Values: IntoIterator<Item = &'a str>>(&mut self, values: Values) {
        let before = self.values.len();
        self.values.extend(values.into_iter().map(str::trim).filter(|value| !value.is_empty()).map(String::from));
        if self.values.len() == before {
            return;
        }
        if self.values.iter().map(String::len).sum::<usize>() > MOST_BYTES_TO_FIND {
            self.finder = None;
            return;
        }
        let spellings = self.values.iter().flat_map(|value| match value.chars().count() {
            ..SHORTEST_INSIDE_TEXT => vec![format!("\"{value}\"")],
            // An address spells it in its own ways.
            _ => {
                let in_a_form: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
                vec![value.clone(), in_a_form.replace('+', "%20"), in_a_form]
            }
        });
        let spellings: BTreeSet<_> = spellings.collect();
        self.finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(spellings).ok();
    }
}

impl std::fmt::Debug for Secrets {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} secrets", self.values.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_judged_by_its_words() {
        let secret = "txtPass,PIN,card_pin2,NEWPASSWORD,PaSSword,LoginPwd,Pass Code,clientsecret,API_Token,apiKey,\
                      OTP,userpass,Mot de passe,Secretary Password";
        for name in secret.split(',') {
            assert!(is_secret_name(name), "{name}");
        }
        let ordinary = "Passport,Passenger,Bypass,Compass,Shipping,Pinion,Secretary,BoardingPass,Pass/Fail,Key,Passed,";
        for name in ordinary.split(',') {
            assert!(!is_secret_name(name), "{name}");
        }
    }

    #[test]
    fn a_secret_is_masked_in_a_text_and_in_an_address_and_a_short_one_only_whole() {
        let mut secrets = Secrets::default();
        assert_eq!(secrets.mask("nothing yet"), "nothing yet");
        secrets.extend(["a b&c", "42", " "]);
        let masked = ["is a b&c.", "?p=a+b%26c", "42", "Enter \"42\"", "INV-1042", ""].map(|text| secrets.mask(text));
        assert_eq!(masked, ["is ********.", "?p=********", "********", "Enter ********", "INV-1042", ""]);
        secrets.extend(["x".repeat(MOST_BYTES_TO_FIND).as_str()]);
        assert_eq!(["is a b&c.", "INV-1042"].map(|text| secrets.mask(text)), [MASK, "INV-1042"]);
    }
}
