//! Names the documents of a pack and writes them, each whole or not at all.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use askama::Template;
use indicatif::ProgressBar;
use tempfile::NamedTempFile;

use super::evidence::Evidence;
use super::summary::{SummaryPage, SummaryText};
use super::trace::Trace;
use super::{Layout, Pack, ReportError, junit};
use crate::browser::Browser;
use crate::workspace::Settings;

const LONGEST_TICKET: usize = 60;

pub struct Documents {
    pack: Pack,
    folder: PathBuf,
    progress: ProgressBar,
    written: Vec<PathBuf>,
    unprinted: Vec<PathBuf>,
}

impl Documents {
    pub fn new(pack: Pack, folder: &Path, progress: ProgressBar) -> Self {
        Self { pack, folder: folder.to_owned(), progress, written: Vec::new(), unprinted: Vec::new() }
    }

    pub(super) fn beside(journal: &Path) -> Result<Self, ReportError> {
        let pack = Pack::read(&[journal.to_owned()])?;
        Ok(Self::new(pack, journal.parent().unwrap_or(journal), ProgressBar::hidden()))
    }

    /// The files so far, which stand even if a later one fails.
    pub fn written(&self) -> &[PathBuf] {
        &self.written
    }

    pub fn summary(&mut self) -> Result<(), ReportError> {
        let (pack, folder) = (&self.pack, &self.folder);
        self.written.push(render(self.path("summary", "html"), &SummaryPage { pack })?);
        self.written.push(render(self.path("summary", "md"), &SummaryText { pack, folder })?);
        Ok(())
    }

    pub fn junit(&mut self) -> Result<(), ReportError> {
        self.written.push(write(self.path("junit", "xml"), |out| junit::write(&self.pack, out))?);
        Ok(())
    }

    pub fn trace(&mut self) -> Result<(), ReportError> {
        self.begin("Writing the trace", self.pack.step_count());
        self.written.push(render(self.path("trace", "html"), &Trace { pack: &self.pack, progress: &self.progress })?);
        Ok(())
    }

    pub fn evidence(&mut self, layout: Layout) -> Result<(), ReportError> {
        let whole = [self.pack.clone()];
        self.write_evidence(&whole, layout)
    }

    pub fn evidence_per_ticket(&mut self, layout: Layout) -> Result<(), ReportError> {
        let mut taken = HashSet::new();
        let parts = self.pack.by_ticket().into_iter().map(|(ticket, tests)| {
            let ticket = unique_name(ticket.unwrap_or("no-ticket"), &mut taken);
            self.pack.part(format!("{}-{ticket}", self.pack.name), &tests)
        });
        let parts: Vec<_> = parts.collect();
        self.write_evidence(&parts, layout)
    }

    fn write_evidence(&mut self, parts: &[Pack], layout: Layout) -> Result<(), ReportError> {
        self.begin("Writing the evidence", self.pack.step_count());
        for pack in parts {
            let path = self.folder.join(format!("evidence-{}.html", pack.name));
            let path = render(path, &Evidence { pack, layout, progress: &self.progress })?;
            self.unprinted.push(path.clone());
            self.written.push(path);
        }
        Ok(())
    }

    /// Prints the evidence that has been written, in a hidden browser on this machine.
    pub async fn print_evidence(&mut self, settings: &Settings) -> Result<(), ReportError> {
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
            draft.persist(&path).map_err(|failure| unwritable(failure.error))?;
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

fn render(path: PathBuf, template: &impl Template) -> Result<PathBuf, ReportError> {
    write(path, |out| {
        Template::write_into(template, out)?;
        writeln!(out)
    })
}

fn write(path: PathBuf, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<PathBuf, ReportError> {
    let written = draft_of(&path).and_then(|draft| {
        let mut out = BufWriter::new(draft);
        fill(&mut out)?;
        Ok(out.into_inner()?.persist(&path)?)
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

/// The ticket as part of a file's name, different from those `taken` even where letter case is ignored.
fn unique_name(ticket: &str, taken: &mut HashSet<String>) -> String {
    let keep = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let readable: String = ticket.chars().map(keep).take(LONGEST_TICKET).collect();
    let (mut name, mut number) = (readable.clone(), 1);
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{readable}-{number}");
    }
    name
}
