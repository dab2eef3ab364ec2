//! Keeps the steps off production, wherever a link, a redirect or a script leads.
//!
//! A sign-in provider, or a frame that no step uses, may have such a name and do no harm.

use std::sync::Arc;

use url::Url;

use super::bridge::unless_gone;
use super::{Cause, Moment, Page, Stop, WaitTimer, keep_looking, outgoing};
use crate::browser::Frame;
use crate::journal::FailureKind;
use crate::workspace::refuse_production;

const IF_SIGN_IN: &str = "If it is a sign-in page, add its host to `sign_in_hosts` in oracle.yaml.";

/// For a frame in which a step is about to do or read something. A box that is open there may be an inner frame's.
pub(crate) fn require_test_site(frame: &Frame) -> Result<(), Stop> {
    let outwards = std::iter::successors(Some(frame.clone()), Frame::parent).map(|frame| frame.url());
    outwards.chain(frame.dialog().map(|dialog| dialog.url)).try_for_each(|address| require_test_name(&address))
}

fn require_test_address(address: &Url) -> Result<(), Stop> {
    refuse_production(address).map_err(|refusal| Stop::new(FailureKind::Invalid, refusal.to_string()))
}

fn with_line(stop: Stop, line: &str) -> Stop {
    Stop { message: format!("{}\n{line}", stop.message), ..stop }
}

impl Page {
    /// From a step's beginning, until an opening or a sign-in.
    pub(super) fn guard_requests(&self) {
        let (application, oracle) = (self.base_url.clone(), Arc::clone(&self.oracle));
        self.context.set_gate(Some(Arc::new(move |request| outgoing::passage(request, &application, &oracle))));
    }

    /// Signing in may lead anywhere.
    pub(crate) fn free_requests(&self) {
        self.context.set_gate(None);
    }

    /// Gives each request that the guard has stopped once.
    pub(crate) fn require_nothing_stopped(&self) -> Result<(), Stop> {
        let Some(address) = self.context.take_stopped() else { return Ok(()) };
        let said = format!(
            "The request was for {}. {IF_SIGN_IN} If it only counts visits, add it to `background_requests` there.",
            address.path()
        );
        require_test_address(&address).map_err(|stop| with_line(stop, &said))
    }

    /// After a step. Single sign-on may pass through such a name by itself, so it is given time to move on.
    pub async fn judge_landing(&self) -> Result<(), Stop> {
        let mut timer = WaitTimer::new(&self.settings, None);
        timer.restart(self.settings.session_check_timeout);
        let window_verdict = || require_test_name(&self.url());
        let passed_through = self.context.take_noted().map_or(Ok(()), |address| require_test_address(&address));
        keep_looking!(self, timer, settling Cause::Opening, |is_last| {
            let Err(refusal) = window_verdict().and(passed_through.clone()) else { return Ok(()) };
            if unless_gone(self.is_sign_in_page(Moment::AfterMiss).await)? == Some(true) {
                return Ok(());
            } else if is_last || window_verdict().is_ok() {
                return Err(with_line(refusal, IF_SIGN_IN));
            }
        })
    }

    /// Why a frame of the window is not read, if one is not.
    pub(crate) fn refusal_of_a_frame(&self) -> Option<Stop> {
        self.window().ok()?.with_descendants().iter().find_map(|frame| require_readable(frame).err())
    }
}

/// A window may show a sign-in page, so its own address is judged after the step.
pub(super) fn require_readable(frame: &Frame) -> Result<(), Stop> {
    let mut inner = std::iter::successors(Some(frame.clone()), Frame::parent).filter(|frame| frame.parent().is_some());
    inner.try_for_each(|frame| require_test_name(&frame.url()))
}

fn require_test_name(address: &str) -> Result<(), Stop> {
    Url::parse(address).map_or(Ok(()), |address| require_test_address(&address))
}
