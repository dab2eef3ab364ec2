//! What counts as a secret, for the whole product, and the means to keep one out of a text.
//!
//! A value is a secret if its name says so, or the label of its field, or if the page hides it as it is typed. The
//! names are in `secret-names.json`, which the scripts in the page read too.

mod addresses;
mod finder;
mod known;
mod named;
mod spelling;

use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::Regex;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::addresses::secrets_in_address;
pub(crate) use self::known::Secrets;

/// Stands wherever a secret would be written.
pub(crate) const MASK: &str = "********";
/// A shorter secret is hidden only where it is a whole value, or it would blot out parts of ordinary words.
const SHORTEST_INSIDE_TEXT: usize = 4;

/// Patterns for a name that is spelt as lower-case words with a space between them.
#[derive(Deserialize)]
struct Names {
    secret: Vec<String>,
    /// Phrases that only look like a secret's name.
    ordinary: Vec<String>,
}

static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let names: Names = serde_json::from_str(include_str!("../secret-names.json")).expect("the file is a constant");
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

/// A quick test that every secret's name passes, and few other texts do.
pub(crate) fn may_name_secret(text: &str) -> bool {
    static LOOSE: LazyLock<Regex> = LazyLock::new(|| {
        let loose = PATTERNS[0].as_str().replace(r"\b", "").replace(" ?", " ").replace(' ', "[^a-z]*");
        Regex::new(&format!("(?i){loose}")).expect("the file is a constant")
    });
    LOOSE.is_match(text)
}

/// One word that is no number, date or word of a language, as a password or a key is.
pub(crate) fn looks_made_up(value: &str) -> bool {
    let is_one_word = value.chars().count() >= 6 && !value.contains(char::is_whitespace) && !value.contains("{{");
    let has_odd_letter = value.chars().skip(1).any(|letter| !letter.is_alphabetic() && !"-'".contains(letter));
    let has_odd_capital = value.chars().skip(1).any(char::is_uppercase) && value.contains(char::is_lowercase);
    is_one_word && value.contains(char::is_alphabetic) && (has_odd_letter || has_odd_capital)
}

/// Whether a sentence, a line or a locator has a secret's name in it. Each part is judged alone, since a word such as
/// "status" makes only its own name ordinary.
pub(crate) fn mentions_secret(text: &str) -> bool {
    text.split(|letter| "\"“”'[]()*:=|,".contains(letter)).any(is_secret_name)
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
}
