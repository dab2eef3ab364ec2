//! Makes one answer of what the frames, the browser's box and the requests say.

use super::{Answer, answer};
use crate::browser::Frame;
use crate::journal::{FailureKind, KnownMessage, Meaning};
use crate::page::travel::without_query;
use crate::page::unless_gone;
use crate::page::{Moment, Page, Stop};
use crate::screen::messages::judging::{self, Judged, Verdict};
use crate::screen::messages::{Findings, Message, MessageContext, MessageSigns};
use crate::syntax::text::tidy;

impl Page {
    pub(super) async fn answer_from(&self, window: &Frame, frames: Vec<Findings>) -> Result<Answer, Stop> {
        let (requests, bad_status) = (self.requests_of_action(window), self.bad_status(window));
        let may_come_late = frames.iter().any(|findings| findings.may_answer_late) || self.context.may_hear_more();
        let is_unchanged = frames.iter().all(|findings| findings.is_unchanged);
        let (mut shown, mut marks, mut gists) = (Vec::from_iter(box_as_message(window)), Vec::new(), Vec::new());
        for sent in self.context.take_last_words() {
            self.note_glimpses(&serde_json::from_str::<Vec<String>>(&sent).unwrap_or_default());
        }
        for findings in frames {
            shown.extend(findings.messages);
            marks.extend(findings.marks);
            gists.extend(Some(findings.gist).filter(|gist| !gist.is_empty()));
        }
        let gone: Vec<_> = self
            .memory()
            .heard
            .glimpsed
            .iter()
            .filter(|it| shown.iter().all(|now| now.text != it.text))
            .cloned()
            .collect();
        shown.extend(gone);
        let is_commit = requests.has_posted || self.last_press().as_deref().is_some_and(judging::is_commit);
        let (settled, is_signing_out) = (self.settled(), self.is_signing_out());
        let mut judged = {
            let heard = &self.memory().heard;
            let circumstances = judging::Circumstances {
                is_press: (heard.pressed.is_some() && !is_signing_out)
                    || heard.expects_error
                    || window.dialog().is_some(),
                is_entry: heard.is_entry,
                is_commit,
                has_written: requests.has_written,
                has_failed: bad_status.is_some() || requests.refused.is_some() || requests.has_failed_reading,
                typed: &heard.typed,
                presses: &heard.presses,
            };
            judging::judge_all(&shown, circumstances)
        };
        let has = |is_so: fn(&Judged) -> bool| judged.iter().any(is_so);
        let (has_succeeded, asks) = (has(|one| one.reports_success), has(|one| one.is_question));
        let (is_answered, is_at_work) = (has_succeeded || has(|one| one.is_dialog), has(|one| one.shows_progress));
        judged.extend(marks.into_iter().filter_map(|mark| answer::of_mark(mark, is_answered, has_succeeded)));

        // A question may be how the server's answer is put to the person, and a success may have come with an incidental request.
        let (mut failure, doubtful) = match requests.refused {
            Some(refused)
                if asks || (requests.was_left && !is_commit) || (has_succeeded && requests.has_written_well) =>
            {
                (None, Some(refused))
            }
            refused => (refused, requests.doubtful),
        };
        judged.extend(
            doubtful.map(|sentence| Judged { is_summary: true, ..Judged::observed(sentence, Verdict::Unknown) }),
        );
        failure = bad_status.map(|status| answered_with(window, status)).or(failure);
        // It may as well ask for a signature, so only a person can say.
        if requests.has_posted
            && !is_signing_out
            && unless_gone(self.is_sign_in_page(Moment::AfterMiss).await)? == Some(true)
        {
            let sentence = format!("The answer was {}, which may be a sign-in page.", without_query(&window.url()));
            judged.push(Judged::observed(sentence, Verdict::Unknown));
        }
        let mut answer = self.with_what_is_known(judged, &settled)?;
        if !answer.is_empty() || failure.is_some() {
            // A session that has ended is told apart, since signing in again may save the run.
            if unless_gone(self.is_sign_in_page(Moment::BeforeStep).await)? == Some(true) {
                return Ok(Answer::default());
            }
            let is_explained = answer.is_refusal();
            let gists = gists.into_iter().filter(|gist| failure.is_some() && !settled.contains(gist));
            let gists = gists.map(|gist| Judged { is_summary: true, ..Judged::observed(gist, Verdict::Refusal) });
            answer.messages.extend(gists.filter(|_| !is_explained || self.memory().heard.expects_error));
        }
        Ok(Answer { failure, may_come_late, is_pending: (is_unchanged || is_at_work) && !is_answered, ..answer })
    }

    /// What the workspace calls harmless only settles a doubt. It never overrides a refusal.
    pub(super) fn with_what_is_known(&self, mut judged: Vec<Judged>, settled: &[String]) -> Result<Answer, Stop> {
        judged.retain(|message| !settled.iter().any(|text| text.contains(&message.text)));
        let mut answer = Answer::default();
        if judged.is_empty() {
            return Ok(answer);
        }
        let invalid = |error: crate::oracle::OracleError| Stop::new(FailureKind::Invalid, error.to_string());
        let (known, typed) = (self.oracle.known_messages.all().map_err(invalid)?, self.entered_values());
        for mut message in judged {
            let line = judging::known_as(&message, &known, &typed).filter(|line| match line.meaning {
                Meaning::Refusal => !message.refuses_by_itself,
                Meaning::Harmless => message.verdict == Verdict::Unknown,
            });
            if let Some(line) = line {
                message.refuses_by_itself = line.meaning == Meaning::Refusal;
                message.verdict = if message.refuses_by_itself { Verdict::Refusal } else { Verdict::Harmless };
                answer.known.push(KnownMessage { text: message.text.clone(), is: line.meaning, by: line.by.clone() });
            }
            answer.messages.extend(Some(message).filter(|message| message.verdict != Verdict::Harmless));
        }
        answer.drop_repeats();
        Ok(answer)
    }
}

pub(super) fn answered_with(window: &Frame, status: u64) -> String {
    format!("The server answered {} with status {status}.", without_query(&window.url()))
}

/// The page is frozen behind the box, so its scripts cannot report it.
pub(super) fn box_as_message(window: &Frame) -> Option<Message> {
    let dialog = window.dialog()?;
    let buttons = match dialog.kind.as_str() {
        "alert" => vec!["OK".to_owned()],
        "confirm" | "prompt" => vec!["OK".to_owned(), "Cancel".to_owned()],
        _ => return None,
    };
    let lines: Vec<_> = dialog.message.lines().map(tidy).filter(|line| !line.is_empty()).collect();
    let (signs, context) = (
        MessageSigns { buttons, has_fields: dialog.kind == "prompt", ..Default::default() },
        MessageContext { is_alone: true, ..Default::default() },
    );
    Some(Message { text: lines.join(" "), prose: lines.clone(), lines, signs, context })
}
