//! Names the documents of a pack and writes them, each whole or not at all.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use askama::Template;
use indicatif::ProgressBar;
use tempfile::NamedTempFile;

use super::evidence::{Evidence, Form};
use super::fingerprints::{Fingerprints, link_to};
use super::summary::{SummaryPage, SummaryText};
use super::trace::Trace;
use super::{Pack, ReportError, junit, tickets};
use crate::browser::Browser;
use crate::workspace::{Settings, held};

pub(crate) struct Documents {
    pack: Pack,
    folder: PathBuf,
    progress: ProgressBar,
    written: Vec<PathBuf>,
    unprinted: Vec<PathBuf>,
    set_aside: Vec<PathBuf>,
}

impl Documents {
    pub(crate) fn new(pack: Pack, folder: &Path, progress: ProgressBar) -> Self {
        Self {
            pack,
            folder: folder.to_owned(),
            progress,
            written: Vec::new(),
            unprinted: Vec::new(),
            set_aside: Vec::new(),
        }
    }

    pub(super) fn beside(journal: &Path) -> Result<Self, ReportError> {
        let pack = Pack::read(&[journal.to_owned()])?;
        Ok(Self::new(pack, journal.parent().unwrap_or(journal), ProgressBar::hidden()))
    }

    /// The files so far, which stand even if a later one fails.
    pub(crate) fn written(&self) -> &[PathBuf] {
        &self.written
    }

    /// Evidence in another form, which had the name of what was written, under its new name.
    pub(crate) fn set_aside(&self) -> &[PathBuf] {
        &self.set_aside
    }

    /// Every document but the PDF.
    pub(crate) fn all(&mut self, settings: &Settings) -> Result<(), ReportError> {
        self.summary(true)?;
        self.junit()?;
        self.evidence(Form::default(), settings)?;
        self.trace()
    }

    /// It links to the trace, if that is there or is to follow.
    pub(super) fn summary(&mut self, does_trace_follow: bool) -> Result<(), ReportError> {
        let (pack, folder, trace) = (&self.pack, &self.folder, self.path("trace", "html"));
        let link = || {
            fs::create_dir_all(folder).ok()?;
            link_to(&folder.canonicalize().ok()?.join(trace.file_name()?), folder)
        };
        let trace = (does_trace_follow || trace.exists()).then(link).flatten();
        let trace = trace.as_deref();
        self.written.push(render(self.path("summary", "html"), &SummaryPage { pack, trace })?);
        self.written.push(render(self.path("summary", "md"), &SummaryText { pack, folder, trace })?);
        Ok(())
    }

    pub(super) fn junit(&mut self) -> Result<(), ReportError> {
        self.written.push(write(self.path("junit", "xml"), |out| junit::write(&self.pack, out))?);
        Ok(())
    }

    fn trace(&mut self) -> Result<(), ReportError> {
        self.begin("Writing the trace", self.pack.step_count());
        self.written.push(render(self.path("trace", "html"), &Trace { pack: &self.pack, progress: &self.progress })?);
        Ok(())
    }

    pub(crate) fn evidence(&mut self, form: Form, settings: &Settings) -> Result<(), ReportError> {
        let whole = [self.pack.clone()];
        self.write_evidence(&whole, form, settings)
    }

    pub(crate) fn evidence_per_ticket(&mut self, form: Form, settings: &Settings) -> Result<(), ReportError> {
        let mut taken = HashSet::new();
        let parts = self.pack.by_ticket().into_iter().map(|(ticket, tests)| {
            let ticket = tickets::file_name(ticket.unwrap_or("no-ticket"), &mut taken);
            self.pack.part(format!("{}-{ticket}", self.pack.name), &tests)
        });
        let parts: Vec<_> = parts.collect();
        self.write_evidence(&parts, form, settings)
    }

    fn write_evidence(&mut self, parts: &[Pack], form: Form, settings: &Settings) -> Result<(), ReportError> {
        self.begin("Writing the evidence", parts.iter().map(Pack::step_count).sum());
        for pack in parts {
            let path = self.folder.join(format!("evidence-{}.html", pack.name));
            let unwritable = |source| ReportError::Unwritable { path: path.clone(), source };
            let fingerprints = fs::create_dir_all(&self.folder).and_then(|()| Fingerprints::of(pack, &self.folder));
            let (fingerprints, signer) = (fingerprints.map_err(unwritable)?, settings.tester_name.as_deref());
            self.keep_other_form(&path, form)?;
            self.keep_outdated(&path)?;
            let path = render(path, &Evidence { pack, form, signer, fingerprints, progress: &self.progress })?;
            self.unprinted.push(path.clone());
            self.written.push(path);
        }
        Ok(())
    }

    /// The usual name goes to the form that was asked for last. Another form that had it gets a name of its own.
    fn keep_other_form(&mut self, document: &Path, form: Form) -> Result<(), ReportError> {
        match Form::of(document).filter(|other| *other != form) {
            Some(other) => self.keep_as(document, other.name()),
            None => Ok(()),
        }
    }

    /// A PDF is checked by the HTML of its name, so new fingerprints must never come to stand beside an old PDF.
    fn keep_outdated(&mut self, document: &Path) -> Result<(), ReportError> {
        let is_outdated =
            || super::Listing::read(document).ok().flatten().is_none_or(|old| !old.differences().is_empty());
        if document.with_extension("pdf").exists() && is_outdated() {
            self.keep_as(document, chrono::Local::now().format("until-%Y%m%d-%H%M%S"))?;
        }
        Ok(())
    }

    fn keep_as(&mut self, document: &Path, name: impl std::fmt::Display) -> Result<(), ReportError> {
        for extension in ["pdf", "html"] {
            let (path, kept) =
                (document.with_extension(extension), document.with_extension(format!("{name}.{extension}")));
            match held::rename(&path, &kept) {
                Ok(()) => self.set_aside.push(kept),
                Err(source) if source.kind() == io::ErrorKind::NotFound => {}
                Err(source) => return Err(ReportError::Unwritable { path, source }),
            }
        }
        Ok(())
    }

    /// Prints the evidence that has been written, in a hidden browser on this machine.
    pub(crate) async fn print_evidence(&mut self, settings: &Settings) -> Result<(), ReportError> {
        self.begin("Printing the PDF", self.unprinted.len());
        let browser =
            Browser::start_local(settings, true).await.map_err(|why| ReportError::NotPrinted(why.to_string()))?;
        let printed = self.print_with(&browser).await;
        browser.close().await;
        printed
    }

    async fn print_with(&mut self, browser: &Browser) -> Result<(), ReportError> {
        for html in std::mem::take(&mut self.unprinted) {
            let path = html.with_extension("pdf");
            let unwritable = |source| ReportError::Unwritable { path: path.clone(), source };
            let draft = draft_of(&path).map_err(unwritable)?.into_temp_path();
            browser.print_pdf(&html, &draft).await.map_err(|why| ReportError::NotPrinted(why.to_string()))?;
            held::persist(draft, &path).map_err(unwritable)?;
            self.written.push(path);
            self.progress.inc(1);
        }
        Ok(())
    }

    fn path(&self, kind: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{kind}-{}.{extension}", self.pack.name))
    }

    fn begin(&self, work: &'static str, length: usize) {
        self.progress.reset();
        self.progress.set_length(length as u64);
        self.progress.set_message(work);
    }
}

pub(super) fn render(path: PathBuf, template: &impl Template) -> Result<PathBuf, ReportError> {
    write(path, |out| {
        Template::write_into(template, out)?;
        writeln!(out)
    })
}

pub(super) fn write(
    path: PathBuf,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<PathBuf, ReportError> {
    let written = draft_of(&path).and_then(|draft| {
        let mut out = BufWriter::new(draft);
        fill(&mut out)?;
        held::persist(out.into_inner()?.into_temp_path(), &path)
    });
    match written {
        Ok(_) => Ok(path),
        Err(source) => Err(ReportError::Unwritable { path, source }),
    }
}

/// A file beside `path`, with ordinary permissions, that is removed unless it is put in its place.
fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    tempfile::Builder::new().prefix(".draft-").make_in(folder, |draft| File::create_new(draft))
}
