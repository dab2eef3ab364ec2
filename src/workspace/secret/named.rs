//! The secrets that a text marks by the words before them, as in `Temporary password: …`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::{is_secret_name, looks_made_up, may_name_secret};

const LONGEST_NAME: usize = 40;
/// What is said of a secret, in the place where its value could stand.
const STATES: &str = "required invalid incorrect wrong missing expired changed updated reset set none null true false empty yes no active inactive enabled disabled";

static JOINT: LazyLock<Regex> = LazyLock::new(|| {
    let verbs = r"(?:(?:has been|was|is) )?(?:reset|set|changed) to|is(?: now)?";
    Regex::new(&format!(r#"(?i)["']?\s*(?<sign>[:：=])\s*|\s(?:(?<verb>{verbs})|bearer)\s+|^bearer\s+"#))
        .expect("the pattern is a constant")
});
/// As in "The password for Ann Lee".
static OWNER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i) (?:for|of)(?: \S+){1,3}$").expect("the pattern is a constant"));
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^(?i:(?:bearer|basic) +)?(?:"(?<quoted>(?:[^"\\\n]|\\.)+)"|["'“]?(?<word>\S+))"#)
        .expect("the pattern is a constant")
});

pub(super) fn places_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    JOINT.captures_iter(text).filter_map(|joint| {
        let (whole, has_sign) = (joint.get_match(), joint.name("sign").is_some());
        let is_bearer = whole.as_str().trim().eq_ignore_ascii_case("bearer");
        let (before, is_verb) = (&text[..whole.start()], joint.name("verb").is_some());
        let is_owners = || {
            let near = &before[before.char_indices().nth_back(LONGEST_NAME * 2).map_or(0, |(at, _)| at)..];
            is_verb && OWNER.find(near).is_some_and(|owner| is_name(&near[..owner.start()], " is "))
        };
        if !is_bearer && !is_name(before, if is_verb { " is " } else { whole.as_str() }) && !is_owners() {
            return None;
        }
        let found = VALUE.captures(&text[whole.end()..])?;
        let spelt = found.name("quoted").or(found.name("word"))?;
        let is_quoted = found.name("quoted").is_some();
        let value = if is_quoted {
            spelt.as_str()
        } else {
            spelt.as_str().trim_end_matches(['"', '\'', '”', ',', ';', '.', ')', ']', '}'])
        };
        let place = whole.end() + spelt.start()..whole.end() + spelt.start() + value.len();
        // A plain word counts only where no sentence goes on from it.
        let stands_alone = is_quoted || !text[place.end..].trim_start_matches(' ').starts_with(char::is_alphanumeric);
        let is_given = has_sign && stands_alone && !whole.as_str().contains('\n') && !value.ends_with(':');
        let is_pin = value.len() >= 4 && value.bytes().all(|digit| digit.is_ascii_digit()) && !is_bearer;
        let word = value.trim_end_matches(['!', '?', ':', '…']);
        let is_made_up = looks_made_up(value) && !word.chars().all(char::is_lowercase);
        let is_no_value = !value.contains(char::is_alphanumeric)
            || value.starts_with(['{', '[', '`', '*']) && !is_made_up
            || value.starts_with("{{")
            || (value.len() < 4 && value.bytes().all(|digit| digit.is_ascii_digit()))
            || STATES.split(' ').any(|state| state.eq_ignore_ascii_case(word));
        (!is_no_value && (is_given || is_pin || is_made_up)).then_some(place)
    })
}

/// Whether a secret's name ends `before`. The parts of an address or a file's path are none.
fn is_name(before: &str, joint: &str) -> bool {
    let is_in_name = |letter: &char| letter.is_alphanumeric() || " _-()\u{a0}".contains(*letter);
    let length: usize = before.chars().rev().take(LONGEST_NAME).take_while(is_in_name).map(char::len_utf8).sum();
    let (earlier, name) = before.split_at(before.len() - length);
    let is_in_address = joint.len() == 1 && earlier.ends_with(['/', '?', '&', '#', ';']) && !name.contains(' ');
    // "Your password is" marks what follows. "Your password works, and your number is" does not.
    let words = if joint.trim().eq_ignore_ascii_case("is") || joint == "=" { 2 } else { usize::MAX };
    let start = name.rmatch_indices(' ').nth(words - 1).map_or(0, |(at, _)| at);
    !is_in_address && may_name_secret(name) && is_secret_name(&name[start..])
}

#[test]
fn a_name_marks_its_value_and_no_ordinary_word() {
    let mask = |text| super::Secrets::default().mask(text).replace(super::MASK, "#");
    for (text, masked) in [
        ("Done. First password: Plum-7 (lasts a day)", "Done. First password: # (lasts a day)"),
        ("It showed \"Passcode: swordfish\", and stopped", "It showed \"Passcode: #\", and stopped"),
        (r#"{"user":"bo","refresh_token":"a b\"c","n":1}"#, r##"{"user":"bo","refresh_token":"#","n":1}"##),
        ("host=a\npwd=plum\nport=1", "host=a\npwd=#\nport=1"),
        ("Your PIN is 4821 from now on.", "Your PIN is # from now on."),
        (
            "The first password for ann@example.test is Plum-7 today",
            "The first password for ann@example.test is # today",
        ),
        ("Password has been reset to Plum-7", "Password has been reset to #"),
        ("Your password is now Plum-7", "Your password is now #"),
        ("Send Bearer ey9.Jh7x with it", "Send Bearer # with it"),
        ("API key:\nsk9Plum", "API key:\n#"),
    ] {
        assert_eq!(mask(text), masked);
    }
    for text in [
        "Password: must have 8 letters",
        "Password: Required.",
        "Pass: 12, Fail: 0",
        "API key: Active",
        "Password:\nUser",
        "The password is too short",
        "The password of this user is expired",
        "The order for Ann is PO-1042",
        "That PIN is unknown!",
        "Token Amount: 1500.00",
        "The bearer of this letter",
        "http://token-shop:8080/a",
        "blueprints/new_password.yaml:4:5: a mistake",
        r#"- { text: "First password: *", is: harmless }"#,
        "password: \"{{word}}\"",
    ] {
        assert_eq!(mask(text), text);
    }
}
