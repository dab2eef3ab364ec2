//! What a message's words say. Only words that plainly report a success count as one, so no list of bad words has to
//! be complete.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::screen::messages::words::*;
use crate::syntax::text::{self, is_negation, is_unspaced};

static QUOTATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""[^"]*"|«[^»]*»|「[^」]*」|(^|\s)'[^']*'($|[\s.,:])"#).expect("it is a pattern"));
/// The "No" of "Order No. 12" negates nothing.
static NUMBER_SIGN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(No|NO|no|Nr)([.:#]? ?[A-Z#-]*[0-9]+|-[A-Za-z]+)").expect("it is a pattern"));
/// "Loaded: 12 Failed: 0" is two clauses.
static COUNT_END: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(: ?[0-9]+) (\p{Lu})").expect("it is a pattern"));
/// After a participle, it means "in the".
static PORTUGUESE_NO: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("( [^ ]+[ai]d[oa]s?| salv[oa]s?) no ").expect("it is a pattern"));
static CLAUSE_END: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[.!?;,](\s|$)|\s[-–—]\s|[。！？；，\n]").expect("it is a pattern"));
/// "3 of 5", but no date.
static SHARE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^|[^/0-9])([0-9]+) ?(?:of|out of|sur|von|de|di|su|van|/) ?([0-9]+)(?:$|[^/0-9])")
        .expect("it is a pattern")
});

/// From the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Words {
    /// A success, progress or a count, and nothing else.
    Fine,
    /// "No records found."
    Empty,
    /// No word that is known says how it went.
    #[default]
    Silent,
    /// A negation, a zero, a "but", or the like.
    Doubt,
    /// A value is wrong, or something may not be done.
    Objection,
    /// Something did not happen.
    Failure,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wording {
    pub words: Words,
    pub reports_success: bool,
    pub shows_progress: bool,
    /// Its worst clause speaks of saving, deleting or the like.
    pub names_act: bool,
    pub asks: bool,
    /// "Delete this order?" asks for leave to go on, and "Need help?" does not.
    pub asks_leave: bool,
    /// It tells what is about to happen.
    pub looks_ahead: bool,
}

/// The scenario's own words, which the application may repeat.
#[derive(Clone, Copy, Default)]
pub(super) struct Own<'a> {
    pub typed: &'a [String],
    /// The labels of the latest presses.
    pub presses: &'a [String],
    /// The message's buttons offer a plain choice.
    pub has_choice: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Clause {
    Success,
    Progress,
    Count,
    /// A title, a name or a next step, which takes its meaning from the rest.
    Aside,
    Other(Words),
}

pub(super) fn read(lines: &[String], own: Own) -> Wording {
    let has_choice = own.has_choice;
    let text = lines.iter().map(|line| text::tidy(line)).collect::<Vec<_>>().join("\n");
    let typed = own.typed.iter().filter(|value| value.contains(' '));
    let said = typed.fold(text.clone(), |rest, value| rest.replace(value, "7"));
    // What is quoted after a colon, or last of all, may be the result itself.
    let said = QUOTATION.replace_all(&said, |found: &Captures| {
        let Some(place) = found.get(0) else { return String::new() };
        let is_result =
            said[..place.start()].trim_end().ends_with(':') || !said[place.end()..].contains(char::is_alphabetic);
        let is_typed = own.typed.iter().any(|value| found[0].contains(value));
        if is_result && !is_typed && sounds_troubled(&found[0].replace(['"', '\'', '«', '»', '「', '」'], " ")) {
            found[0].to_owned()
        } else {
            " 7 ".to_owned()
        }
    });
    let said = NUMBER_SIGN.replace_all(&said, "7");
    let said = COUNT_END.replace_all(&said, "$1\n$2");
    let whole = spaced(&said);
    let asks = said.contains(['?', '？']) || QUESTION.is_in(&whole);
    let trails_off = said.trim_end().ends_with(['…']) || said.trim_end().ends_with("...");
    let clauses = CLAUSE_END.split(&said).map(str::trim).filter(|clause| clause.contains(char::is_alphabetic));
    let kind_of = |at: usize, clause: &str| match clause_kind(clause, own) {
        _ if (asks || has_choice) && UNSAVED.is_in(&spaced(clause)) => Clause::Other(Words::Silent),
        Clause::Other(Words::Silent) if is_progress(clause, trails_off) => Clause::Progress,
        Clause::Other(Words::Silent) if is_name(clause) && (at == 0 || clause.contains(char::is_numeric)) => {
            Clause::Aside
        }
        kind => kind,
    };
    let clauses: Vec<_> = clauses.enumerate().map(|(at, clause)| (spaced(clause), kind_of(at, clause))).collect();
    let has = |kind| clauses.iter().any(|(_, one)| *one == kind);
    let is_explained =
        [Clause::Success, Clause::Progress, Clause::Count, Clause::Other(Words::Empty)].into_iter().any(has);
    let words_of = |kind: Clause| match kind {
        Clause::Other(Words::Empty) if has(Clause::Success) => Words::Doubt,
        Clause::Other(words) => words,
        Clause::Aside if !is_explained => Words::Silent,
        _ => Words::Fine,
    };
    let words = clauses.iter().map(|(_, kind)| words_of(*kind)).max().unwrap_or_default();
    let is_pressed = |label: &String| whole.starts_with(&first_word(label));
    let is_about_an_act = |question: &str| ACT.is_in(&spaced(question)) || COMMIT.is_in(&spaced(question));
    let mut questions =
        said.split_inclusive(['.', '!', '?', '\n', '。', '？']).filter(|one| one.ends_with(['?', '？']));
    Wording {
        words,
        reports_success: has(Clause::Success),
        shows_progress: has(Clause::Progress),
        names_act: clauses.iter().any(|(clause, kind)| words_of(*kind) == words && ACT.is_in(clause)),
        asks,
        asks_leave: (asks && GO_ON.is_in(&whole)) || questions.any(is_about_an_act),
        looks_ahead: AHEAD.is_in(&whole) || own.presses.last().is_some_and(is_pressed),
    }
}

/// "Saving", "The import is running" and "Checking stock…" tell of progress. "Saving is switched off" does not.
fn is_progress(clause: &str, trails_off: bool) -> bool {
    let words = spaced(clause);
    if CAVEAT.is_in(&words) {
        return false;
    }
    let all: Vec<_> = words.split_whitespace().collect();
    let ends_with_it = PROGRESS.pattern().find_iter(&words).any(|found| {
        let is_phrase = found.as_str().trim().contains(|letter| letter == ' ' || is_unspaced(letter));
        found.end() == words.len() && is_phrase
    });
    let begins_with_it = PROGRESS.pattern().find(&words).is_some_and(|found| found.start() == 0);
    let is_brief = all.len() <= 2 && !all.iter().any(|word| word.ends_with("ed"));
    let is_under_way = all.len() == 1 || begins_with_it || all.first().is_some_and(|word| word.ends_with("ing"));
    (ends_with_it && all.len() <= 8) || (begins_with_it && is_brief) || (trails_off && is_under_way && all.len() <= 4)
}

/// Whether the words, by themselves, hint that something went wrong.
pub(super) fn sounds_troubled(text: &str) -> bool {
    read(&[text.to_owned()], Own::default()).words >= Words::Doubt
}

/// More than a name, a state or an amount, in any language.
pub(super) fn is_sentence(line: &str) -> bool {
    let words: Vec<_> = line.split(' ').filter(|word| word.contains(char::is_alphabetic)).collect();
    let is_small = |word: &&&str| word.starts_with(|letter: char| letter.is_alphabetic() && !letter.is_uppercase());
    let is_ended = line.ends_with(['.', '!', '。', '！']) && !line.ends_with("...");
    let is_shouted = !line.contains(char::is_lowercase);
    let is_value = line
        .split_once(": ")
        .is_some_and(|(_, value)| value.contains(char::is_numeric) && !value.contains(char::is_lowercase));
    !is_value
        && (line.chars().filter(|letter| is_unspaced(*letter)).count() > 4
            || (is_ended && (words.len() > 1 || line.chars().filter(|letter| letter.is_alphabetic()).count() > 4))
            || (words.len() > 2 && words.iter().skip(1).filter(is_small).count() * 2 >= words.len())
            || (words.len() > 3 && is_shouted))
}

fn first_word(label: &str) -> String {
    spaced(label.split(' ').next().unwrap_or_default())
}

/// " rejected " for a button that says Reject.
fn past_forms(label: &str) -> Vec<String> {
    let verb = first_word(label).trim().to_owned();
    let Some(last) = verb.chars().last().filter(|_| verb.len() > 2) else { return Vec::new() };
    let stems = [verb.trim_end_matches('e').to_owned(), format!("{verb}{last}"), verb.replace('y', "i")];
    stems.iter().map(|stem| format!(" {stem}ed ")).collect()
}

fn clause_kind(clause: &str, own: Own) -> Clause {
    let mut words = without_harmless(&PORTUGUESE_NO.replace_all(&spaced(clause), "$1 em "));
    if words.trim() == "1" && clause.contains(' ') && !clause.contains(char::is_numeric) {
        return Clause::Count;
    }
    // What was asked for is no bad news, whatever it is called.
    let asked_for: Vec<_> = own.presses.iter().flat_map(|label| past_forms(label)).collect();
    let is_echo = asked_for.iter().any(|form| words.contains(form));
    words = asked_for.iter().fold(words, |words, form| words.replace(form, " done "));
    let complains = |rest: &str| FAILURE.is_in(rest) || DEMAND.is_in(rest);
    if NO_ROWS.is_in(&words) && !complains(&NO_ROWS.pattern().replace_all(&words, " ")) {
        return Clause::Other(Words::Empty);
    } else if FAILURE.is_in(&words) {
        return Clause::Other(if words.contains(" yet ") { Words::Doubt } else { Words::Failure });
    }
    let is_done = DONE.is_in(&words) || PLAIN_SUCCESS.is_in(&words);
    let reports = PLAIN_SUCCESS.is_in(&words) || THANKS.is_in(&words) || reports_act(&words, is_echo);
    let plain = clause.to_lowercase();
    let negations: Vec<_> =
        (words.split(' ').filter(|word| is_negation(word))).chain(plain.contains("n't").then_some("not")).collect();
    // "No duplicates were created" may be good news, and "Nothing was created" is not.
    let is_undone = negations.iter().any(|word| matches!(*word, "not" | "never" | "nothing" | "none"));
    let is_advice = ADVICE.is_in(&words);
    let was_removal_asked = || own.presses.iter().any(|label| REMOVAL.is_in(&spaced(label)));
    let is_unasked_removal =
        || is_done && REMOVAL.is_in(&words) && !PLAIN_SUCCESS.is_in(&words) && !was_removal_asked();
    let is_part = SHARE.captures(&plain).is_some_and(|share| share[1] != share[2]);
    let is_doubtful = || {
        !negations.is_empty()
            || words.contains(" 0 ")
            || is_part
            || [&DOUBT, &RULE, &FAULT, &DENIAL, &DEMAND, &LIMIT, &WARNING_TITLE].iter().any(|list| list.is_in(&words))
    };
    let objects = DEMAND.is_in(&words) || FAULT.is_in(&words) || (DENIAL.is_in(&words) && !is_advice);
    match () {
        () if (EMPTY.is_in(&words) || REMINDER.is_in(&words)) && !is_done && !FAULT.is_in(&words) => {
            Clause::Other(Words::Empty)
        }
        () if objects && (!reports || DENIAL.is_in(&words)) => Clause::Other(Words::Objection),
        () if is_undone
            && is_done
            && !CAVEAT.is_in(&words)
            && !is_advice
            && !DOUBT.is_in(&words)
            && !AHEAD.is_in(&words) =>
        {
            Clause::Other(Words::Failure)
        }
        () if !is_done && !DOUBT.is_in(&words) && COUNT.is_in(&words.replace(" 0 ", " 1 ")) => {
            if words.contains(" 0 ") { Clause::Other(Words::Empty) } else { Clause::Count }
        }
        () if !is_done && is_part && PROGRESS.is_in(&words) && words.split_whitespace().count() <= 5 => {
            Clause::Progress
        }
        () if is_doubtful() => Clause::Other(Words::Doubt),
        () if FOLLOW_UP.is_in(&words) => Clause::Aside,
        () if HEDGE.is_in(&words) || CAVEAT.is_in(&words) || is_unasked_removal() => Clause::Other(Words::Silent),
        () if reports => Clause::Success,
        () if NOTE_TITLE.is_all_of(&words) || !words.contains(char::is_alphabetic) => Clause::Aside,
        () => Clause::Other(Words::Silent),
    }
}

/// In "Loaded 0 Failed 5", the zero is no count of failures.
fn without_harmless(words: &str) -> String {
    let kept = HARMLESS.pattern().replace_all(words, |found: &Captures| {
        let is_beside_a_count = found.get(0).is_some_and(|phrase| {
            words[..phrase.start()].ends_with(" 1") || words[phrase.end()..].starts_with(['0', '1'])
        });
        if is_beside_a_count && found[0].contains('0') { found[0].to_owned() } else { " 1 ".to_owned() }
    });
    kept.into_owned()
}

fn is_name(clause: &str) -> bool {
    clause.split(' ').count() <= 4
        && clause.split(' ').all(|word| !word.starts_with(|one: char| one.is_alphabetic() && !one.is_uppercase()))
}

/// "The order was posted to the ledger" reports an act. "Posted orders stay as they are" does not.
fn reports_act(words: &str, is_echo: bool) -> bool {
    let (mut from, last_word) = (0, |before: &str| spaced(before.rsplit(' ').next().unwrap_or_default()));
    while let Some(found) = DONE.pattern().find_at(words, from) {
        let (before, after) = (&words[..found.start()], &words[found.end()..]);
        let following: Vec<_> = after.split_whitespace().collect();
        let is_joined = following.first().is_none_or(|next| next.contains('1') || JOINING.is_all_of(&spaced(next)));
        let is_numbered = matches!(following[..], ["with", "1"] | ["with", "id" | "number" | "reference", ..]);
        let is_first = is_numbered || before.is_empty() && following.len() == 1;
        let is_state =
            STATE.is_all_of(&last_word(before)) && !(is_echo && matches!(last_word(before).trim(), "is" | "are"));
        if found.as_str().contains(is_unspaced) || ((is_joined || is_first) && !is_state) {
            return true;
        }
        from = found.end() - 1;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words_after(pressed: &str, text: &str) -> Words {
        let lines: Vec<_> = text.lines().map(str::to_owned).collect();
        read(
            &lines,
            Own { typed: &["Export failed today".to_owned()], presses: &[pressed.to_owned()], has_choice: false },
        )
        .words
    }

    #[test]
    fn a_plain_success_is_fine() {
        for (pressed, text) in [
            ("Save", "Confirmation\nShipment 88 was created."),
            ("Save", "Successful update."),
            ("Save", "Order No. 1042 was saved."),
            ("Save", "Updated customer"),
            ("Save", "Export failed today was created"),
            ("Save", "Ticket \"Export failed\" was created."),
            ("Save", "Thank you, your claim has been sent to Ann Lee. You can now close this window."),
            ("Import", "12 lines were imported with 0 errors."),
            ("Import", "5 of 5 lines imported"),
            ("Save", "Spending limit updated."),
            ("Check", "No warnings found."),
            ("Post", "Checking stock…"),
            ("Salvar", "Pedido criado no sistema."),
            ("Import", "Imported: 12 Errors: 0"),
            ("Reject", "The claim was rejected."),
            ("Delete", "2 lines removed"),
            ("Post", "Batch 88 is queued."),
            ("Post", "Ładowanie…"),
            ("Next", "Showing 11 to 20 of 57 entries"),
            ("All", "3 rows selected"),
            ("Speichern", "Der Beleg wurde gespeichert."),
            ("Enregistrer", "Commande enregistrée, aucune erreur."),
            ("Guardar", "Producto añadido al pedido"),
            ("保存", "保存しました"),
            ("保存", "保存成功"),
        ] {
            assert_eq!(words_after(pressed, text), Words::Fine, "{text}");
        }
    }

    #[test]
    fn a_word_of_success_does_not_make_one() {
        for text in [
            "No lines were added.",
            "0 claims approved",
            "Sign the form before sending.",
            "Another batch is running.",
            "The claim was changed in the meantime.",
            "Posting is switched off today.",
            "Sending stopped.",
            "Ledger unreachable…",
            "Upload finished with 2 remarks.",
            "Upload finished, 0 lines.",
            "Check finished: \"Not permitted\"",
            "Check finished. Funds Depleted.",
            "Loaded: 0 Errors: 3",
            "Imported 0 failed 3",
            "3 failed 0 imported",
            "0 saved 3 failed",
            "2 of 5 lines imported",
            "Saved. The ledger is away.",
            "Saved as a draft because the ledger is away",
            "Posted claims stay as they are.",
            "The submitted total tops your allowance.",
            "It is the twin of a posted claim.",
            "Waiting to be approved",
            "This claim is posted.",
            "The claim was deleted.",
            "The claim was sent back to you.",
            "The claim has already been paid.",
            "Imported with 3 warnings",
            "Import completed with errors",
            "Nichts wurde gespeichert.",
            "Aucune ligne enregistrée",
            "Ningún cambio guardado",
            "Er is niets opgeslagen.",
            "一部を保存しました",
            "部分保存成功",
            "Saldo on liian pieni.",
        ] {
            assert!(words_after("Submit", text) >= Words::Silent, "{text}");
        }
    }

    #[test]
    fn each_language_says_what_went_wrong() {
        for text in [
            "Your changes could not be saved.",
            "Nothing has been booked.",
            "The claim hasn't been paid.",
            "La commande n'a pas pu être enregistrée.",
            "Der Beleg konnte leider nicht gebucht werden.",
            "No se pudo guardar el pedido.",
            "Não foi possível salvar o pedido.",
            "Non è stato possibile salvare il documento.",
            "De order kon niet worden opgeslagen.",
            "保存に失敗しました。",
            "保存失败",
        ] {
            assert_eq!(words_after("Save", text), Words::Failure, "{text}");
        }
        for text in ["Subject cannot be blank", "Ce code existe déjà.", "Keine Berechtigung", "名前を入力してください"]
        {
            assert_eq!(words_after("Save", text), Words::Objection, "{text}");
        }
        assert_eq!(words_after("Search", "No records found."), Words::Empty);
    }
}
