//! The recorder: what a person does becomes a new blueprint.

use std::path::Path;

use heck::ToSnakeCase;

use super::banner_session::{BannerSession, Happening};
use super::user_action::{Did, UserAction};
use super::view::{Button, Catching, View};
use crate::blueprint::{Action, Blueprint, CaptureSource, Expectation, Step, render};
use crate::page::{Page, Want};
use crate::workspace::text::{self, Encoding, Text};

pub struct Recorder<'a> {
    banner: BannerSession<'a>,
    scenario: &'a str,
    path: &'a Path,
    /// The button that began the pointing.
    pointing_for: Option<Button>,
    notice: Option<String>,
    saved: Vec<Step>,
}

impl<'a> Recorder<'a> {
    /// Nothing that happens before this returns is recorded.
    pub async fn start(page: &'a Page, scenario: &'a str, path: &'a Path) -> Self {
        let banner = BannerSession::open(page);
        let mut recorder = Self { banner, scenario, path, pointing_for: None, notice: None, saved: Vec::new() };
        recorder.show().await;
        recorder
    }

    /// Until the person finishes, or closes the window. The file is written at each step, so nothing can be lost.
    pub async fn run(&mut self) -> std::io::Result<()> {
        while let Ok(happening) = self.banner.next().await {
            match happening {
                Happening::Pressed(Button::Resume) => break,
                Happening::Pressed(button) => {
                    self.pointing_for = Some(button).filter(|_| self.pointing_for != Some(button))
                }
                Happening::Did => self.follow_action(),
                _ => {}
            }
            if let Err(error) = self.save() {
                self.notice = Some(format!("{} cannot be written: {error}", self.path.display()));
            }
            self.show().await;
        }
        self.save()
    }

    fn follow_action(&mut self) {
        let taken: Vec<_> = self.steps().iter().filter_map(|step| Some(step.action.variable()?.to_owned())).collect();
        let Some(user_action) = self.banner.user_actions.last_mut() else { return };
        self.notice = match user_action.did.clone() {
            Did::Point { value, checked } => {
                match pointed(user_action, self.pointing_for.take(), value, checked, &taken) {
                    Some(action) => {
                        user_action.did = Did::Wrote(Box::new(action));
                        None
                    }
                    None => Some("No label leads to that, so nothing was added.".to_owned()),
                }
            }
            Did::Secret => Some("A password is never recorded.".to_owned()),
            Did::Upload { file } => {
                Some(format!("Put {file} in the workspace's data folder, where the step looks for it."))
            }
            _ if user_action.is_action() && user_action.step().is_none() => {
                Some("No label leads to that control alone, so the blueprint lacks this step.".to_owned())
            }
            _ => None,
        };
    }

    fn steps(&self) -> Vec<Step> {
        self.banner.actions().filter(|each| each.is_ticked).filter_map(UserAction::step).collect()
    }

    fn save(&mut self) -> std::io::Result<()> {
        let steps = self.steps();
        if steps == self.saved {
            return Ok(());
        }
        let blueprint = Blueprint { scenario: self.scenario.to_owned(), steps: steps.clone(), ..Blueprint::default() };
        let content = render::blueprint(&blueprint);
        match (self.saved.is_empty(), steps.is_empty()) {
            (true, _) => text::create(self.path, &content)?,
            (false, true) => std::fs::remove_file(self.path)?,
            (false, false) => text::replace(self.path, &Text { content, encoding: Encoding::Utf8 })?,
        }
        self.saved = steps;
        Ok(())
    }

    async fn show(&mut self) {
        let advice = match self.pointing_for {
            Some(Button::Capture) => "Point at the value to capture.",
            Some(_) => "Point at the field or the text to check.",
            None if self.saved.is_empty() => "Use the application as the test should. Each action becomes a step.",
            None => "Untick what the test should leave out.",
        };
        let view = View {
            tag: "RECORDING",
            title: self.scenario.to_owned(),
            subtitle: format!("steps: {}", self.saved.len()),
            lines: vec![advice.to_owned()],
            actions: self.banner.listed_actions(),
            warnings: self.notice.iter().cloned().collect(),
            buttons: vec![
                Button::Resume.saying("Finish"),
                Button::Point.saying("Add a check"),
                Button::Capture.saying("Capture a value"),
            ],
            ..View::default()
        };
        let catching = Catching {
            want: Want::Read,
            hints: None,
            is_pointing: self.pointing_for.is_some(),
            next_in_path: None,
            has_frames: false,
        };
        self.banner.show(view, Some(catching)).await;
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
            Action::Capture {
                variable: names.find(|name| !taken.contains(name))?,
                source: CaptureSource::Field(target),
            }
        }
        (_, Some(target), Some(checked)) => Action::Verify(Expectation::Checked { target, checked }),
        (_, Some(target), None) => Action::Verify(Expectation::Equals { target, value }),
        (_, None, _) => Action::Verify(Expectation::TextContains(Some(value).filter(|text| !text.is_empty())?)),
    })
}
