//! `download`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{StepRun, Stop, quoted};
use crate::blueprint::Target;
use crate::browser::Download;
use crate::journal::FailureKind;
use crate::page::{Cause, has_text};
use crate::workspace::text;

const LARGEST_CHECKED: u64 = 64 << 20;

impl StepRun<'_> {
    /// Gives the file's name. With no target, a person has clicked already.
    pub(super) async fn download(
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
    async fn until_downloaded(&mut self) -> Result<Option<(Download, PathBuf)>, Stop> {
        let mut has_begun = false;
        loop {
            let is_last = self.timer.is_spent();
            match self.page.context.download() {
                Some((Download { completed: Some(is_whole), .. }, _)) if !is_whole => return Ok(None),
                whole @ Some((Download { completed: Some(_), .. }, _)) => return Ok(whole),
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
