//! Compares texts as a reader does: whatever their spacing and quotes, and by whole words and whole numbers.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands where the page draws a gap between two words, though its text has no space there.
pub(crate) const GAP: char = '\u{2063}';
/// In English, French, German, Spanish, Portuguese, Italian and Dutch.
const NEGATIONS: &str = "not no non never nothing none cannot without pas jamais rien aucun aucune sans nicht nie niemals \
    nichts kein keine keinen keiner ohne nunca nada ningún ninguna ninguno sin não nenhum nenhuma sem nessun nessuna \
    nessuno niente senza niet geen nooit niets zonder";
/// What may stand between a negation and the word that it negates.
const FILLERS: &str = "yet longer be been being was were is are has have fully currently successfully encore été être a \
    est mehr wurde wurden erfolgreich se ha han sido fue está foi foram è stato stata ancora meer is werd marked as completely vollständig plus pu pudo ser worden";
/// The same in Japanese and Chinese.
const NEGATING_SIGNS: [&str; 8] = ["未", "不", "非", "無", "无", "没", "没有", "沒有"];

static NEGATING_ENDING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(され|し|でき|では|じゃ)?(てい|て|あり)?(ません|ない|なかっ)").expect("it is a pattern")
});
/// A minus or a bracket, and a currency after it.
static SIGN_BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)((^|[^\w])[-−–]|(^|: )[-−–] |(?<bracket>\())([a-z]{3} ?|[a-z]{0,2}\p{Sc} ?)?$")
        .expect("it is a pattern")
});
static BRACKET_AFTER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^( ?([a-z]{3}|\p{Sc}))?\)").expect("it is a pattern"));
static INVISIBLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[\p{Cf}\p{Co}\p{Variation_Selector}--\x{2063}]").expect("it is a pattern"));

/// How a wanted text stands in another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Occurrence {
    Absent,
    /// Only inside a longer word or number, or after a negation. It holds the words round it.
    Part(String),
    Whole,
}

impl Occurrence {
    pub(crate) fn counts(&self, needs_whole_words: bool) -> bool {
        if needs_whole_words { *self == Self::Whole } else { *self != Self::Absent }
    }

    /// A line for the message of a check that has failed.
    pub(crate) fn advice(&self) -> String {
        match self {
            Self::Part(around) => format!(
                "\nIt is there only as a part of \"{around}\". If that is what you mean, add `whole_words: false` to the step."
            ),
            _ => String::new(),
        }
    }
}

/// Without what the eye passes over.
pub(crate) fn tidy(text: &str) -> String {
    Tidied::of(text).text
}

/// The same, but for the spaces and line breaks inside it.
pub(crate) fn as_typed(text: &str) -> String {
    let letters = INVISIBLE.replace_all(text, "");
    let spaced =
        letters.nfc().filter(|it| *it != '\r').map(|it| if it.is_whitespace() && it != '\n' { ' ' } else { it });
    spaced.collect::<String>().trim().to_owned()
}

/// The form in which texts are searched.
pub(crate) fn folded(text: &str) -> String {
    tidy(&text.to_lowercase()).replace('…', "...")
}

/// Whatever its capitals, and even inside a word.
pub(crate) fn has_part(whole: &str, part: &str) -> bool {
    folded(whole).contains(&folded(part))
}

pub(crate) fn has_words(whole: &str, words: &str) -> bool {
    occurrence(whole, words) == Occurrence::Whole
}

/// Whatever its capitals. A line break or a tab ends a number, and what a negation applies to.
pub(crate) fn occurrence(whole: &str, wanted: &str) -> Occurrence {
    let fold = |text: &str| text.to_lowercase().replace('…', "...");
    exact_occurrence(&fold(whole), &fold(wanted))
}

/// The same, where capitals matter.
pub(crate) fn exact_occurrence(whole: &str, wanted: &str) -> Occurrence {
    let (whole, wanted) = (Tidied::of(whole), tidy(wanted));
    let (mut from, mut best) = (0, Occurrence::Absent);
    while let Some(start) = whole.text[from..].find(&wanted).map(|at| at + from) {
        let place = start..start + wanted.len();
        if whole.is_whole(&place) {
            return Occurrence::Whole;
        } else if best == Occurrence::Absent {
            best = Occurrence::Part(whole.around(&place));
        }
        from = start + wanted.chars().next().map_or(1, char::len_utf8);
    }
    best
}

pub(crate) fn is_negation(word: &str) -> bool {
    NEGATIONS.split_whitespace().any(|negation| negation == word) || word.ends_with("n't") || word.starts_with("n'")
}

/// A letter of a script that is written without spaces, which may break anywhere.
pub(crate) fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{eff}' | '\u{1780}'..='\u{17ff}' | '\u{3005}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}'
        | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{323af}')
}

struct Tidied {
    text: String,
    /// The offsets of the spaces that stand for a line break or a tab.
    breaks: Vec<usize>,
    gaps: Vec<usize>,
}

impl Tidied {
    fn of(source: &str) -> Self {
        let source = match source.is_ascii() {
            true => Cow::Borrowed(source),
            false => Cow::Owned(INVISIBLE.replace_all(source, "").nfc().collect()),
        };
        let mut tidied = Self { text: String::with_capacity(source.len()), breaks: Vec::new(), gaps: Vec::new() };
        let (mut has_space, mut has_break) = (false, false);
        for letter in source.chars() {
            if letter == GAP {
                tidied.gaps.push(tidied.text.len());
            } else if letter.is_whitespace() {
                (has_space, has_break) = (true, has_break || matches!(letter, '\n' | '\r' | '\t'));
            } else {
                if has_space && !tidied.text.is_empty() {
                    tidied.breaks.extend(has_break.then_some(tidied.text.len()));
                    tidied.text.push(' ');
                }
                (has_space, has_break) = (false, false);
                tidied.text.push(match letter {
                    '‘' | '’' | '‚' | '‛' | 'ʼ' => '\'',
                    '“' | '”' | '„' | '‟' => '"',
                    '‐' | '‑' => '-',
                    _ => letter,
                });
            }
        }
        tidied
    }

    /// What stands before and after a place, on its line.
    fn sides(&self, place: &Range<usize>) -> (&str, &str) {
        let start = self.breaks[..self.breaks.partition_point(|at| *at < place.start)].last().map_or(0, |at| at + 1);
        let end = self.breaks.get(self.breaks.partition_point(|at| *at < place.end)).map_or(self.text.len(), |at| *at);
        (&self.text[start..place.start], &self.text[place.end..end])
    }

    fn is_whole(&self, place: &Range<usize>) -> bool {
        let ((before, after), found) = (self.sides(place), &self.text[place.clone()]);
        let breaks_at =
            |at: usize, left: &str, right: &str| self.gaps.binary_search(&at).is_ok() || !joins(left, right);
        breaks_at(place.start, before, found)
            && breaks_at(place.end, found, after)
            && !is_signed(before, found, after)
            && !is_negated(before, found, after)
    }

    fn around(&self, place: &Range<usize>) -> String {
        const WORDS: usize = 3;
        let (before, after) = self.sides(place);
        let start = before.rmatch_indices(' ').nth(WORDS - 1).map_or(0, |(at, _)| at + 1);
        let end = after.find(' ').unwrap_or(after.len());
        format!("{}{}{}", &before[start..], &self.text[place.clone()], &after[..end])
    }
}

fn is_in_word(letter: char) -> bool {
    (letter.is_alphanumeric() || is_combining_mark(letter) || letter == '_') && !is_unspaced(letter)
}

/// Whether one word or number runs from the end of `left` into the start of `right`.
fn joins(left: &str, right: &str) -> bool {
    let (mut back, mut on) = (left.chars().rev(), right.chars());
    let (Some(last), Some(first)) = (back.next(), on.next()) else { return false };
    // "INV-1042" is two words, but "pre-paid", "1042-A" and "1,100.00" are each one.
    let links = |one: Option<char>, mark: char, other: Option<char>| match one.zip(other) {
        Some((one, other)) if one.is_numeric() && other.is_numeric() => ".,'/:-".contains(mark),
        Some((one, other)) => mark == '-' && is_in_word(one) && is_in_word(other) && !other.is_numeric(),
        None => false,
    };
    let digits = |text: &mut dyn Iterator<Item = char>| text.take(4).take_while(char::is_ascii_digit).count();
    let is_grouped = |left: &str, right: &str| {
        let is_first_group =
            !left.trim_end_matches(|letter: char| letter.is_ascii_digit()).ends_with(['.', ',', '/', ':']);
        (1..=3).contains(&digits(&mut left.chars().rev())) && digits(&mut right.chars()) == 3 && is_first_group
    };
    match (is_in_word(last), is_in_word(first)) {
        (true, true) => true,
        (true, false) if first == ' ' => is_grouped(left, &right[1..]),
        (false, true) if last == ' ' => is_grouped(&left[..left.len() - 1], right),
        (true, false) => links(Some(last), first, on.next()) || (last == 'n' && right.starts_with("'t")),
        (false, true) => match back.next() {
            None | Some(' ') => last == '.' && first.is_numeric(),
            earlier => links(earlier, last, Some(first)),
        },
        (false, false) => false,
    }
}

/// Whether the amount that is wanted stands there as a negative one.
fn is_signed(before: &str, found: &str, after: &str) -> bool {
    let found = found.trim_start_matches(|letter: char| "$€£¥₹₩₽₺".contains(letter));
    if !found.starts_with(char::is_numeric) {
        return false;
    }
    let is_amount = found.trim_end_matches(char::is_numeric).ends_with(['.', ',']) && found.ends_with(char::is_numeric);
    let has_minus_after =
        after.strip_prefix(['-', '−', '–']).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    let nearby = &before[before.char_indices().rev().nth(12).map_or(0, |(at, _)| at)..];
    match SIGN_BEFORE.captures(nearby) {
        Some(sign) if sign.name("bracket").is_none() => true,
        Some(_) if is_amount && BRACKET_AFTER.is_match(after) => true,
        _ => is_amount && has_minus_after,
    }
}

/// "No" before a word with a digit in it stands for "number".
fn is_negated(before: &str, found: &str, after: &str) -> bool {
    if found.starts_with(is_unspaced) {
        return NEGATING_SIGNS.iter().any(|sign| before.ends_with(sign)) || NEGATING_ENDING.is_match(after);
    }
    let is_number = found.split(' ').next().is_some_and(|word| word.contains(char::is_numeric));
    let mut words = before.rsplit(' ').filter(|word| !word.is_empty()).take(6).map(str::to_lowercase);
    let nearest = words.find(|word| !FILLERS.split_whitespace().any(|filler| filler == word));
    !is_number && nearest.is_some_and(|word| is_negation(word.trim_start_matches(['(', '[', '"'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_and_numbers_are_found() {
        for (whole, wanted) in [
            ("State: SHIPPED.", "shipped"),
            ("Unshipped, and then shipped", "Shipped"),
            ("Urgent\tNo\tShipped", "Shipped"),
            ("State\u{2063}Shipped", "Shipped"),
            ("Order PO-7731, of 12 May", "7731"),
            ("Order No 7731", "7731"),
            ("Total: $250.00.", "250.00"),
            ("Balance -250.00", "-250.00"),
            ("Lines (5)", "5"),
            ("3\n250.00", "250.00"),
            ("Ann’s  re\u{ad}quest", "Ann's request"),
            ("Ann's request", "Ann"),
            ("Not shipped", "not shipped"),
            ("注文を出荷しました", "出荷"),
            ("Loading…", "loading..."),
        ] {
            assert_eq!(occurrence(whole, wanted), Occurrence::Whole, "{wanted} in {whole}");
        }
    }

    #[test]
    fn a_part_of_a_word_or_number_is_not_and_nor_is_what_is_negated() {
        for (wanted, wholes) in [
            ("shipped", &["Unshipped", "Drop-shipped", "NOT_SHIPPED", "Not shipped", "has not yet been shipped"][..]),
            (
                "shipped",
                &[
                    "It wasn't shipped",
                    "no longer shipped",
                    "Nothing was shipped",
                    "(not shipped)",
                    "cannot be marked as shipped",
                ],
            ),
            (
                "250.00",
                &[
                    "1,250.00",
                    "-250.00",
                    "−$250.00",
                    "(250.00)",
                    "250.00-",
                    "-SEK 250.00",
                    "(250.00 GBP)",
                    "Due: - $250.00",
                    "250.005",
                    "1 250.00",
                ],
            ),
            ("$250.00", &["-$250.00"]),
            ("5", &["5.5", "0.5", ".5", "5,000", "5 000", "15", "5/12", "A5"]),
            ("Order 77", &["Order 771", "Order 77-B", "Order 77/2", "Reorder 77"]),
            ("can", &["You can't"]),
            ("geliefert", &["noch nicht geliefert"]),
            ("livrée", &["n'a pas été livrée", "Non livrée"]),
            ("enviado", &["No enviado", "não foi enviado"]),
            ("出荷", &["未出荷", "出荷されていません"]),
        ] {
            for whole in wholes {
                assert!(matches!(occurrence(whole, wanted), Occurrence::Part(_)), "{wanted} in {whole}");
            }
        }
        assert_eq!(
            occurrence("The crate is now unshipped again", "shipped"),
            Occurrence::Part("is now unshipped".into())
        );
    }
}
