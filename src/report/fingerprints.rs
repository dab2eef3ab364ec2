//! The SHA-256 of the files that the evidence is made from, and whether those files still match.
//!
//! The evidence in HTML lists them, so a check is against what the document itself says.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use url::Url;

use super::Pack;
use super::picture::locate;

/// How a line of the list opens in `evidence.html`. No text can imitate it, since `<` is escaped.
const LINE_OPENING: &str = "<li data-sha256=\"";

pub(crate) struct Fingerprint {
    pub sha256: String,
    /// The file's address, relative to the document.
    pub link: String,
    /// As a reader knows it.
    pub name: String,
    /// A journal's length, which tells one that has grown from one that was altered.
    pub bytes: Option<u64>,
}

pub(crate) struct Fingerprints {
    pub journals: Vec<Fingerprint>,
    /// Pictures and downloads, in the order of their steps.
    pub files: Vec<Fingerprint>,
}

impl Fingerprints {
    /// For a document in `folder`. A file that is missing already is left out, as it is from the document.
    pub(super) fn of(pack: &Pack, folder: &Path) -> io::Result<Self> {
        let take = |file: &Path, name: &str| {
            let (sha256, bytes) = sha256_of(file, u64::MAX)?;
            let link = link_to(file, folder).ok_or_else(|| io::Error::other("a file has no address"))?;
            io::Result::Ok(Fingerprint { sha256, link, name: name.to_owned(), bytes: Some(bytes) })
        };
        let journals = pack
            .runs
            .iter()
            .map(|run| take(&run.journal, &run.journal.file_name().unwrap_or_default().to_string_lossy()));
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        for test in pack.in_ticket_order() {
            for step in test.records()? {
                let step = step?;
                for name in [step.before_path, step.screenshot_path, step.download_path].into_iter().flatten() {
                    let file = locate(&test.run.folder, &name).ok().filter(|file| seen.insert(file.clone()));
                    let taken = file.and_then(|file| take(&file, &name).ok());
                    files.extend(taken.map(|taken| Fingerprint { bytes: None, ..taken }));
                }
            }
        }
        Ok(Self { journals: journals.collect::<Result<_, _>>()?, files })
    }

    /// One figure for all the files, which fits on a page: the SHA-256 of their own, one to a line.
    pub(crate) fn of_all_files(&self) -> String {
        let lines =
            self.files.iter().fold(Sha256::new(), |lines, file| lines.chain_update(format!("{}\n", file.sha256)));
        format!("{:x}", lines.finalize())
    }
}

/// An evidence document's list, with each file's place on this machine.
pub(crate) struct Listing {
    pub fingerprints: Fingerprints,
    folder: Url,
}

impl Listing {
    /// None if the document lists no journal, as those of earlier versions do not.
    pub(crate) fn read(document: &Path) -> io::Result<Option<Self>> {
        let folder =
            Url::from_file_path(document.canonicalize()?).map_err(|()| io::Error::other("it has no address"))?;
        let mut listed = Vec::new();
        for line in BufReader::new(File::open(document)?).split(b'\n') {
            let line = line?;
            let Some(rest) = line.trim_ascii_start().strip_prefix(LINE_OPENING.as_bytes()) else { continue };
            let rest = String::from_utf8_lossy(rest);
            let value = |key: &str| Some(rest.split_once(key)?.1.split_once('"')?.0.to_owned());
            let (sha256, link) = (value("").unwrap_or_default(), value(" data-file=\"").unwrap_or_default());
            let bytes = value(" data-bytes=\"").and_then(|bytes| bytes.parse().ok());
            listed.push(Fingerprint { sha256, name: link.clone(), link, bytes });
        }
        let (journals, files): (Vec<_>, _) = listed.into_iter().partition(|listed| listed.bytes.is_some());
        Ok((!journals.is_empty()).then_some(Self { fingerprints: Fingerprints { journals, files }, folder }))
    }

    /// None for a place on another machine, which a document must not make us ask for.
    pub(crate) fn path_of(&self, listed: &Fingerprint) -> Option<PathBuf> {
        self.folder.join(&listed.link).ok().filter(|file| file.host() == self.folder.host())?.to_file_path().ok()
    }

    /// A line for each file that is not as it was.
    pub(crate) fn differences(&self) -> Vec<String> {
        let Fingerprints { journals, files } = &self.fingerprints;
        let difference = |listed: &Fingerprint| {
            let Some(file) = self.path_of(listed) else { return Some(format!("missing: {}", listed.link)) };
            let starts_as_listed = |bytes| sha256_of(&file, bytes).is_ok_and(|(start, _)| start == listed.sha256);
            let what = match file.is_file().then(|| sha256_of(&file, u64::MAX)) {
                None => "missing".to_owned(),
                Some(Ok((now, _))) if now == listed.sha256 => return None,
                Some(Ok(_)) if listed.bytes.is_some_and(starts_as_listed) => {
                    "changed, by additions at its end".to_owned()
                }
                Some(Ok(_)) => "changed".to_owned(),
                Some(Err(why)) => format!("unreadable ({why})"),
            };
            Some(format!("{what}: {}", file.display()))
        };
        journals.iter().chain(files).filter_map(difference).collect()
    }
}

/// The address of `file` from a document in `folder`, with nothing in it that HTML or Markdown would have to escape.
pub(super) fn link_to(file: &Path, folder: &Path) -> Option<String> {
    let folder = Url::from_directory_path(folder.canonicalize().ok()?).ok()?;
    let link = folder.make_relative(&Url::from_file_path(file).ok()?)?;
    Some("()&':".chars().fold(link, |link, sign| link.replace(sign, &format!("%{:02X}", u32::from(sign)))))
}

/// Of at most the first `bytes` of a file, with how many there were.
fn sha256_of(file: &Path, bytes: u64) -> io::Result<(String, u64)> {
    let mut digest = Sha256::new();
    let length = io::copy(&mut File::open(file)?.take(bytes), &mut digest)?;
    Ok((format!("{:x}", digest.finalize()), length))
}
