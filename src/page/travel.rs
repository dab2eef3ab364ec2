//! Opens addresses, and moves between windows.

use url::Url;

use super::keep_looking;
use super::{Cause, Page, Stop, WaitTimer, in_words};
use crate::browser::{Fault, Frame, Unreachable};
use crate::journal::FailureKind;

/// A window of ours, and the pop-up that the steps were in before it.
pub(crate) struct Aside {
    window: Frame,
    left: Option<Frame>,
}

impl Page {
    /// The first page of a scenario. Only a gateway's error counts, because the first step may well go elsewhere.
    pub async fn goto(&self, address: &Url) -> Result<(), Stop> {
        self.free_requests();
        self.open_address(address, &mut WaitTimer::new(&self.settings, None)).await?;
        match self.window()?.answer() {
            Ok(502..=504) => self.require_no_error_page().await.map(drop),
            _ => Ok(()),
        }
    }

    pub async fn open_address(&self, address: &Url, timer: &mut WaitTimer) -> Result<(), Stop> {
        self.settings.guard.check(address).map_err(|refusal| Stop::new(FailureKind::Invalid, refusal.to_string()))?;
        let window = self.window()?;
        self.require_no_box()?;
        self.begin_opening(&window);
        match within(&window, timer, window.navigate(address.as_str())).await? {
            // The page that the browser then shows tells a refused password from an error.
            None | Some(Unreachable::Aborted | Unreachable::ErrorStatus | Unreachable::Password(_)) => {
                self.arrive(timer).await
            }
            Some(error) => Err(unreachable(address.as_str(), &error)),
        }
    }

    pub async fn reload(&self, timer: &mut WaitTimer) -> Result<(), Stop> {
        let window = self.window()?;
        self.require_no_box()?;
        self.begin_opening(&window);
        within(&window, timer, window.reload()).await?;
        self.arrive(timer).await
    }

    async fn arrive(&self, timer: &mut WaitTimer) -> Result<(), Stop> {
        self.settle(timer, Cause::Opening).await?;
        self.require_reached()
    }

    /// The window shows a site that may be tested, and not the browser's own page about a lost connection.
    pub fn require_reached(&self) -> Result<(), Stop> {
        self.require_nothing_stopped()?;
        let window = self.window()?;
        if let Err(error) = window.answer()
            && error != Unreachable::Aborted
            && !window.wants_password()
        {
            return Err(unreachable(&window.url(), &error));
        }
        let mut addresses = window.with_descendants().into_iter().filter_map(|frame| Url::parse(&frame.url()).ok());
        let landing = addresses.try_for_each(|address| self.settings.guard.check_landing(&address));
        landing.map_err(|refusal| Stop::new(FailureKind::Invalid, refusal.to_string()))
    }

    /// Nothing answers one of the browser's own boxes unasked.
    pub fn require_no_box(&self) -> Result<(), Fault> {
        self.window()?.dialog().map_or(Ok(()), |dialog| Err(Fault::Dialog(dialog.message)))
    }

    /// The newest pop-up that no step has been in. Failing that, the newest one that the steps have left.
    pub async fn follow_popup(&self, timer: &mut WaitTimer) -> Result<(), Stop> {
        keep_looking!(self, timer, |is_last| {
            let current = self.window()?;
            let popups: Vec<_> = self.context.windows().into_iter().skip(1).rev().collect();
            let followed = self.memory().followed.clone();
            let new = popups.iter().find(|popup| !followed.contains(&popup.id));
            let is_in_main = !popups.contains(&current);
            if let Some(popup) = new.or(popups.first().filter(|_| is_in_main)) {
                self.enter(Some(popup.clone()));
                return self.arrive(timer).await;
            }
            if is_last {
                let message = format!("No new window opened in {}.", timer.in_words());
                return Err(Stop::new(FailureKind::NotActionable, message));
            }
        })
    }

    /// Sends the steps to a pop-up, or to the main window.
    pub fn enter(&self, popup: Option<Frame>) {
        let mut memory = self.memory();
        memory.followed.extend(popup.iter().map(|popup| popup.id.clone()));
        memory.popup = popup;
    }

    /// The browser's own box freezes its page, so a banner about it needs a window of its own.
    pub(crate) async fn step_aside_if_frozen(&self) -> Result<Option<Aside>, Fault> {
        if self.window()?.dialog().is_none() {
            return Ok(None);
        }
        let window = self.context.open_blank_window().await?;
        let left = self.memory().popup.replace(window.clone());
        Ok(Some(Aside { window, left }))
    }

    pub(crate) async fn return_to(&self, aside: Option<Aside>) {
        if let Some(Aside { window, left }) = aside {
            self.memory().popup = left;
            // The person may have closed it already.
            drop(window.close_window().await);
        }
    }

    pub async fn close_popup(&self) -> Result<(), Stop> {
        let (popup, has_followed) = {
            let mut memory = self.memory();
            (memory.popup.take(), !memory.followed.is_empty())
        };
        match popup {
            Some(popup) => Ok(popup.close_window().await?),
            None if has_followed && self.context.windows().len() == 1 => Ok(()),
            None => Err(Stop::new(
                FailureKind::NotActionable,
                "The steps are in the main window, which is never closed.\nPut a switch_window before this step.",
            )),
        }
    }
}

async fn within<T>(
    window: &Frame,
    timer: &WaitTimer,
    navigation: impl Future<Output = Result<T, Fault>>,
) -> Result<T, Stop> {
    let Ok(answered) = tokio::time::timeout(timer.busy_limit, navigation).await else {
        window.stop_loading();
        let message = format!("The server did not answer in {}.", in_words(timer.busy_limit));
        return Err(Stop::new(FailureKind::Network, message));
    };
    Ok(answered?)
}

fn unreachable(address: &str, error: &Unreachable) -> Stop {
    let cure = match error {
        Unreachable::ErrorStatus => {
            return Stop::new(
                FailureKind::AppError,
                format!("The server answered {} with an error.", without_query(address)),
            );
        }
        Unreachable::TooManyRedirects => {
            "The server answers, but sends the browser round in circles. Check the address, and sign in anew: with \
             SESSION=saved, run `clockwork-tui auth`."
        }
        Unreachable::Certificate(_) => {
            "Its certificate is not trusted. Install its authority's, or set IGNORE_CERTIFICATE_ERRORS=true."
        }
        _ => "Check the address, and the VPN or proxy.",
    };
    Stop::new(FailureKind::Network, format!("{} could not be reached: {error}.\n{cure}", without_query(address)))
}

/// A query may hold a token.
pub(super) fn without_query(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or(address)
}
