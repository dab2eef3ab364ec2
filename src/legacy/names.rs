//! Spells the export's names as words, keys and file names.

use std::collections::{HashMap, HashSet};

use heck::ToSnakeCase;
use unicode_normalization::UnicodeNormalization;

/// Leaves room in a file's name for a suite's name, a part's number and four bytes a letter.
const MAX_BYTES: usize = 90;

/// Never empty, and never a name that Windows keeps for a device.
pub(crate) fn snake(text: &str) -> String {
    let mut name = words(text).join("_");
    while name.len() > MAX_BYTES || name.ends_with('_') {
        name.pop();
    }
    match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        _ if name.is_empty() => "unnamed".to_owned(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => name + "_",
        _ => name,
    }
}

/// In lower case: `SignOut_Confirm` is `sign`, `out` and `confirm`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let snake = text.nfc().collect::<String>().to_snake_case();
    snake.split('_').filter(|word| !word.is_empty()).map(String::from).collect()
}

/// What is left to compare when case, spaces and punctuation do not count.
pub(crate) fn folded(text: &str) -> String {
    text.nfc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Hands out each name once.
#[derive(Default)]
pub(crate) struct Names {
    taken: HashSet<String>,
    last_number: HashMap<String, usize>,
}

impl Names {
    /// `wanted`, with a number after it if it is taken.
    pub(crate) fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let number = self.last_number.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}
