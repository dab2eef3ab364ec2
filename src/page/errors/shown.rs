//! The errors that a page shows, or has had, though no action caused them.

use std::collections::HashSet;

use super::judging::{answered_with, box_as_message};
use super::{Answer, Stage, requests};
use crate::browser::Fault;
use crate::page::unless_gone;
use crate::page::{Moment, Page, Stop};
use crate::screen::messages::Message;
use crate::screen::messages::judging::{self, Judged, Verdict};
use crate::syntax::text::has_part;

impl Page {
    /// The errors in dialogs that are open, and an error that is all the page shows, however they came.
    pub(crate) async fn open_errors(&self) -> Result<Answer, Stop> {
        let shown = match self.watch_all(false).await {
            Err(Fault::Dialog(_)) => None,
            shown => unless_gone(shown)?,
        };
        self.judge_apart(
            &shown.into_iter().flatten().flat_map(|(_, screen, _)| screen.open_messages()).collect::<Vec<_>>(),
        )
    }

    /// Of messages that answer no action. Only what has a sign of trouble is in doubt.
    pub(in crate::page) fn judge_apart(&self, shown: &[Message]) -> Result<Answer, Stop> {
        let (typed, refusals) = (self.entered_values(), self.memory().heard.refusals.clone());
        let mut judged = judging::judge_all(shown, judging::Circumstances { typed: &typed, ..Default::default() });
        for message in judged.iter_mut().filter(|one| refusals.iter().any(|refusal| has_part(&one.text, &refusal.text)))
        {
            message.verdict = Verdict::Refusal;
        }
        self.with_what_is_known(judged, &[])
    }

    /// Of the browser's own box, if one is open.
    pub(crate) fn judge_box(&self) -> Result<Answer, Stop> {
        self.judge_apart(box_as_message(&self.window()?).as_slice())
    }

    /// A page that was opened by its address fails once, if it is an error. 401 and 407 ask for a sign-in. Gives
    /// what only may be one.
    pub(crate) async fn require_no_error_page(&self) -> Result<Answer, Stop> {
        let (stage, is_checked) = {
            let heard = &self.memory().heard;
            (heard.stage, heard.is_page_checked)
        };
        if stage != Stage::Opened || is_checked {
            return Ok(Answer::default());
        }
        let window = self.window()?;
        let status = window.answer().ok().filter(|status| *status >= 400);
        if matches!(status, Some(401 | 407)) {
            self.require_signed_in(Moment::AfterMiss).await?;
        }
        let mut answer = self.open_errors().await?;
        answer.messages.retain(|message| message.is_only_content);
        answer.failure = status.map(|status| answered_with(&window, status));
        if answer.is_refusal() {
            self.require_signed_in(Moment::AfterMiss).await?;
            let stop = answer.as_stop("The page shows only an error:");
            let cure = "If that is what the test means to see, give `expect_error` to the step that opens the page.";
            return Err(Stop { message: format!("{}\n{cure}", stop.message), ..stop });
        }
        if !answer.messages.is_empty() && unless_gone(self.is_sign_in_page(Moment::AfterMiss).await)? == Some(true) {
            return Ok(Answer::default());
        }
        self.memory().heard.is_page_checked = true;
        Ok(answer)
    }

    /// What the page could not fetch is missing from it, which a check of absence would take for a result.
    pub(crate) fn failed_loads(&self) -> Result<Answer, Stop> {
        let window = self.window()?;
        let frames = window.with_descendants().into_iter().filter(|frame| *frame != window);
        let mut failures: Vec<_> =
            frames.filter(|frame| frame.status() >= 400).map(|frame| answered_with(&frame, frame.status())).collect();
        if self.memory().heard.stage == Stage::Opened {
            let summary = requests::summarise(&self.context.exchanges(), &window.url(), true, &HashSet::new());
            failures.extend(
                summary.refused.or(summary.doubtful).filter(|_| window.answer().is_ok_and(|status| status < 400)),
            );
        }
        let settled = self.settled();
        self.with_what_is_known(
            failures.into_iter().map(|text| Judged::observed(text, Verdict::Unknown)).collect(),
            &settled,
        )
    }
}
