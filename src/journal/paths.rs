//! Where a run's files go in the reports folder.

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

const LONGEST_NAME: usize = 80;

/// A file name that is safe on every platform, and differs whenever `name` does, even where case is ignored.
pub(crate) fn safe_name(name: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "_-".contains(letter);
    if !name.is_empty() && name.len() <= LONGEST_NAME && name.chars().all(is_plain) && !is_windows_device(name) {
        return name.to_owned();
    }
    let readable = name.chars().map(|letter| if is_plain(letter.to_ascii_lowercase()) { letter } else { '_' });
    let digest: String = Sha256::digest(name).iter().take(4).map(|byte| format!("{byte:02x}")).collect();
    format!("{}-{digest}", readable.take(LONGEST_NAME).collect::<String>())
}

fn is_windows_device(name: &str) -> bool {
    let port = name.strip_prefix("com").or_else(|| name.strip_prefix("lpt"));
    matches!(name, "con" | "prn" | "aux" | "nul") || port.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// `<run>/<scenario>`, with a further folder for each attempt after the first.
pub(crate) fn scenario_folder(run_id: &str, scenario: &str, attempt: usize) -> String {
    match attempt {
        0 | 1 => format!("{run_id}/{}", safe_name(scenario)),
        _ => format!("{run_id}/{}/attempt-{attempt}", safe_name(scenario)),
    }
}

pub(crate) fn screenshot_path(scenario_folder: &str, step_index: usize, keyword: &str, failed: bool) -> String {
    let mark = if failed { "-FAILED" } else { "" };
    format!("screenshots/{scenario_folder}/{step_index:03}-{keyword}{mark}.png")
}

/// The picture that a step took before it used its control.
pub(crate) fn before_path(scenario_folder: &str, step_index: usize, keyword: &str) -> String {
    format!("screenshots/{scenario_folder}/before/{step_index:03}-{keyword}.png")
}

/// The journals of a reports folder, the latest last. A folder that is not there has none.
pub(crate) fn journals_in(reports: &Path) -> Vec<PathBuf> {
    let is_journal = |name: &str| name.starts_with("journal-") && name.ends_with(".jsonl");
    let mut journals: Vec<_> = std::fs::read_dir(reports)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| is_journal(&entry.file_name().to_string_lossy()))
        .map(|entry| (started_at(&entry.path()), entry.path()))
        .collect();
    journals.sort();
    journals.into_iter().map(|(_, path)| path).collect()
}

/// From the first line, because names may be chosen by the user and copying a folder changes its files' dates.
fn started_at(journal: &Path) -> Option<chrono::DateTime<chrono::Utc>> {
    Some(super::Reader::open(journal).ok()?.next()?.ok()?.timestamp())
}

/// The folder inside `blueprints/` of a file such as `blueprints/payables/pay.yaml`. Empty for a file that is in none.
pub(crate) fn folder_of(file: &str) -> &str {
    file.strip_prefix("blueprints/").and_then(|inside| inside.rsplit_once('/')).map_or("", |(folder, _)| folder)
}
