//! `download`: clicks, keeps the file that comes, and looks into it.

mod contents;
mod file;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;

pub(crate) use self::file::ReadDownload;

use super::capture::{from_key, read_from};
use super::{Context, Keyword, Spec, StepRun, has_target};
use crate::browser::{self, PdfsAsDownloads};
use crate::journal::{FailureKind, words};
use crate::page::{Cause, Stop};
use crate::syntax::fields::Fields;
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::yaml::Node;
use crate::syntax::{Problem, Target};
use crate::workspace::secret::MASK;

const EXAMPLE: &str = r#"
- action: download            # as: file_name keeps its name
  label: "Export"
  contains: "{{order}}"       # also in a workbook or a PDF
  capture: { from: "Total Due *", as: total }
"#;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
const OF_THE_FILE: [&str; 3] = ["contains", "as", "capture"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub target: Target,
    pub contains: Option<String>,
    /// For the file's name.
    pub variable: Option<String>,
    pub capture: Option<FileCapture>,
}

/// A value to take out of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileCapture {
    /// Words of one line, with one `*` for the part to take.
    pub from: String,
    pub variable: String,
}

impl FileCapture {
    fn keys() -> [Key; 2] {
        let from = from_key("Words of one line of the file, with * for the part to take.");
        [from.required(), Key::variable("as", "The name to keep it under, without braces.").required()]
    }

    fn read(node: &Node) -> Result<Self, Problem> {
        let fields = Fields::of(node, "`capture`")?;
        fields.only(&key::names(&Self::keys()))?;
        Ok(Self { from: read_from(fields)?, variable: fields.variable("as")?.ok_or_else(|| fields.missing("as"))? })
    }
}

impl Download {
    /// One that only proves that a file comes.
    pub fn of(target: Target) -> Self {
        Self { target, contains: None, variable: None, capture: None }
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
                Key::map("capture", "A value to take out of the file.", &FileCapture::keys()),
            ],
            rules: vec![
                json!({ "dependencies": { "expect_error": { "not": { "anyOf": key::one_of(&OF_THE_FILE)["oneOf"] } } } }),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        for key in OF_THE_FILE.into_iter().filter(|_| fields.has("expect_error")) {
            fields.unused(
                key,
                "beside `expect_error`, since a refused download brings no file",
                "remove one of the two",
            )?;
        }
        Ok(Self {
            target: Target::read(fields)?,
            contains: fields.words("contains")?,
            variable: fields.variable("as")?,
            capture: fields.get("capture").map(FileCapture::read).transpose()?,
        })
    }

    fn write(&self, keys: Keys) -> Keys {
        let capture = self.capture.as_ref().map(|it| Keys::default().text("from", &it.from).text("as", &it.variable));
        keys.text("contains", self.contains.as_ref())
            .text("as", self.variable.as_ref())
            .map("capture", capture.unwrap_or_default())
    }

    fn sentence(&self) -> String {
        let Self { target, contains, variable, capture } = self;
        let mut sentence = format!("Download the file from {}", target.in_words());
        sentence.extend(variable.as_ref().map(|variable| format!(", note its name as {}", words::quoted(variable))));
        sentence.extend(capture.as_ref().map(|FileCapture { from, variable }| {
            format!(", note the value in {} as {}", words::quoted(&from.replace('*', "…")), words::quoted(variable))
        }));
        sentence.extend(contains.as_ref().map(|text| format!(", and check that it contains {}", words::quoted(text))));
        sentence
    }

    async fn run(&self, run: &mut StepRun<'_>, context: &mut Context<'_>) -> Result<(), Stop> {
        let target = Some(&self.target).filter(|_| !context.is_by_hand);
        let name = download(run, target, context.downloads_dir).await?;
        self.variable.iter().for_each(|variable| context.variables.set(variable, &name));
        let Some(kept) = run.facts.download.clone().filter(|_| self.contains.is_some() || self.capture.is_some())
        else {
            return Ok(());
        };
        let charset = run.page.context.download().and_then(|download| download.charset);
        let request = ReadDownload { path: kept, charset, formats: run.page.settings.formats.clone() };
        self.look_into(&name, request, run, context).await
    }

    has_target!();

    fn texts_mut(&mut self) -> Vec<&mut String> {
        self.contains.iter_mut().chain(self.capture.as_mut().map(|capture| &mut capture.from)).collect()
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

/// Gives the file's name. With no target, a person has clicked already.
async fn download(run: &mut StepRun<'_>, target: Option<&Target>, folder: &Path) -> Result<String, Stop> {
    if !run.page.context.can_download() {
        let message = "This remote browser keeps its downloads on its own machine.\n\
                       Run this scenario locally, or on a Grid whose nodes have --enable-managed-downloads true.";
        return Err(Stop::new(FailureKind::NotActionable, message));
    }
    let mut pdfs = run.page.context.download_pdfs().await?;
    let obtained = Box::pin(obtain(run, target, folder, &mut pdfs)).await;
    run.page.tell_hook("downloading", false).await;
    obtained
}

async fn obtain(
    run: &mut StepRun<'_>,
    target: Option<&Target>,
    folder: &Path,
    pdfs: &mut PdfsAsDownloads,
) -> Result<String, Stop> {
    let control = match target {
        Some(target) => {
            let_earlier_file_come(run).await?;
            let mut search = run.search_for(target);
            let reached = run.reach(&mut search).await?;
            run.page.tell_hook("downloading", true).await;
            Some(run.press(&mut search, reached).await?)
        }
        None => None,
    };
    run.settle(Cause::Action).await?;
    if !run.step.expect_error.is_empty() {
        return run.conclude(control.as_ref()).await.map(|()| String::new());
    }
    let Some(download) = until_downloaded(run, pdfs).await? else {
        run.facts.actual = Some("No file".into());
        return Err(Stop::check_failed("It was clicked, and no whole file came."));
    };
    run.facts.value_used = Some(download.name.clone());
    let unkept = |error| Stop::new(FailureKind::NotActionable, format!("The download could not be kept: {error}."));
    let name = run.variables.secrets().mask(&download.name).replace(MASK, "secret");
    let kept = keep(&run.page.context, &download, &name, folder).await.map_err(unkept)?;
    run.facts.download = Some(kept.clone());
    pdfs.close_saved().await?;
    run.conclude(control.as_ref()).await?;
    Ok(download.name)
}

/// It would be taken for this step's own.
async fn let_earlier_file_come(run: &mut StepRun<'_>) -> Result<(), Stop> {
    let began = Instant::now();
    while run.page.context.awaits_file() {
        if began.elapsed() >= run.step.timeout.unwrap_or(run.page.settings.busy_timeout) {
            let message = "A file that an earlier step asked for has not come, and could be taken for this one.\n\
                           Make that step a `download` too.";
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
        run.page.context.next_event(BETWEEN_LOOKS).await;
    }
    run.timer.exclude(began.elapsed());
    Ok(())
}

/// A file that has begun to arrive is the application at work.
async fn until_downloaded(
    run: &mut StepRun<'_>,
    pdfs: &mut PdfsAsDownloads,
) -> Result<Option<browser::Download>, Stop> {
    let mut has_begun = false;
    loop {
        let is_last = run.timer.is_spent();
        match run.page.context.download() {
            Some(browser::Download { completed: Some(is_whole), .. }) if !is_whole => return Ok(None),
            whole @ Some(browser::Download { completed: Some(_), .. }) => return Ok(whole),
            Some(_) if !std::mem::replace(&mut has_begun, true) => {
                run.timer.restart(run.page.settings.busy_timeout);
            }
            _ if is_last => return Ok(None),
            _ => {
                pdfs.save_shown().await?;
                run.judge().await?;
                run.page.require_no_box()?;
                run.page.context.next_event(BETWEEN_LOOKS).await;
            }
        }
    }
}

/// The browser has made the name safe for this machine. A second file of that name gets a number.
async fn keep(
    context: &browser::Context,
    download: &browser::Download,
    name: &str,
    folder: &Path,
) -> std::io::Result<PathBuf> {
    tokio::fs::create_dir_all(folder).await?;
    let name = Path::new(name).file_name().map_or("download".into(), |name| name.to_string_lossy());
    let (mut path, mut number) = (folder.join(&*name), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{number}-{name}"));
    }
    context.save_download(download, &path).await.map(|()| path)
}
