//! Keeps the banner in every window of a page, and collects what the person does there.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::{mpsc, watch};

use super::answers::Pointed;
use super::bridge;
use super::naming::{Sighted, Sighting, other_frames};
use super::offer::Offer;
use super::user_action::{Did, UserAction};
use super::view::{Button, Catching, ListedAction, View};
use crate::browser::{Frame, Message, Phase};
use crate::keywords::{Action, Click, Window};
use crate::page::bridge::{scripts, unless_gone};
use crate::page::{Moment, Page, Seen, Stop};
use crate::syntax::Target;
use crate::workspace::secret::{Secrets, is_secret_name};

/// A page that chatters with its server is looked at no more often than this.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(60);
const LONGEST_QUIET: Duration = Duration::from_secs(2);
/// One frozen frame must not hold up the banner in the others.
const FRAME_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Told {
    Did(Reported),
    Taught {
        pointed: Pointed,
    },
    Saw(Sighting),
    /// The pointer has come to a control, in a window with frames.
    Near,
    Pressed {
        button: Button,
    },
    Ticked {
        position: usize,
    },
    Picked {
        position: usize,
        text: String,
    },
    Noted {
        text: String,
    },
    Changed,
}

#[derive(Deserialize)]
struct Reported {
    id: String,
    /// Absent if it was done to no control.
    sighting: Option<String>,
    did: Did,
}

pub(crate) enum Happening {
    Pressed(Button),
    /// A place in the banner's list, and the label that the person saw there.
    Picked(usize, String),
    /// The last of the actions is new, or has changed.
    Did,
    Ticked,
    PageChanged,
    /// The page has turned into a sign-in while actions were being caught.
    SignInShown,
    Taught(Pointed),
    /// There is news of a repair in another scenario.
    Woken,
}

pub(crate) struct BannerSession<'a> {
    pub page: &'a Page,
    pub user_actions: Vec<UserAction>,
    /// Values that are passwords in whatever field they are typed.
    pub secrets: Secrets,
    /// What the person has typed into the field for a note.
    pub note: String,
    pub wake: Option<watch::Receiver<Option<Offer>>>,
    messages: mpsc::UnboundedReceiver<Message>,
    view: View,
    catching: Option<Catching>,
    version: i64,
    is_at_bottom: bool,
    is_folded: bool,
    /// The pop-up that the last action was in.
    popup: Option<Frame>,
    /// What each sighting was of.
    named: HashMap<String, Sighted>,
    last_sighting: Option<Sighting>,
    /// The window as it was when the pointer arrived, since other frames cannot be asked at the moment of a press.
    before_press: Option<Seen>,
}

impl<'a> BannerSession<'a> {
    pub(crate) fn open(page: &'a Page) -> Self {
        let messages = page.context.messages();
        page.context.install(&scripts::assist());
        page.context.take_answers();
        Self {
            page,
            user_actions: Vec::new(),
            secrets: Secrets::default(),
            note: String::new(),
            wake: None,
            messages,
            view: View::default(),
            catching: None,
            version: 0,
            is_at_bottom: false,
            is_folded: false,
            popup: page.window().ok().filter(|window| Some(window) != page.context.windows().first()),
            named: HashMap::new(),
            last_sighting: None,
            before_press: None,
        }
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = &UserAction> {
        self.user_actions.iter().filter(|each| each.is_action())
    }

    pub(crate) fn listed_actions(&self) -> Vec<ListedAction> {
        self.actions()
            .map(|user_action| ListedAction { text: user_action.in_words(), is_ticked: user_action.is_ticked })
            .collect()
    }

    /// The window that the person last acted in, if it is a pop-up.
    pub(crate) fn popup(&self) -> Option<Frame> {
        self.popup.clone()
    }

    pub(crate) async fn show(&mut self, view: View, catching: Option<Catching>) {
        let has_frames = self.page.context.frames().iter().any(|frame| frame.parent().is_some());

        let catching = catching.map(|catching| Catching { has_frames, ..catching });
        if (&view, &catching) != (&self.view, &self.catching) {
            (self.view, self.catching, self.version) = (view, catching, self.version + 1);
        }
        self.bring_frames_up_to_date().await;
    }

    /// Returns where it was.
    pub(crate) fn move_to_bottom(&mut self, is_at_bottom: bool) -> bool {
        self.version += i64::from(is_at_bottom != self.is_at_bottom);
        std::mem::replace(&mut self.is_at_bottom, is_at_bottom)
    }

    /// Drops what was said, and what was answered in the browser's boxes, since the last look.
    pub(crate) fn forget_unheard(&mut self) {
        while self.messages.try_recv().is_ok() {}
        self.page.context.take_answers();
    }

    /// Returns whether any needed it, as a new document does.
    async fn bring_frames_up_to_date(&self) -> bool {
        let note = self.view.note.as_ref().map(|_| self.note.clone());
        let view = View { is_at_bottom: self.is_at_bottom, is_folded: self.is_folded, note, ..self.view.clone() };
        let update = async |frame: Frame| {
            if bridge::assist_mode_version().in_frame(&frame).await == Ok(self.version) {
                return false;
            }
            let view = frame.parent().is_none().then(|| view.clone());
            let updated = bridge::set_assist_mode(self.version, self.catching.clone(), view, self.page.open_list())
                .in_frame(&frame)
                .await;
            updated.inspect_err(|fault| tracing::debug!(fault = fault.kind(), "a frame has no banner")).is_ok()
        };
        in_every_frame(self.page, update).await.contains(&true)
    }

    /// An error means that the window or the browser has gone.
    pub(crate) async fn next(&mut self) -> Result<Happening, Stop> {
        loop {
            // What was said before the window went still counts.
            let message = match self.messages.try_recv() {
                Ok(message) => Some(message),
                Err(_) => {
                    if let Some(happening) = Box::pin(self.look_round()).await? {
                        return Ok(happening);
                    }
                    let stirred = async {
                        self.page.context.next_event(LONGEST_QUIET).await;
                        tokio::time::sleep(BETWEEN_ROUNDS).await;
                    };
                    let woken = async { self.wake.as_mut()?.changed().await.ok() };
                    tokio::select! {
                    Some(()) = woken => return Ok(Happening::Woken),
                                           message = self.messages.recv() => message,
                                           () = stirred => None,
                                       }
                }
            };
            let Some(message) = message else { continue };
            let Ok(told) = serde_json::from_str(&message.payload) else { continue };
            if let Some(happening) = Box::pin(self.hear(told, self.page.context.sender_of(&message))).await {
                return Ok(happening);
            }
        }
    }

    async fn look_round(&mut self) -> Result<Option<Happening>, Stop> {
        if let Some(lost) = self.page.lost() {
            return Err(lost);
        }
        if self.catching.is_some() && self.note_what_no_page_tells() {
            return Ok(Some(Happening::Did));
        }
        let is_loading = self.page.window().is_ok_and(|window| window.phase() == Phase::Fetching);
        let is_watching = self.catching.is_some() && !is_loading;
        if is_watching && unless_gone(self.page.is_sign_in_page(Moment::AfterMiss).await) == Ok(Some(true)) {
            return Ok(Some(Happening::SignInShown));
        }
        Ok(self.bring_frames_up_to_date().await.then_some(Happening::PageChanged))
    }

    /// An answer to one of the browser's own boxes, and the closing of a pop-up.
    fn note_what_no_page_tells(&mut self) -> bool {
        let before = self.user_actions.len();
        for accepted in self.page.context.take_answers() {
            let target = Target::new(if accepted { "OK" } else { "Cancel" });
            self.add(Did::Wrote(Box::new(Action::Click(Click { target, double: false }))));
        }
        if self.popup.take_if(|popup| !popup.exists()).is_some() {
            self.add(Did::ClosedWindow);
        }
        self.user_actions.len() > before
    }

    fn add(&mut self, did: Did) {
        self.user_actions.push(UserAction::new(did, None));
    }

    async fn hear(&mut self, told: Told, frame: Frame) -> Option<Happening> {
        match told {
            Told::Pressed { button: button @ (Button::Move | Button::Fold) } => {
                *if button == Button::Move { &mut self.is_at_bottom } else { &mut self.is_folded } ^= true;
                self.version += 1;
                None
            }
            Told::Pressed { button: Button::First } => self.view.first_button().map(Happening::Pressed),
            Told::Pressed { button } => Some(Happening::Pressed(button)),
            Told::Picked { position, text } => Some(Happening::Picked(position, text)),
            Told::Noted { text } => {
                self.note = text;
                None
            }
            Told::Changed => Some(Happening::PageChanged),
            Told::Ticked { position } => {
                self.user_actions.iter_mut().filter(|each| each.is_action()).nth(position)?.is_ticked ^= true;
                Some(Happening::Ticked)
            }
            Told::Near => {
                self.before_press = other_frames(self.page, &frame).await;
                None
            }
            Told::Saw(sighting) => {
                let others = match self.before_press.take() {
                    None => other_frames(self.page, &frame).await,
                    seen => seen,
                };
                let Catching { own, is_group, .. } = self.catching.as_ref()?;
                let named = sighting.name(self.page, &frame, others, own.as_ref(), *is_group)?;
                self.named.insert(sighting.sighting.clone(), named);
                self.last_sighting = Some(sighting);
                None
            }
            Told::Taught { pointed } => Some(Happening::Taught(pointed)),
            Told::Did(_) if self.catching.is_none() => None,
            Told::Did(reported) => {
                let is_sign_in = |sighting: &String| self.named.get(sighting).is_some_and(|it| it.is_sign_in);
                let reported = Some(reported).filter(|it| !it.sighting.as_ref().is_some_and(is_sign_in))?;
                self.note_action(self.without_pick(reported)?, frame).await;
                Some(Happening::Did)
            }
        }
    }

    /// A choice takes the place of what was typed to find it. A further one is an action of its own.
    fn without_pick(&self, Reported { id, sighting, did }: Reported) -> Option<Reported> {
        let Did::Pick { field, list, typed } = did else { return Some(Reported { id, sighting, did }) };
        let is_further = self.user_actions.iter().any(|it| it.id == id && matches!(it.did, Did::Choose { .. }));
        let own_id = sighting.clone()?;
        Some(
            match self
                .last_sighting
                .as_ref()
                .filter(|it| it.sighting == own_id)?
                .as_pick(&list, typed.filter(|_| !is_further))?
            {
                did @ Did::Choose { .. } => Reported { id: if is_further { own_id } else { id }, sighting: field, did },
                did => Reported { id: own_id, sighting, did },
            },
        )
    }

    async fn note_action(&mut self, Reported { id, sighting, mut did }: Reported, frame: Frame) {
        let sighted = sighting.and_then(|sighting| self.named.get(&sighting));
        let (named, form) = (sighted.map(|it| &it.named), sighted.and_then(|it| it.form.clone()));
        let (mut target, place) = named.map(|named| (named.target.clone(), named.place.clone())).unwrap_or_default();
        let names_a_secret = named.is_some_and(|named| named.labels.iter().any(|label| is_secret_name(label)));
        if let (Did::Point { value, checked }, Some(found)) = (&mut did, named.and_then(|named| named.found.as_ref())) {
            // It only shows the person what they are taken to mean.
            drop(bridge::outline_part(found, false).in_frame(&frame).await);
            let (shown, is_ticked) = self.page.read_pointed(&frame, found).await.ok().flatten().unzip();
            let is_ticked = is_ticked.flatten();
            target = target.filter(|_| shown.is_some() && (is_ticked.is_some() || !names_a_secret));
            (*value, *checked) = (shown.unwrap_or_default(), is_ticked);
        }
        let is_secret = |value: &str| names_a_secret || self.secrets.is_in(value);
        let did = match did {
            Did::Fill { value, .. } if !value.is_empty() && is_secret(&value) => Did::Secret,
            Did::Point { value, checked: None } if is_secret(&value) => {
                Did::Point { value: String::new(), checked: None }
            }
            did => did,
        };
        // A field may be found to be a password long after it was typed in.
        if let Some(earlier) =
            self.user_actions.iter_mut().find(|each| each.id == id && each.is_action() && did == Did::Secret)
        {
            earlier.did = Did::Secret;
            return;
        }
        let popup = Some(frame.top()).filter(|window| Some(window) != self.page.context.windows().first());
        if popup != self.popup {
            self.note_what_no_page_tells();
        }
        if popup != self.popup {
            self.add(Did::WentTo(if popup.is_some() { Window::New } else { Window::Main }));
            self.popup = popup;
        }
        self.user_actions.retain(|earlier| earlier.id != id);
        // The first click of a double one was reported by itself.
        if did == (Did::Click { double: true }) {
            self.user_actions.pop_if(|last| last.target == target && matches!(last.did, Did::Click { .. }));
        }
        self.user_actions.push(UserAction { id, did, target, is_ticked: true, place, form });
    }

    /// Makes the application take what the person typed last.
    pub(crate) async fn leave_field(&self) {
        in_every_frame(self.page, async |frame| bridge::leave_entered().in_frame(&frame).await.is_ok()).await;
    }
}

/// Takes the banner away, so that it is in no picture and in no step's way.
pub(crate) async fn dismiss(page: &Page) {
    in_every_frame(page, async |frame| bridge::end_assist_mode().in_frame(&frame).await.is_ok()).await;
}

pub(super) async fn in_every_frame<F: Future>(page: &Page, work: impl Fn(Frame) -> F) -> Vec<F::Output> {
    let frames = page.context.frames().into_iter().filter(|frame| frame.top().phase() != Phase::Fetching);
    let done = futures::future::join_all(frames.map(|frame| tokio::time::timeout(FRAME_PATIENCE, work(frame)))).await;
    done.into_iter().flatten().collect()
}
