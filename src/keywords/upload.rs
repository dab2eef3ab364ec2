//! `upload`: gives a file to a file field, or to the chooser that a button opens.

use std::path::{Component, Path, PathBuf};

use super::{Context, Keyword, Spec, StepRun, has_target};
use crate::journal::{FailureKind, words};
use crate::page::keep_looking;
use crate::page::{Control, Kind, Search, Stop, Want};
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: upload
  label: "Add File"
  file: "quote.pdf"           # in data/
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub target: Target,
    /// Relative to the workspace's `data/`.
    pub file: String,
}

impl Keyword for Upload {
    fn spec() -> Spec {
        Spec {
            name: "upload",
            help: "Gives a file to a file field.",
            keys: vec![label_key().required(), hints_key(), Key::words("file", "A file in data/.").required()],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self { target: Target::read(fields)?, file: fields.required("file")? })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.text("file", &self.file)
    }

    fn sentence(&self) -> String {
        let Self { target, file } = self;
        format!("Attach the file {} to {}", words::quoted(file), target.in_words())
    }

    async fn run(&self, run: &mut StepRun<'_>, context: &mut Context<'_>) -> Result<(), Stop> {
        upload(run, &self.target, context.data_dirs, &self.file).await
    }

    has_target!();

    fn want(&self) -> Want {
        Want::File
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        vec![&mut self.file]
    }
}

async fn upload(run: &mut StepRun<'_>, target: &Target, data_dirs: &[PathBuf], file: &str) -> Result<(), Stop> {
    run.facts.value_used = Some(file.to_owned());
    let path = within(data_dirs, file)?;
    let mut search = run.search_for(target);
    let (mut control, _) = run.reach(&mut search).await?;
    if control.kind == Kind::FileField {
        run.begin_action().await?;
        control.give_file(&path).await?;
    } else {
        let window = run.page.window()?;
        window.intercept_choosers(true).await?;
        run.page.tell_hook("uploading", true).await;
        let given = give_to_chooser(run, &mut search, &path).await;
        run.page.tell_hook("uploading", false).await;
        // A page that has gone intercepts nothing.
        drop(window.intercept_choosers(false).await);
        control = given?;
    }
    run.conclude(Some(&control)).await
}

async fn give_to_chooser(run: &mut StepRun<'_>, search: &mut Search, path: &Path) -> Result<Control, Stop> {
    let control = run.reach_and_press(search).await?;
    run.timer.restart(run.page.settings.resolve_timeout);
    keep_looking!(run.page, run.timer, |is_last| {
        if run.page.window()?.answer_chooser(path).await? {
            return Ok(control);
        } else if is_last {
            let message = format!("{} was clicked, and opened no file chooser.", search.query);
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
    })
}

/// A name may come from a page, by a captured variable, so it must not lead out of the folder.
fn within(data_dirs: &[PathBuf], file: &str) -> Result<PathBuf, Stop> {
    let relative = PathBuf::from(file.replace('\\', "/"));
    let stays_inside = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    data_dirs.iter().map(|folder| folder.join(&relative)).find(|path| stays_inside && path.is_file()).ok_or_else(|| {
        Stop::new(FailureKind::Invalid, format!("There is no file \"{file}\" in the workspace's data folder."))
    })
}
