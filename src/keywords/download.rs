//! `download`: clicks, keeps the file that comes, and looks into it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Context, Keyword, Spec, StepRun, has_target};
use crate::browser;
use crate::journal::{FailureKind, words};
use crate::page::{Cause, Stop, has_text, quoted};
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};
use crate::workspace::text;

const LARGEST_CHECKED: u64 = 64 << 20;

const EXAMPLE: &str = r#"
- action: download            # as: file_name keeps its name
  label: "Export"
  contains: "{{order}}"
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub target: Target,
    pub contains: Option<String>,
    /// For the file's name.
    pub variable: Option<String>,
}

impl Download {
    /// One that only proves that a file comes.
    pub fn of(target: Target) -> Self {
        Self { target, contains: None, variable: None }
    }
}

impl Keyword for Download {
    fn spec() -> Spec {
        Spec {
            name: "download",
            help: "Clicks, and keeps the file.",
            keys: vec![
                label_key().required(),
                hints_key(),
                Key::words("contains", "A text that the file must hold."),
                Key::variable("as", "The name to keep the file's name under, without braces."),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields, _: &mut Vec<Problem>) -> Result<Self, Problem> {
        Ok(Self {
            target: Target::read(fields)?,
            contains: fields.words("contains")?,
            variable: fields.variable("as")?,
        })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.text("contains", self.contains.as_ref()).text("as", self.variable.as_ref())
    }

    fn sentence(&self) -> String {
        let Self { target, contains, variable } = self;
        let mut sentence = format!("Download the file from {}", target.in_words());
        sentence.extend(variable.as_ref().map(|variable| format!(", note its name as {}", words::quoted(variable))));
        sentence.extend(contains.as_ref().map(|text| format!(", and check that it contains {}", words::quoted(text))));
        sentence
    }

    async fn run(&self, run: &mut StepRun<'_>, context: &mut Context<'_>) -> Result<(), Stop> {
        let target = Some(&self.target).filter(|_| !context.is_by_hand);
        let name = run.download(target, context.downloads_dir, self.contains.as_deref()).await?;
        self.variable.iter().for_each(|variable| context.variables.set(variable, &name));
        Ok(())
    }

    has_target!();

    fn texts_mut(&mut self) -> Vec<&mut String> {
        self.contains.iter_mut().collect()
    }

    fn expected(&self) -> Option<String> {
        Some(format!("A file that contains {}", words::quoted(self.contains.as_ref()?)))
    }

    fn variable(&self) -> Option<&str> {
        self.variable.as_deref()
    }

    fn pressed(&self) -> Option<String> {
        self.subject()
    }
}

impl StepRun<'_> {
    /// Gives the file's name. With no target, a person has clicked already.
    async fn download(
        &mut self,
        target: Option<&Target>,
        folder: &Path,
        contains: Option<&str>,
    ) -> Result<String, Stop> {
        if self.page.context.is_remote() {
            let message = "A remote browser keeps its downloads on its own machine.\nRun this scenario locally.";
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
        let control = match target {
            Some(target) => {
                let mut search = self.search_for(target);
                Some(self.reach_and_press(&mut search).await?)
            }
            None => None,
        };
        self.settle(Cause::Action).await?;
        if self.step.expect_error.is_some() {
            return self.conclude(control.as_ref()).await.map(|()| String::new());
        }
        let Some((download, arrived)) = self.until_downloaded().await? else {
            self.facts.actual = Some("No file".into());
            return Err(Stop::check_failed("It was clicked, and no whole file came."));
        };
        self.facts.value_used = Some(download.name.clone());
        let unkept = |error| Stop::new(FailureKind::NotActionable, format!("The download could not be kept: {error}."));
        let kept = keep(&arrived, folder, &download.name).await.map_err(unkept)?;
        self.facts.download = Some(kept.clone());
        self.conclude(control.as_ref()).await?;
        if let Some(expected) = contains {
            let unread = |error| Stop::check_failed(format!("\"{}\" {error}", download.name));
            let has_it = has_text(&content(&kept).map_err(unread)?, expected);
            let verb = if has_it { "contains" } else { "does not contain" };
            self.facts.actual = Some(format!("\"{}\" {verb} it", download.name));
            if !has_it {
                return Err(Stop::check_failed(format!(
                    "\"{}\" does not contain {}.",
                    download.name,
                    quoted(expected)
                )));
            }
        }
        Ok(download.name)
    }

    /// A file that has begun to arrive is the application at work.
    async fn until_downloaded(&mut self) -> Result<Option<(browser::Download, PathBuf)>, Stop> {
        let mut has_begun = false;
        loop {
            let is_last = self.timer.is_spent();
            match self.page.context.download() {
                Some((browser::Download { completed: Some(is_whole), .. }, _)) if !is_whole => return Ok(None),
                whole @ Some((browser::Download { completed: Some(_), .. }, _)) => return Ok(whole),
                Some(_) if !std::mem::replace(&mut has_begun, true) => {
                    self.timer.restart(self.page.settings.busy_timeout);
                }
                _ if is_last => return Ok(None),
                _ => {
                    self.judge(None).await?;
                    self.page.require_no_box()?;
                    self.page.context.next_event(Duration::from_millis(200)).await;
                }
            }
        }
    }
}

/// The browser has made the name safe for this machine. A second file of that name gets a number.
async fn keep(arrived: &Path, folder: &Path, name: &str) -> std::io::Result<PathBuf> {
    tokio::fs::create_dir_all(folder).await?;
    let name = Path::new(name).file_name().map_or("download".into(), |name| name.to_string_lossy());
    let (mut path, mut number) = (folder.join(&*name), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{number}-{name}"));
    }
    tokio::fs::copy(arrived, &path).await.map(|_| path)
}

/// The words of a file that is not UTF-8 can still be found where they are ASCII.
fn content(path: &Path) -> Result<String, text::TextError> {
    match text::read(path, LARGEST_CHECKED) {
        Err(text::TextError::Undecodable { .. }) => Ok(String::from_utf8_lossy(&std::fs::read(path)?).into_owned()),
        read => read.map(|text| text.content),
    }
}
