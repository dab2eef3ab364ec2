//! Tells a sign-in page from the application.

use std::time::Duration;

use url::Url;

use super::travel::without_query;
use super::unless_gone;
use super::{Cause, Page, Stop, WaitTimer, keep_looking};
use crate::browser::Fault;
use crate::journal::FailureKind;
use crate::screen::Screen;
use crate::screen::sign_in::{SignInReader, SignInSign};

/// The cure for a sign-in by HTTP 401 or 407.
pub(crate) const PASSWORD_BOX: &str =
    "That is typed into the browser's own box and cannot be saved, so set HEADLESS=false and type it in each window.";
const LONGEST_QUIET: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignIn {
    SignedIn,
    SignedOut,
}

/// An application has password fields of its own, so how much counts as proof depends on when it is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// Any page away from the application's origin is part of signing in.
    Arriving,
    BeforeStep,
    AfterMiss,
    AfterAction,
    /// A person has begun, so whatever might be a further page of it is one.
    SigningIn,
}

impl Page {
    pub async fn is_sign_in_page(&self, moment: Moment) -> Result<bool, Fault> {
        let window = self.window()?;
        if window.wants_password() {
            return Ok(true);
        }
        if self.is_sign_in_ruled_out() {
            return Ok(false);
        }
        let is_on_the_way = matches!(moment, Moment::Arriving | Moment::SigningIn);
        let Ok(address) = Url::parse(&window.url()) else { return Ok(is_on_the_way) };
        let is_away = address.origin() != self.base_url.origin();
        // A step may mean to read the page that refuses it.
        let is_refused = window.answer() == Ok(401) && (is_on_the_way || moment == Moment::AfterMiss);
        if self.oracle.is_sign_in_address(&address) || (is_away && is_on_the_way) || is_refused {
            return Ok(true);
        }
        let Some(sign) = self.sign_in_sign().await? else { return Ok(false) };
        let is_proof = match moment {
            Moment::SigningIn => true,
            Moment::Arriving => sign >= SignInSign::Field,
            Moment::AfterMiss => sign >= SignInSign::Alone || sign == SignInSign::Gate,
            Moment::AfterAction => sign >= SignInSign::Reminder,
            Moment::BeforeStep => sign == SignInSign::Offer,
        };
        Ok(is_proof || (is_away && sign >= SignInSign::Field))
    }

    /// A frame counts only where the page is a mere shell for it, since a dashboard may embed another site's form.
    async fn sign_in_sign(&self) -> Result<Option<SignInSign>, Fault> {
        let window = self.window()?;
        let screen = match self.screen_in(&window).await {
            Err(Fault::Dialog(_)) => return Ok(None),
            screen => screen?,
        };
        let own = self.sign_in_reader(&screen).sign();
        if own.is_some() || window.children().len() != 1 || !self.sign_in_reader(&screen).is_shell() {
            return Ok(own);
        }
        Ok(Box::pin(self.watch_all(false))
            .await?
            .iter()
            .filter_map(|(_, screen, _)| self.sign_in_reader(screen).sign())
            .max())
    }

    pub(crate) fn sign_in_reader<'a>(&self, screen: &'a Screen) -> SignInReader<'a> {
        SignInReader::new(screen, self.oracle.words_for_signing_in_and_out())
    }

    pub fn wants_password(&self) -> bool {
        self.window().is_ok_and(|window| window.wants_password())
    }

    /// Whether a page that was not recognised could still be a sign-in, or lead to one.
    pub async fn might_ask_for_sign_in(&self) -> Result<bool, Fault> {
        self.screen_in(&self.window()?).await.map(|screen| self.sign_in_reader(&screen).might_ask())
    }

    /// A person has said that the page at this address is the application's own.
    pub fn rule_out_sign_in(&self) {
        let address = without_query(&self.url()).to_owned();
        self.memory().no_sign_in_at = Some(address);
    }

    pub fn is_sign_in_ruled_out(&self) -> bool {
        let address = self.url();
        self.memory().no_sign_in_at.as_deref() == Some(without_query(&address))
    }

    pub async fn require_signed_in(&self, moment: Moment) -> Result<(), Stop> {
        match unless_gone(self.is_sign_in_page(moment).await)? {
            Some(true) => Err(Stop::repairable(FailureKind::SignedOut, "The application asks for a sign-in.")),
            _ => Ok(()),
        }
    }

    /// Single sign-on may pass through other sites by itself, so a page that asks for nothing is given time.
    pub async fn sign_in_state(&self) -> Result<SignIn, Fault> {
        let mut timer = WaitTimer::new(&self.settings, None);
        timer.restart(self.settings.session_check_timeout);
        let mut is_first = true;
        let state = keep_looking!(self, timer, |is_last| {
            if !std::mem::take(&mut is_first) {
                self.rest(&mut timer).await;
            }
            match unless_gone(self.is_sign_in_page(Moment::Arriving).await)? {
                Some(false) => break SignIn::SignedIn,
                Some(true) if unless_gone(self.asks_for_something().await)? == Some(true) => break SignIn::SignedOut,
                _ if is_last => break SignIn::SignedOut,
                _ => {}
            }
        });
        self.end_seeding().await.map(|()| state)
    }

    async fn asks_for_something(&self) -> Result<bool, Fault> {
        Ok(self.window()?.wants_password() || self.sign_in_sign().await? >= Some(SignInSign::Field))
    }

    /// Asked twice, because the application may show itself for a moment before it sends the person on.
    pub async fn until_signed_in(&self) -> Result<(), Fault> {
        loop {
            if unless_gone(self.is_sign_in_page(Moment::SigningIn).await)? == Some(false) {
                self.rest(&mut WaitTimer::new(&self.settings, None)).await;
                if unless_gone(self.is_sign_in_page(Moment::SigningIn).await)? == Some(false) {
                    return Ok(());
                }
            }
            // A person may be away for hours, and signing in makes requests.
            self.forget_captures();
            self.context.next_event(LONGEST_QUIET).await;
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    /// A page that stays busy is the business of the next step.
    async fn rest(&self, timer: &mut WaitTimer) {
        drop(self.settle(timer, Cause::Opening).await);
    }

    async fn end_seeding(&self) -> Result<(), Fault> {
        let seeding = self.memory().seeding.take();
        match seeding {
            Some(seeding) => unless_gone(self.window()?.end_seeding(seeding).await).map(drop),
            None => Ok(()),
        }
    }
}
