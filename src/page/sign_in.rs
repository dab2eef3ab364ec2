//! Tells a sign-in page from the application.

use std::time::Duration;

use url::Url;

use super::bridge::{self, Signs, unless_gone};
use super::{Cause, Page, Patience, Stop};
use crate::browser::Fault;
use crate::journal::FailureKind;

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
}

impl Page {
    pub async fn is_sign_in_page(&self, moment: Moment) -> Result<bool, Fault> {
        let window = self.window()?;
        let Ok(address) = Url::parse(&window.url()) else { return Ok(moment == Moment::Arriving) };
        let is_away = address.origin() != self.base_url.origin();
        if self.oracle.is_sign_in_address(&address) || (is_away && moment == Moment::Arriving) {
            return Ok(true);
        }
        let signs: Signs = match bridge::sign_in_signs().in_frame(&window).await {
            Err(Fault::Dialog(_)) => Signs::default(),
            signs => signs?,
        };
        Ok(match moment {
            Moment::Arriving => signs.has_field,
            Moment::BeforeStep => signs.has_field && (is_away || signs.says_so),
            Moment::AfterMiss => signs.is_short_form || (signs.says_so && (is_away || signs.has_field)),
        })
    }

    pub async fn require_signed_in(&self, moment: Moment) -> Result<(), Stop> {
        match unless_gone(self.is_sign_in_page(moment).await)? {
            Some(true) => Err(Stop::repairable(FailureKind::SignedOut, "The application asks for a sign-in.")),
            _ => Ok(()),
        }
    }

    /// Single sign-on may pass through other sites by itself, so a page that asks for nothing is given time.
    pub async fn sign_in_state(&self) -> Result<SignIn, Fault> {
        let mut patience = Patience::new(&self.settings, None);
        patience.restart(self.settings.session_check_timeout);
        loop {
            match unless_gone(self.is_sign_in_page(Moment::Arriving).await)? {
                Some(false) => return self.end_seeding().await.map(|()| SignIn::SignedIn),
                Some(true) if unless_gone(self.asks_for_something().await)? == Some(true) => break,
                _ if patience.is_spent() => break,
                _ => self.next_change().await,
            }
            self.rest(&mut patience).await;
        }
        self.end_seeding().await.map(|()| SignIn::SignedOut)
    }

    async fn asks_for_something(&self) -> Result<bool, Fault> {
        let signs: Signs = bridge::sign_in_signs().in_frame(&self.window()?).await?;
        Ok(signs.has_field || signs.says_so)
    }

    /// Asked twice, because the application may show itself for a moment before it sends the person on.
    pub async fn until_signed_in(&self) -> Result<(), Fault> {
        loop {
            if unless_gone(self.is_sign_in_page(Moment::Arriving).await)? == Some(false) {
                self.rest(&mut Patience::new(&self.settings, None)).await;
                if unless_gone(self.is_sign_in_page(Moment::Arriving).await)? == Some(false) {
                    return Ok(());
                }
            }
            // A person may be away for hours, and signing in makes requests.
            self.context.next_event(LONGEST_QUIET).await;
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    /// A page that stays busy is the business of the next step.
    async fn rest(&self, patience: &mut Patience) {
        drop(self.settle(patience, Cause::Opening).await);
    }

    async fn end_seeding(&self) -> Result<(), Fault> {
        let seeding = self.memory().seeding.take();
        match seeding {
            Some(seeding) => unless_gone(self.window()?.end_seeding(seeding).await).map(drop),
            None => Ok(()),
        }
    }
}
