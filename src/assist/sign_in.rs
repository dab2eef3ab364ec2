//! The banner while a person signs in. Nothing is caught meanwhile.

use super::banner_session::{BannerSession, Happening, dismiss, in_every_frame};
use super::user_action::{Did, UserAction};
use super::view::{Button, Heading, View};
use crate::journal::FailureKind;
use crate::page::{Moment, Page, Stop, unless_gone};

/// How it is known that the person is signing in, which decides how its end is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It is over when the page no longer looks like a sign-in.
    Recognised,
    /// It is over when the person says so.
    Declared,
}

pub(crate) struct Request {
    pub heading: Heading,
    pub cue: Cue,
    /// The role to sign in as.
    pub as_whom: Option<String>,
    /// The words on the button that gives up.
    pub leave: &'static str,
}

/// An error means that the person gave up, or that the window has gone.
pub(crate) async fn wait(page: &Page, request: &Request) -> Result<(), Stop> {
    let ending = BannerSession::open(page).wait_for_sign_in(request).await;
    dismiss(page).await;
    ending
}

impl BannerSession<'_> {
    pub(super) async fn wait_for_sign_in(&mut self, request: &Request) -> Result<(), Stop> {
        // A sign-in's form is at the top of its page.
        let was_at_bottom = self.move_to_bottom(true);
        let ending = Box::pin(self.converse_until_signed_in(request)).await;
        self.move_to_bottom(was_at_bottom);
        self.forget_unheard();
        ending
    }

    async fn converse_until_signed_in(&mut self, request: &Request) -> Result<(), Stop> {
        let page = self.page;
        let mut recognised_end = Box::pin(page.until_signed_in());
        let mut is_doubted = false;
        loop {
            self.show(view(request, is_doubted), None).await;
            let happening = tokio::select! {
                ended = &mut recognised_end, if request.cue == Cue::Recognised => return Ok(ended?),
                happening = self.next() => happening?,
            };
            match happening {
                Happening::Pressed(Button::Stop) => {
                    return Err(Stop::new(FailureKind::Stopped, "It was stopped from its banner."));
                }
                Happening::Pressed(_) => {
                    if unless_gone(page.is_sign_in_page(Moment::SigningIn).await)? == Some(false) {
                        return Ok(());
                    }
                    if std::mem::replace(&mut is_doubted, true) {
                        page.rule_out_sign_in();
                        return Ok(());
                    }
                }
                _ => {}
            }
        }
    }

    /// Unticks the last actions, where they prove to have been the start of the sign-in. Returns whether there were any.
    pub(super) async fn leave_out_sign_in(&mut self, cue: Cue) -> bool {
        let screen_in = async |frame| self.page.screen_in(&frame).await.ok();
        let screens = if cue == Cue::Declared { in_every_frame(self.page, screen_in).await } else { Vec::new() };
        let mut actions: Vec<_> = self.user_actions.iter_mut().filter(|each| each.is_action()).collect();
        let same_form = |one: &Option<_>, other: &Option<_>| one.is_some() && one == other;
        let id_of = |action: &UserAction| action.form.as_ref().map(|form| form.id.clone());
        let mut has_unticked = false;
        for in_one_form in actions.chunk_by_mut(|one, other| same_form(&id_of(one), &id_of(other))).rev() {
            let is_of_sign_in = in_one_form.iter().any(|each| {
                each.form.as_ref().is_some_and(|form| {
                    form.asks_who || each.did == Did::Secret || screens.iter().flatten().any(|it| it.has_in_reach(form))
                })
            });
            if !is_of_sign_in {
                break;
            }
            for action in in_one_form {
                has_unticked |= std::mem::take(&mut action.is_ticked);
            }
        }
        has_unticked
    }
}

fn view(request: &Request, is_doubted: bool) -> View {
    let as_whom = request.as_whom.as_ref().map(|role| format!(" as {role}")).unwrap_or_default();
    let then = match request.cue {
        Cue::Recognised => "This goes on by itself once the application shows.",
        Cue::Declared => "Press the button once the application shows.",
    };
    let doubt = "This still looks like a sign-in page. If it is one of the application's own, say so.";
    View {
        lines: vec![format!("Sign in{as_whom}. Nothing that you type is kept. {then}")],
        warnings: is_doubted.then(|| doubt.to_owned()).into_iter().collect(),
        buttons: vec![
            Button::Resume.saying(if is_doubted { "This is no sign-in page" } else { "I have signed in" }),
            Button::Stop.saying(request.leave),
        ],
        ..View::headed("SIGN IN", &request.heading)
    }
}
