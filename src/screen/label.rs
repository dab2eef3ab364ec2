//! Compares a label on the screen with one in a step.

use crate::syntax::text::{folded, is_unspaced, tidy};

/// A longer text is no label. In bytes.
pub(super) const LONGEST_LABEL: usize = 400;
const REQUIRED_MARKS: &str = " *＊∗✱";
const CLOSING_MARKS: &str = ":：…▼▾⌄⏷";

/// Without a required mark, or a closing colon, ellipsis or arrow, unless that is all there is.
pub(super) fn as_label(text: &str) -> String {
    without_marks(&tidy(text)).to_owned()
}

fn without_marks(whole: &str) -> &str {
    let mut rest = whole.trim_start_matches(|letter| REQUIRED_MARKS.contains(letter));
    loop {
        let bare = rest.trim_end_matches(|letter| REQUIRED_MARKS.contains(letter) || CLOSING_MARKS.contains(letter));
        let has_ending = |ending: &&str| {
            bare.get(bare.len().saturating_sub(ending.len())..).is_some_and(|end| end.eq_ignore_ascii_case(ending))
        };
        match ["...", "(required)"].into_iter().find(has_ending) {
            Some(ending) => rest = &bare[..bare.len() - ending.len()],
            None => return if bare.is_empty() { whole } else { bare },
        }
    }
}

pub(super) fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    SameCase,
    OtherCase,
    ExactPart,
    AnyPart,
}

/// A text in the forms in which it is compared.
#[derive(Clone, Default)]
pub(super) struct Label {
    /// With its marks.
    pub text: String,
    pub bare: String,
    lower: String,
}

impl Label {
    pub(super) fn new(text: &str) -> Self {
        let text = tidy(text);
        let bare = without_marks(&text).to_owned();
        Self { lower: bare.to_lowercase(), bare, text }
    }
}

/// A step's label.
pub(super) struct Wanted {
    pub label: Label,
    /// A text that has it among other words fits too.
    pub is_partial: bool,
}

impl Wanted {
    pub(super) fn whole(label: &str) -> Self {
        Self { label: Label::new(label), is_partial: false }
    }

    pub(super) fn fit(&self, text: &Label) -> Option<Fit> {
        if self.label.bare.is_empty() {
            None
        } else if text.lower == self.label.lower {
            Some(if text.bare == self.label.bare { Fit::SameCase } else { Fit::OtherCase })
        } else if self.is_partial && text.bare.len() <= LONGEST_LABEL && is_among(&self.label.lower, &text.lower) {
            Some(if is_among(&self.label.bare, &text.bare) { Fit::ExactPart } else { Fit::AnyPart })
        } else {
            None
        }
    }

    pub(super) fn fit_of(&self, text: &str) -> Option<Fit> {
        self.fit(&Label::new(text))
    }

    /// Whether the text could be the label with a count or a value after it.
    pub(super) fn begins(&self, text: &Label) -> bool {
        text.lower.starts_with(&self.label.lower)
    }

    /// "Save" and "Save..." are two commands. A required mark or a colon counts only if the step has it too.
    pub(super) fn is_written_as(&self, text: &Label) -> bool {
        match self.label.text == self.label.bare {
            _ if self.is_partial => true,
            true => !text.text.ends_with('…') && !text.text.ends_with("..."),
            false => folded(&text.text) == folded(&self.label.text),
        }
    }
}

pub(super) fn is_among(words: &str, text: &str) -> bool {
    let is_in_word = |letter: Option<char>| letter.is_some_and(|it| it.is_alphanumeric() && !is_unspaced(it));
    let breaks_at = |at: usize| !(is_in_word(text[..at].chars().next_back()) && is_in_word(text[at..].chars().next()));
    text.match_indices(words).any(|(at, _)| breaks_at(at) && breaks_at(at + words.len()))
}

/// How well the best of the texts is the whole label.
pub(super) fn fit<'a>(texts: impl IntoIterator<Item = &'a String>, label: &str) -> Option<Fit> {
    let wanted = Wanted::whole(label);
    texts.into_iter().filter_map(|text| wanted.fit_of(text)).min()
}

/// Those that share the best fit.
pub(super) fn fittest<T>(things: impl IntoIterator<Item = T>, fit: impl Fn(&T) -> Option<Fit>) -> Vec<T> {
    let fitting: Vec<_> = things.into_iter().filter_map(|thing| Some((fit(&thing)?, thing))).collect();
    let best = fitting.iter().map(|(fit, _)| *fit).min();
    fitting.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, thing)| thing).collect()
}

#[test]
fn marks_round_a_label_are_no_part_of_it() {
    for (text, label) in [("* Net  Amount :", "Net Amount"), ("Save... (Required)", "Save"), ("…", "…"), ("Née", "Née")]
    {
        assert_eq!(as_label(text), label);
    }
}
