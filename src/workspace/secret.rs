//! What counts as a secret, for the whole product, and the means to keep one out of a text.
//!
//! A value is a secret if its name says so, or the label of its field, or if the page hides it as it is typed. The
//! names are in `secret-names.json`, which the scripts in the page read too.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, Input, MatchKind};
use heck::ToSnakeCase;
use regex::Regex;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

/// Stands wherever a secret would be written.
pub(crate) const MASK: &str = "********";
/// A shorter secret is hidden only where it is a whole value, or it would blot out parts of ordinary words.
const SHORTEST_INSIDE_TEXT: usize = 4;
/// A shorter secret, such as a PIN, is hidden only where it is a whole word or number.
const SHORTEST_INSIDE_WORD: usize = 7;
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
pub(crate) fn is_secret_name(name: &str) -> bool {
    let [secret, ordinary] = &*PATTERNS;
    let name: String = name.nfc().map(|letter| if letter.is_numeric() { ' ' } else { letter }).collect();
    let says_so = |name: &str| secret.is_match(&ordinary.replace_all(&name.to_snake_case().replace('_', " "), " "));
    // Capitals may fall anywhere, as in `PaSSword`, so the name is also read without a break at each.
    says_so(&name) || says_so(&name.to_lowercase())
}

/// Whether a sentence, a line or a locator has a secret's name in it. Each part is judged alone, since a word such as
/// "status" makes only its own name ordinary.
pub(crate) fn mentions_secret(text: &str) -> bool {
    text.split(|letter| "\"“”'[]()*:=|,".contains(letter)).any(is_secret_name)
}

/// An address's password and the values of its secret-named parameters, as written and as a browser spells them.
pub(crate) fn secrets_in_address(address: &str) -> Vec<String> {
    let in_browser = url::Url::parse("http://localhost").and_then(|base| base.join(address)).map(String::from);
    let mut found = Vec::new();
    for address in [address.trim()].into_iter().chain(in_browser.as_deref()) {
        let authority = address.split_once("://").and_then(|(_, rest)| rest.split('/').next());
        let account = authority.and_then(|authority| Some(authority.rsplit_once('@')?.0));
        let password = account.and_then(|account| Some((account, account.split_once(':')?.1)));
        let pairs = address.split(['?', '&', '#', ';']).skip(1).filter_map(|pair| {
            let (name, value) = pair.split_once('=')?;
            is_secret_name(name).then_some((pair, value))
        });
        for (whole, value) in password.into_iter().chain(pairs).filter(|(_, value)| !value.is_empty()) {
            if value.chars().count() < SHORTEST_INSIDE_TEXT {
                // It would not be found without its name.
                found.push(whole.to_owned());
            } else {
                let pair = format!("={value}");
                found.extend(url::form_urlencoded::parse(pair.as_bytes()).map(|(_, decoded)| decoded.into_owned()));
                found.push(value.to_owned());
            }
        }
    }
    found
}

/// The first secret from a place on.
fn find(finder: &AhoCorasick, text: &str, mut from: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let is_inside_word = |at: usize| {
        // In an address, `%20` is a space.
        let follows_escape = at >= 3 && bytes[at - 3] == b'%';
        let around = at.checked_sub(1).and_then(|before| bytes.get(before..=at));
        !follows_escape && around.is_some_and(|around| around.iter().all(u8::is_ascii_alphanumeric))
    };
    loop {
        let found = finder.find(Input::new(text).range(from..))?.range();
        if found.len() >= SHORTEST_INSIDE_WORD || !(is_inside_word(found.start) || is_inside_word(found.end)) {
            return Some(found);
        }
        from = found.start + 1;
    }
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

    pub fn add_all(&mut self, others: &Self) {
        self.extend(others.values.iter().map(String::as_str));
    }

    /// Whether the text is a secret, or has one in it.
    pub fn is_in(&self, text: &str) -> bool {
        let has_one = || self.values.iter().any(|value| value.len() >= SHORTEST_INSIDE_TEXT && text.contains(value));
        self.values.contains(text.trim())
            || self.finder.as_ref().map_or_else(has_one, |finder| find(finder, text, 0).is_some())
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
        let (mut masked, mut end) = (String::new(), 0);
        while let Some(found) = find(finder, text, end) {
            masked.extend([&text[end..found.start], MASK]);
            end = found.end;
        }
        masked + &text[end..]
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
                      OTP,userpass,Mot de passe,Secretary Password,Password for Policy,Status Token";
        for name in secret.split(',') {
            assert!(is_secret_name(name), "{name}");
        }
        let ordinary = "Passport,Passenger,Bypass,Compass,Shipping,Pinion,Secretary,BoardingPass,Pass/Fail,Key,Passed,\
                        Password Status,Token Amount,password_expiry_date,API Key Policy,";
        for name in ordinary.split(',') {
            assert!(!is_secret_name(name), "{name}");
        }
    }

    #[test]
    fn a_pin_is_masked_only_as_a_whole_word() {
        let mut secrets = Secrets::default();
        secrets.extend(["1234", "1000", "234-long-one"]);
        for text in ["INV-1234x", "10000", "é51234"] {
            assert!(!secrets.is_in(text) && secrets.mask(text) == text, "{text}");
        }
        let masked = ["12345 or 1234.", "?q=is%201234", "x1234-long-one"].map(|text| secrets.mask(text));
        assert_eq!(masked, ["12345 or ********.", "?q=is%20********", "x1********"]);
    }

    #[test]
    fn an_address_has_secrets_in_its_password_and_parameters() {
        for (address, masked) in [
            (
                "http://bob:hunter2@host/?api_key=a%2Fbc&page=1000",
                "http://bob:********@host/?api_key=********&page=1000",
            ),
            ("http://bob:pw@host:80/?pin=12", "http://********@host:80/?********"),
            ("/home#access_token=abcdef", "/home#access_token=********"),
            ("http://host:8080/a@b?token=", "http://host:8080/a@b?token="),
        ] {
            let mut secrets = Secrets::default();
            secrets.extend(secrets_in_address(address).iter().map(String::as_str));
            assert_eq!(secrets.mask(address), masked);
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
