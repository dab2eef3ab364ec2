//! The one verdict on a message. No single sign decides it: red is also the colour of an overdue date, and "must" is
//! also a word of help. A further sign of error never softens it.

use super::buttons::Choice;
use super::wording::{Wording, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    /// Or it is no message, but a part of the page.
    Harmless,
    Unknown,
    Refusal,
}

/// By its markup, its title, its icon or its colour. From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    Success,
    Plain,
    Warning,
    Red,
    Error,
    /// The workspace or a family of widgets says that it is an error.
    Declared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A dialog that only tells something, a toast, a banner or a live region.
    Notice,
    /// A notice with a question, or with buttons that leave something to decide.
    Offer,
    /// A dialog with fields or a list, and what comes in one.
    Panel,
    FieldNote,
    /// Unmarked words in the page.
    Line,
    /// A part of a list or a record.
    Data,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Arrival {
    /// With a page, a panel or a form that the action opened.
    WithContent,
    /// The same, after something was sent to the server.
    AfterSending,
    /// With a form that was sent, and is still there.
    WithFormBack,
    /// By itself, or on a page that has little else.
    Alone,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    pub form: Form,
    pub look: Look,
    pub wording: Wording,
    pub arrival: Arrival,
    pub choice: Choice,
    pub is_sentence: bool,
    /// It has the role of an alert.
    pub is_announced: bool,
    /// The application calls it a warning or a piece of information.
    pub is_called_mild: bool,
    /// The action was a click or a key, and not the filling of a field.
    pub is_press: bool,
    /// What was pressed says Save or the like.
    pub is_commit: bool,
    /// The press sent the server something. Some applications do that only to read.
    pub has_written: bool,
    /// What was pressed is a tab, or unfolds something.
    pub is_disclosure: bool,
    /// It was there before the action, but for its numbers.
    pub is_repeat: bool,
    /// Another new message reports a success.
    pub has_succeeded: bool,
    /// A request of the action's ended badly.
    pub has_failed: bool,
}

impl Evidence {
    pub(super) fn verdict(&self) -> Verdict {
        let (refuses, is_doubtful) = match self.form {
            Form::Notice => self.of_notice(),
            Form::Offer => self.of_offer(),
            Form::Panel => self.of_panel(),
            Form::FieldNote | Form::Line => self.of_line(),
            Form::Data => self.of_data(),
        };
        if self.is_repeat {
            // It may be a banner that has only been drawn again, or that counts down.
            let shows_trouble = (refuses || is_doubtful) && (self.look >= Look::Red || self.says(Words::Doubt));
            return if shows_trouble { Verdict::Unknown } else { Verdict::Harmless };
        }
        if self.look == Look::Declared || refuses || (is_doubtful && self.has_failed) {
            Verdict::Refusal
        } else if is_doubtful {
            Verdict::Unknown
        } else {
            Verdict::Harmless
        }
    }

    fn says(&self, words: Words) -> bool {
        self.wording.words >= words
    }

    /// Its words refuse, whatever it looks like. No answer overrides that, so it takes more than one sign. Beside a
    /// success, they may be about something else.
    fn refuses_in_words(&self) -> bool {
        let Wording { names_act, reports_success, .. } = self.wording;
        let (has_failed, is_notice) = (self.says(Words::Failure), self.form == Form::Notice);
        let is_plain = match self.is_called_mild {
            true => names_act && has_failed && (self.is_commit || is_notice),
            false => (self.is_commit && (is_notice || names_act)) || (has_failed && is_notice && self.is_press),
        };
        !reports_success && self.says(Words::Objection) && self.look > Look::Success && is_plain
    }

    /// A warning that comes while a field is filled is no refusal.
    fn objects(&self) -> bool {
        self.says(Words::Objection) && (self.is_press || !self.is_called_mild)
    }

    fn is_plainly_harmless(&self) -> bool {
        match self.wording.words {
            Words::Fine | Words::Empty => self.look <= Look::Plain,
            Words::Silent => self.look == Look::Success,
            _ => false,
        }
    }

    /// Each of these gives whether it refuses, and whether it leaves a doubt.
    fn of_notice(&self) -> (bool, bool) {
        let is_red = self.look >= Look::Red;
        if self.arrival == Arrival::WithContent {
            // A page that was only opened may say what cannot be done in it.
            let refuses = self.look >= Look::Error || (is_red && self.says(Words::Failure));
            let stands_out =
                self.is_announced || (self.look >= Look::Warning && (self.is_commit || self.says(Words::Doubt)));
            return (
                refuses,
                (is_red && self.says(Words::Silent)) || (self.is_press && stands_out && !self.is_plainly_harmless()),
            );
        }
        // Some applications tell of a deletion or an empty search in red, or add a red remark to a success.
        let least = if self.has_succeeded { Words::Objection } else { Words::Silent };
        let is_panel = self.is_disclosure && !self.is_announced;
        let refuses =
            self.look >= Look::Error || (!is_panel && ((is_red && self.says(least)) || self.refuses_in_words()));
        let shows_trouble = is_red || self.objects();
        (refuses, shows_trouble || (self.is_press && !is_panel && !self.is_plainly_harmless()))
    }

    fn of_offer(&self) -> (bool, bool) {
        let Wording { asks, looks_ahead, .. } = self.wording;
        let is_open = asks || (self.choice == Choice::Plain && (looks_ahead || !self.says(Words::Doubt)));
        let refuses = !asks
            && ((self.says(Words::Failure) && self.refuses_in_words())
                || (self.look >= Look::Error && (self.says(Words::Objection) || self.choice != Choice::Plain)));
        let is_plain = is_open || self.is_plainly_harmless() || (looks_ahead && !self.says(Words::Objection));
        let is_aside = self.look >= Look::Error || (self.is_commit && !self.wording.asks_leave && !looks_ahead);
        let is_doubtful = self.says(Words::Failure) || (is_aside && self.says(Words::Objection));
        (refuses, is_doubtful || (self.is_press && !is_plain && (self.is_sentence || self.says(Words::Doubt))))
    }

    /// A list of errors may be one that the tester asked to see, and what comes with a form tells what would happen.
    fn of_panel(&self) -> (bool, bool) {
        let is_marked = self.look >= Look::Error;
        let has_failed = self.says(Words::Failure);
        let is_report = self.choice == Choice::None;
        let refuses = is_marked && (has_failed || (is_report && self.is_commit));
        let is_warning = is_report
            && (self.is_commit || self.has_written)
            && (self.look >= Look::Warning || self.says(Words::Objection));
        (refuses, has_failed || is_warning || (is_marked && (is_report || self.says(Words::Objection))))
    }

    fn of_line(&self) -> (bool, bool) {
        let (is_red, is_marked, is_note) =
            (self.look >= Look::Red, self.look >= Look::Error, self.form == Form::FieldNote);
        let (objects, complains) = (self.says(Words::Objection), self.says(Words::Doubt));
        let is_unanswered = self.is_commit && !self.has_succeeded;
        match self.arrival {
            Arrival::WithContent => {
                let has_failed = self.says(Words::Failure) && self.wording.names_act && (self.is_commit || is_red);
                (false, !is_note && ((is_marked && objects) || (self.is_press && has_failed)))
            }
            Arrival::AfterSending => (
                (is_marked && objects)
                    || (is_red && self.is_commit && self.refuses_in_words() && self.wording.names_act),
                (is_marked && (self.is_sentence || is_note))
                    || (self.is_commit && !is_note && is_red && objects)
                    || (is_unanswered
                        && !is_note
                        && (self.says(Words::Failure) || (self.is_sentence && (is_red || objects))))
                    || (self.has_written && is_red && self.says(Words::Failure) && self.wording.names_act),
            ),
            Arrival::WithFormBack => (
                (is_marked && (self.is_sentence || complains || is_note))
                    || (is_red && objects && (self.is_sentence || is_note)),
                (is_red && self.is_sentence) || (self.says(Words::Failure) && self.wording.names_act),
            ),
            Arrival::Alone if self.is_disclosure => (is_marked && objects, is_red && objects),
            Arrival::Alone => {
                let is_sure = self.is_commit && self.is_sentence;
                let refuses = (is_marked && (self.is_sentence || complains || is_note))
                    || (is_red
                        && (objects || (is_note && self.is_sentence && self.is_commit && self.says(Words::Silent))))
                    || (is_sure && self.refuses_in_words());
                let is_explained = self.wording.asks_leave || self.has_succeeded;
                let is_said = (self.is_sentence && (!is_explained || complains))
                    || ((self.is_commit || self.has_written) && complains)
                    || objects;
                let shows_trouble = (is_red && (self.is_sentence || self.is_press))
                    || (self.objects() && (self.is_sentence || is_note));
                (refuses, shows_trouble || (self.is_press && is_said && !self.is_plainly_harmless()))
            }
        }
    }

    /// Red data is no message, unless it alone changed when something was saved.
    fn of_data(&self) -> (bool, bool) {
        let (is_answer, is_red) = (self.arrival == Arrival::Alone, self.look >= Look::Red);
        let refuses = is_red && self.says(Words::Failure) && self.wording.names_act && !self.has_succeeded;
        let is_doubtful = self.says(Words::Failure) || (is_red && (!self.has_succeeded || self.says(Words::Objection)));
        let may_be_answer = self.has_written && self.says(Words::Failure) && self.is_sentence;
        (is_answer && self.is_commit && refuses, is_answer && ((self.is_commit && is_doubtful) || may_be_answer))
    }
}

#[test]
fn a_further_sign_of_error_never_softens_a_verdict() {
    use {Arrival::*, Form::*, Look::*, Words::*};
    let (looks, all_words) =
        ([Success, Plain, Warning, Red, Error, Declared], [Fine, Empty, Silent, Doubt, Objection, Failure]);
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..200_000 {
        let (look, words) = (random.usize(..looks.len()), random.usize(..all_words.len()));
        let [reports_success, shows_progress, names_act, asks, looks_ahead] = [(); 5].map(|()| random.bool());
        let evidence = Evidence {
            form: [Notice, Offer, Panel, FieldNote, Line, Data][random.usize(..6)],
            look: looks[look],
            wording: Wording {
                words: all_words[words],
                reports_success,
                shows_progress,
                names_act,
                asks,
                asks_leave: asks,
                looks_ahead,
            },
            arrival: [WithContent, AfterSending, WithFormBack, Alone][random.usize(..4)],
            choice: [Choice::None, Choice::Unsure, Choice::Plain][random.usize(..3)],
            is_sentence: random.bool(),
            is_announced: random.bool(),
            is_called_mild: random.bool(),
            is_press: random.bool(),
            is_commit: random.bool(),
            is_disclosure: random.bool(),
            has_written: random.bool(),
            is_repeat: random.bool(),
            has_succeeded: random.bool(),
            has_failed: random.bool(),
        };
        let worse_words = Wording { words: all_words[random.usize(words..all_words.len())], ..evidence.wording };
        for worse in [
            Evidence { look: looks[random.usize(look..looks.len())], ..evidence },
            Evidence { wording: worse_words, ..evidence },
            Evidence { has_failed: true, ..evidence },
            Evidence { is_announced: true, ..evidence },
            Evidence { has_succeeded: false, ..evidence },
        ] {
            assert!(worse.verdict() >= evidence.verdict(), "{evidence:?}\n{worse:?}");
        }
    }
}
