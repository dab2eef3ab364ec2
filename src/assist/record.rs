//! The recorder: what a person does becomes a new blueprint.

use std::path::Path;

use heck::ToSnakeCase;

use super::banner_session::{BannerSession, Happening};
use super::sign_in::{Cue, Request};
use super::teaching::what_was_learnt;
use super::user_action::{Did, UserAction};
use super::view::{Button, Catching, Heading, View};
use crate::blueprint::{Blueprint, render};
use crate::keywords::{Action, Capture, CaptureSource, Step, Verify};
use crate::oracle::Lesson;
use crate::page::{Page, Stop, Want};
use crate::syntax::spelling;
use crate::workspace::text::{self, Encoding, Text};

pub struct Recorder<'a> {
    banner: BannerSession<'a>,
    scenario: &'a str,
    path: &'a Path,
    /// The button that began the pointing.
    pointing_for: Option<Button>,
    notice: Option<String>,
    /// What the file holds, if there is one.
    saved: Option<String>,
}

impl<'a> Recorder<'a> {
    /// Nothing that happens before this returns is recorded.
    pub async fn start(page: &'a Page, scenario: &'a str, path: &'a Path) -> Self {
        let banner = BannerSession::open(page);
        let mut recorder = Self { banner, scenario, path, pointing_for: None, notice: None, saved: None };
        recorder.show().await;
        recorder
    }

    /// Until the person finishes, or closes the window. The file is written at each step, so nothing can be lost.
    /// `gaps` is kept up to date with the actions that have no step, since this may be abandoned.
    pub async fn run(&mut self, gaps: &mut Vec<String>) -> std::io::Result<()> {
        while let Ok(happening) = self.banner.next().await {
            let followed = match happening {
                Happening::Pressed(Button::Resume) => break,
                Happening::Pressed(Button::SignIn) => self.sign_in(Cue::Declared).await,
                Happening::SignInShown => self.sign_in(Cue::Recognised).await,
                Happening::Pressed(Button::TeachError) => self.teach(Lesson::Error).await,
                Happening::Pressed(Button::TeachSpinner) => self.teach(Lesson::Spinner).await,
                happening => {
                    self.follow(&happening);
                    Ok(())
                }
            };
            if followed.is_err() {
                break;
            }
            self.save_or_say_why_not();
            *gaps = self.gaps();
            self.show().await;
        }
        *gaps = self.gaps();
        self.save()
    }

    /// Each action that has no step, with where it belongs.
    fn gaps(&self) -> Vec<String> {
        let mut count = 0;
        let gap = |action: &UserAction| {
            count += usize::from(action.step().is_some());
            let place = if count == 0 { "Before step 1".to_owned() } else { format!("After step {count}") };
            action.step().is_none().then(|| format!("{place}: {}", action.unwritable()))
        };
        self.kept().filter_map(gap).collect()
    }

    async fn sign_in(&mut self, cue: Cue) -> Result<(), Stop> {
        let has_unticked = self.banner.leave_out_sign_in(cue).await;
        self.notice = has_unticked.then(|| "What you did to sign in is unticked, and is not in the file.".to_owned());
        self.save_or_say_why_not();
        let heading = Heading { subtitle: "not recording".to_owned(), ..self.heading() };
        self.banner.wait_for_sign_in(&Request { heading, cue, as_whom: None, leave: "Finish the recording" }).await
    }

    async fn teach(&mut self, lesson: Lesson) -> Result<(), Stop> {
        let taught = self.banner.teach(lesson, &self.heading(), "Keep it").await?;
        self.notice = taught.map(|_| what_was_learnt(lesson).to_owned());
        Ok(())
    }

    fn follow(&mut self, happening: &Happening) {
        match *happening {
            Happening::Pressed(button) => {
                self.pointing_for = Some(button).filter(|_| self.pointing_for != Some(button))
            }
            Happening::Did => self.follow_action(),
            _ => {}
        }
    }

    fn follow_action(&mut self) {
        let taken: Vec<_> = self.steps().iter().filter_map(|step| Some(step.action.variable()?.to_owned())).collect();
        let Some(last) = self.banner.user_actions.last_mut() else { return };
        self.notice = match last.did.clone() {
            Did::Point { value, checked } => match pointed(last, self.pointing_for.take(), value, checked, &taken) {
                Some(action) => {
                    last.did = Did::Wrote(Box::new(action));
                    None
                }
                None => Some("That is a password, or no label leads to it, so nothing was added.".to_owned()),
            },
            Did::Secret => Some("A password is never recorded. A comment in the file marks the place.".to_owned()),
            _ if last.is_action() && last.step().is_none() => {
                Some("No step can do that, so a comment in the file marks the place.".to_owned())
            }
            Did::Upload { file } => {
                Some(format!("Put {file} in the workspace's data folder, where the step looks for it."))
            }
            _ => None,
        };
    }

    fn kept(&self) -> impl Iterator<Item = &UserAction> {
        self.banner.actions().filter(|each| each.is_ticked)
    }

    fn steps(&self) -> Vec<Step> {
        self.kept().filter_map(UserAction::step).collect()
    }

    /// Absent without a step, since such a file would not load.
    fn content(&self) -> Option<String> {
        let line = |action: &UserAction| match action.step() {
            Some(step) => render::step(&step, None),
            None => format!("  {}\n", spelling::comment(&format!("Not recorded: {}.", action.unwritable()))),
        };
        let header = render::header(&Blueprint { scenario: self.scenario.to_owned(), ..Blueprint::default() });
        (!self.steps().is_empty()).then(|| header + &self.kept().map(line).collect::<String>())
    }

    fn save(&mut self) -> std::io::Result<()> {
        let content = self.content();
        match (&self.saved, content.clone()) {
            _ if content == self.saved => {}
            (None, Some(content)) => text::create(self.path, &content)?,
            (Some(_), Some(content)) => text::replace(self.path, &Text { content, encoding: Encoding::Utf8 })?,
            (_, None) => std::fs::remove_file(self.path)?,
        }
        self.saved = content;
        Ok(())
    }

    fn save_or_say_why_not(&mut self) {
        if let Err(error) = self.save() {
            self.notice = Some(format!("{} cannot be written: {error}", self.path.display()));
        }
    }

    fn heading(&self) -> Heading {
        Heading { title: self.scenario.to_owned(), subtitle: format!("steps: {}", self.steps().len()) }
    }

    async fn show(&mut self) {
        let advice = match self.pointing_for {
            Some(Button::Capture) => "Point at the value to capture.",
            Some(_) => "Point at the field or the text to check.",
            None if self.saved.is_none() => "Use the application as the test should. Each action becomes a step.",
            None => "Untick what the test should leave out.",
        };
        let view = View {
            lines: vec![advice.to_owned()],
            actions: self.banner.listed_actions(),
            warnings: self.notice.iter().cloned().collect(),
            buttons: vec![
                Button::Resume.saying("Finish"),
                Button::Point.saying("Add a check"),
                Button::Capture.saying("Capture a value"),
            ],
            ..View::headed("RECORDING", &self.heading()).with_aside()
        };
        self.banner.show(view, Some(Catching::of(Want::Read, self.pointing_for.is_some()))).await;
    }
}

fn pointed(
    user_action: &UserAction,
    button: Option<Button>,
    value: String,
    checked: Option<bool>,
    taken: &[String],
) -> Option<Action> {
    Some(match (button?, user_action.target.clone(), checked) {
        (Button::Capture, target, _) => {
            let target = target?;
            let name = Some(target.label.to_snake_case()).filter(|name| !name.is_empty()).unwrap_or("value".into());
            let mut names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name}_{number}")));
            Action::Capture(Capture {
                variable: names.find(|name| !taken.contains(name))?,
                source: CaptureSource::Field(target),
            })
        }
        (_, Some(target), Some(checked)) => Action::Verify(Verify::Checked { target, checked }),
        (_, Some(target), None) => Action::Verify(Verify::Equals { target, value }),
        (_, None, _) => Action::Verify(Verify::TextContains(Some(value).filter(|text| !text.is_empty())?)),
    })
}
