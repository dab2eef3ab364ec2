//! Turns what the page reports of its messages into evidence, and judges them together.

use super::buttons::{Choice, choice_among, is_idle};
use super::verdict::{Arrival, Evidence, Form, Look, Verdict};
use super::wording::{self, Own, Words, is_sentence};
use crate::screen::messages::words::{
    AGREE, BROWSE, COMMIT, ERROR_TITLE, NO_ROWS, NOTE_TITLE, REMINDER, SEARCH, SEARCH_ADVICE, SUMMARY, WARNING_TITLE,
    spaced,
};
use crate::screen::messages::{Message, Place, Severity, Tone};
use crate::syntax::text::is_negation;

/// A dialog with more links than this is a menu.
const MOST_LINKS: usize = 3;

/// The action that the messages follow.
#[derive(Clone, Copy, Default)]
pub(crate) struct Circumstances<'a> {
    pub is_press: bool,
    /// It filled, ticked, picked or attached something.
    pub is_entry: bool,
    pub is_commit: bool,
    pub has_written: bool,
    pub has_failed: bool,
    pub typed: &'a [String],
    /// The labels of the latest presses.
    pub presses: &'a [String],
}

#[derive(Clone)]
pub(crate) struct Judged {
    pub text: String,
    pub lines: Vec<String>,
    pub verdict: Verdict,
    /// Its text without a title such as "Warning".
    pub body: String,
    /// It would be a refusal even if no request had failed.
    pub refuses_by_itself: bool,
    pub looks_wrong: bool,
    pub claims_success: bool,
    pub is_warning: bool,
    pub is_field_note: bool,
    /// It only points at other errors.
    pub is_summary: bool,
    pub is_dialog: bool,
    /// It floats, and neither its looks nor its words make it a message.
    pub may_be_tooltip: bool,
    pub is_question: bool,
    pub is_only_content: bool,
    pub reports_success: bool,
    pub shows_progress: bool,
    /// Its buttons that do something, unless it reports a failure.
    pub actions: Vec<String>,
}

impl Judged {
    /// For what is no message of the application's, but a sentence of ours about the page.
    pub(crate) fn observed(text: String, verdict: Verdict) -> Self {
        Self {
            body: text.clone(),
            lines: vec![text.clone()],
            text,
            verdict,
            refuses_by_itself: verdict == Verdict::Refusal,
            looks_wrong: true,
            claims_success: false,
            is_warning: false,
            is_field_note: false,
            is_summary: false,
            is_dialog: false,
            may_be_tooltip: false,
            is_question: false,
            is_only_content: false,
            reports_success: false,
            shows_progress: false,
            actions: Vec::new(),
        }
    }

    pub(crate) fn longest_line(&self) -> &str {
        self.lines.iter().max_by_key(|line| line.len()).unwrap_or(&self.text)
    }
}

/// Apply and Next may as well filter a list or turn its page.
pub(crate) fn is_commit(label: &str) -> bool {
    let verb = spaced(&label.split(' ').take(2).collect::<Vec<_>>().join(" "));
    COMMIT.is_in(&verb) && !BROWSE.is_in(&verb)
}

pub(crate) fn judge_all(messages: &[Message], circumstances: Circumstances) -> Vec<Judged> {
    let messages: Vec<_> = messages.iter().filter(|message| !is_own(message, circumstances.typed)).collect();
    let all: Vec<_> = messages.iter().map(|message| evidence_of(message, circumstances, false)).collect();
    let is_success = |evidence: &Evidence| {
        (matches!(evidence.form, Form::Notice | Form::Offer) || evidence.is_sentence)
            && evidence.wording.reports_success
            && evidence.verdict() == Verdict::Harmless
            && evidence.arrival > Arrival::WithContent
    };
    let has_succeeded = all.iter().any(is_success);
    let finally = |(message, own): (&&Message, &Evidence)| {
        if has_succeeded { evidence_of(message, circumstances, true) } else { *own }
    };
    let weighed: Vec<_> = messages.iter().zip(&all).map(|pair| (*pair.0, pair.1, finally(pair))).collect();
    // What an empty list says of itself may have a second line.
    let is_about_empty_list = |message: &Message, evidence: &Evidence| {
        let mut empty =
            weighed.iter().filter(|(.., it)| it.wording.words == Words::Empty && it.verdict() == Verdict::Harmless);
        (evidence.look, evidence.wording.words) == (Look::Plain, Words::Silent)
            && empty.any(|(whole, ..)| whole.text.contains(&message.text))
    };
    let news = weighed.iter().filter(|(message, _, evidence)| !is_about_empty_list(message, evidence));
    let judged = news.map(|&(message, own, evidence)| {
        tracing::debug!(?evidence, verdict = ?evidence.verdict(), length = message.text.len(), "a message");
        // The caption of a field that was refused may turn red.
        let is_caption = message.prose.is_empty()
            || (evidence.form == Form::FieldNote && !evidence.is_sentence && evidence.wording.words == Words::Silent);
        let worst = if evidence.is_commit { Words::Objection } else { Words::Failure };
        let may_go_on = evidence.form == Form::Offer && evidence.wording.words < worst;
        Judged {
            text: message.text.clone(),
            lines: message.lines.clone(),
            verdict: evidence.verdict(),
            body: message.lines.iter().filter(|line| !is_title(line)).cloned().collect::<Vec<_>>().join(" "),
            refuses_by_itself: Evidence { has_failed: false, ..evidence }.verdict() == Verdict::Refusal,
            looks_wrong: evidence.look >= Look::Red,
            claims_success: evidence.look == Look::Success || evidence.wording.reports_success,
            is_warning: [message.signs.severity, message.signs.title].contains(&Some(Severity::Warning)),
            is_field_note: message.signs.place == Place::Field,
            is_summary: (SUMMARY.is_in(&spaced(&message.text)) && !message.text.contains(": "))
                || message.lines.iter().all(|line| is_title(line))
                || is_caption,
            is_dialog: message.signs.place == Place::Dialog,
            may_be_tooltip: message.signs.place == Place::Toast
                && !(message.signs.is_marked || message.signs.is_announced)
                && !(evidence.is_commit && evidence.is_sentence)
                && evidence.look == Look::Plain
                && evidence.wording.words <= Words::Silent,
            is_question: evidence.form == Form::Offer && (evidence.wording.asks || evidence.choice == Choice::Plain),
            is_only_content: message.context.is_only_content,
            reports_success: is_success(own),
            shows_progress: evidence.wording.shows_progress,
            actions: message.signs.buttons.iter().filter(|button| may_go_on && !is_idle(button)).cloned().collect(),
        }
    });
    judged.collect()
}

/// The application may repeat what was typed, as in a preview.
fn is_own(Message { text, signs, .. }: &Message, typed: &[String]) -> bool {
    let letters = |text: &str| text.replace(|letter: char| !letter.is_alphabetic(), "");
    let is_plain = !signs.is_marked && !signs.is_announced && signs.tone.is_none() && signs.severity.is_none();
    let is_in = |value: &String| is_plain && signs.place != Place::Dialog && letters(value).contains(&letters(text));
    typed.iter().any(|value| value == text || is_in(value))
}

fn is_title(line: &str) -> bool {
    [&ERROR_TITLE, &WARNING_TITLE, &NOTE_TITLE].iter().any(|list| list.is_all_of(&spaced(line)))
}

/// "No approver found" is a reason, unless something was looked for. An empty list only says that it is empty.
fn words_about_lack(
    message: &Message,
    said: &[String],
    words: Words,
    action: Circumstances,
    own: Own,
    has_succeeded: bool,
) -> Words {
    let Message { signs, context, .. } = message;
    let is_unmarked =
        !matches!(signs.place, Place::Dialog | Place::Toast) && !signs.is_announced && signs.tone.is_none();
    let opening = said
        .first()
        .map(|line| spaced(line.split(". ").flat_map(|it| it.split(", ")).next().unwrap_or(line)))
        .unwrap_or_default();
    let is_empty_list = NO_ROWS.is_in(&opening);
    // "Your cart is empty" may be why an order was not sent, and Enter may send a form.
    let is_personal = NO_ROWS.pattern().find(&opening).is_some_and(|found| found.start() > 0);
    let answers_enter =
        own.presses.last().is_some_and(|label| label == "Enter") && !is_unmarked && !SEARCH.is_in(&opening);
    let may_be_reason =
        is_personal && ((action.is_commit && context.is_form_back) || (action.is_press && answers_enter));
    let is_search = !action.is_press
        || (own.presses.last().is_some_and(|it| SEARCH.is_in(&spaced(it))) && !(is_personal && answers_enter));
    let without_advice = || {
        let clauses = said.iter().flat_map(|line| line.split_inclusive(['.', ',']));
        let rest: Vec<_> = clauses.filter(|it| !SEARCH_ADVICE.is_in(&spaced(it))).map(str::to_owned).collect();
        wording::read(&rest, own).words
    };
    let is_state = match is_search {
        true => is_empty_list && without_advice() <= Words::Doubt,
        false => ((is_unmarked && !may_be_reason) || has_succeeded) && words <= Words::Silent,
    };
    let is_aside = (is_empty_list && !may_be_reason) || is_unmarked || REMINDER.is_in(&spaced(&said.join(" ")));
    // An alert such as "No supplier exists with this number."
    let opening_denies =
        || opening.split_whitespace().next().is_some_and(is_negation) && said.iter().any(|it| is_sentence(it));
    if is_empty_list && is_state && signs.tone != Some(Tone::Red) {
        Words::Empty
    } else if words == Words::Empty && !is_search && (action.is_commit || !is_aside) {
        Words::Doubt
    } else if action.is_entry && !action.is_press && signs.is_announced && opening_denies() {
        words.max(Words::Objection)
    } else {
        words
    }
}

fn evidence_of(message: &Message, action: Circumstances, has_succeeded: bool) -> Evidence {
    let Message { lines, prose, signs, context, .. } = message;
    let choice = choice_among(&signs.buttons);
    let is_menu = signs.place == Place::Dialog && lines.len() > prose.len() + MOST_LINKS;
    let is_panel = signs.has_fields || signs.is_list || is_menu || context.is_with_dialog;
    // The words of a panel are its captions and its data, and those of a menu are its entries.
    let said = if is_panel && !context.is_with_dialog {
        &lines[..lines.len().min(1)]
    } else if signs.is_marked || signs.place == Place::Dialog && !prose.is_empty() {
        lines
    } else {
        prose
    };
    // A Yes or an OK only confirms the press before it.
    let confirms = |label: &String| AGREE.is_in(&spaced(label)) || ["OK", "Confirm"].contains(&label.as_str());
    let presses = &action.presses[action.presses.iter().rposition(|label| !confirms(label)).unwrap_or(0)..];
    let own = Own { typed: action.typed, presses, has_choice: choice == Choice::Plain };
    let mut wording = wording::read(said, own);
    let may_report = !context.is_with_dialog
        && (!signs.is_list || action.is_commit || (action.has_written && choice == Choice::None));
    // A form's help objects too, but a dialog with nothing to fill in or decide has no help.
    let least = if signs.has_fields || choice != Choice::None { Words::Failure } else { Words::Objection };
    let all_words = Some(prose).filter(|_| is_panel && may_report).map(|prose| wording::read(prose, own).words);
    if let Some(words) = all_words.filter(|words| *words >= least) {
        wording.words = words;
    } else if context.is_with_dialog && signs.severity.is_none() && signs.tone.is_none() && !signs.is_announced {
        wording.words = wording.words.min(Words::Objection);
    }
    let is_dialog = signs.place == Place::Dialog;
    wording.asks &= is_dialog || wording.asks_leave;
    wording.words = words_about_lack(message, said, wording.words, action, own, has_succeeded);
    // A heading is the title of what follows, and a box with only OK and Cancel has nothing but its words.
    let is_bare_box = is_dialog && !signs.buttons.is_empty() && signs.buttons.iter().all(|button| is_idle(button));
    let is_sentence =
        is_bare_box || (said.iter().any(|line| is_sentence(line)) && (signs.place != Place::Heading || said.len() > 1));
    // "Report an error" is the title of a form.
    let title = signs.title.filter(|_| !(is_panel && choice != Choice::None && !context.is_with_dialog));
    let is_floating = matches!(signs.place, Place::Dialog | Place::Toast);
    let is_marked = signs.is_marked || signs.is_announced;
    let look = match (signs.severity, signs.tone) {
        _ if signs.is_declared => Look::Declared,
        (Some(Severity::Error), _) => Look::Error,
        (Some(Severity::Warning), _) if choice == Choice::Plain => Look::Warning,
        _ if title == Some(Severity::Error) && (is_floating || is_marked || signs.place == Place::Heading) => {
            Look::Error
        }
        (Some(Severity::Danger), _) | (None | Some(Severity::Success), Some(Tone::Red)) => Look::Red,
        // An empty list is often told in amber.
        _ if wording.words == Words::Empty => Look::Plain,
        // Some applications tell all their news in amber.
        (None, Some(Tone::Amber)) if wording.words == Words::Fine && wording.reports_success && title.is_none() => {
            Look::Plain
        }
        (Some(Severity::Warning), _) | (None, Some(Tone::Amber)) => Look::Warning,
        _ if title == Some(Severity::Warning) => Look::Warning,
        (Some(Severity::Success), _) | (None, Some(Tone::Green)) => Look::Success,
        _ => Look::Plain,
    };
    let is_notice = match signs.place {
        Place::Dialog => !prose.is_empty(),
        Place::Field => signs.is_announced || (context.is_alone && (is_marked || (signs.is_boxed && is_sentence))),
        _ => is_marked || ((signs.is_boxed || is_floating) && (is_sentence || wording.words >= Words::Objection)),
    };
    let form = match signs.place {
        Place::Data => Form::Data,
        _ if signs.shows_state => Form::Data,
        _ if is_panel => Form::Panel,
        Place::Dialog if is_notice && choice != Choice::None && (signs.buttons.len() > 1 || wording.asks) => {
            Form::Offer
        }
        _ if is_notice && wording.asks && choice != Choice::None => Form::Offer,
        _ if is_notice => Form::Notice,
        Place::Field => Form::FieldNote,
        _ => Form::Line,
    };
    let shows_trouble = look >= Look::Red || wording.words >= Words::Objection;
    let is_answer_page = (context.is_only_content && shows_trouble)
        || ((context.is_only_content || context.is_bare_page) && context.was_sent);
    let arrival = if context.is_alone || is_answer_page {
        Arrival::Alone
    } else if context.is_form_back {
        Arrival::WithFormBack
    } else if context.was_sent {
        Arrival::AfterSending
    } else {
        Arrival::WithContent
    };
    let is_call = if signs.place == Place::Dialog { !signs.buttons.is_empty() } else { is_marked };
    // An entry may be saved at once, and answered like a press.
    let answers_entry = match form {
        Form::Notice if is_floating => is_call || action.has_written,
        Form::Notice | Form::Line => action.has_written && wording.words >= Words::Doubt,
        _ => false,
    };
    let has_own_button = !is_marked && choice != Choice::None && look >= Look::Red && wording.words < Words::Objection;
    Evidence {
        form,
        look: if signs.is_marked && signs.place == Place::Field && look == Look::Red { Look::Error } else { look },
        wording,
        arrival,
        choice,
        is_sentence,
        is_announced: signs.is_announced,
        is_called_mild: [signs.severity, title]
            .iter()
            .any(|mark| matches!(mark, Some(Severity::Warning | Severity::Info))),
        is_press: action.is_press || (action.is_entry && answers_entry),
        is_commit: action.is_commit,
        has_written: action.is_press && action.has_written,
        // An unmarked red box with a button of its own is a panel too, unless something was to be saved.
        is_disclosure: !is_floating && (context.is_disclosure || (has_own_button && !action.is_commit)),
        is_repeat: context.is_repeat,
        has_succeeded,
        has_failed: action.has_failed,
    }
}
