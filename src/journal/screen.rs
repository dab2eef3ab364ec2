//! A screen as it is kept beside the pictures: its controls in one file, and their places in another.
//!
//! A file is named by its content, so it is stored once however many steps meet it. The places are apart because
//! they change whenever the page scrolls.

use std::io::{self, Write};
use std::path::{Component, Path};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::record::is_false;

pub(crate) const VERSION: u32 = 2;
/// No screen that we write comes near this.
const LARGEST_FILE: u64 = 16 * 1024 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Screen {
    /// Sections are found otherwise since the first, so they cannot be compared across versions.
    #[serde(default = "first_version")]
    pub version: u32,
    /// In the order of the markup, frame after frame.
    pub controls: Vec<ScreenControl>,
    /// The page has more controls than are kept.
    #[serde(skip_serializing_if = "is_false")]
    pub is_cut: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScreenControl {
    pub label: String,
    /// In a tester's words: "button", "field", "column".
    pub kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub required: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    pub read_only: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    pub disabled: bool,
    /// What it held when it first showed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub value: String,
    /// Those that are there without opening it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// Its options are records, and are not kept.
    #[serde(default, skip_serializing_if = "is_false")]
    pub lists_records: bool,
    /// Its label may be a record's name.
    #[serde(default, skip_serializing_if = "is_false")]
    pub may_be_data: bool,
}

fn first_version() -> u32 {
    1
}

/// Where a screen's controls are on its picture, in CSS pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Places {
    pub width: u32,
    pub height: u32,
    /// Left, top, width and height, for each control in turn.
    pub boxes: Vec<[i32; 4]>,
}

/// Writes a screen or its places unless they are there already, and gives the path within the reports folder.
pub(crate) fn store(reports: &Path, run_id: &str, content: &impl Serialize) -> io::Result<String> {
    let bytes = serde_json::to_vec(content)?;
    let digest: String = Sha256::digest(&bytes).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
    let relative = format!("screens/{run_id}/{digest}.json");
    let path = reports.join(&relative);
    if !path.exists() {
        let folder = path.parent().unwrap_or(reports);
        std::fs::create_dir_all(folder)?;
        // Another worker may be writing the same screen.
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
        draft.write_all(&bytes)?;
        draft.persist(path)?;
    }
    Ok(relative)
}

/// None if the file is missing or damaged, or the journal places it outside the reports folder.
pub(crate) fn load<T: DeserializeOwned>(reports: &Path, relative: &str) -> Option<T> {
    let is_inside = Path::new(relative).components().all(|part| matches!(part, Component::Normal(_)));
    let path = is_inside.then(|| reports.join(relative))?;
    path.metadata().ok().filter(|about| about.is_file() && about.len() <= LARGEST_FILE)?;
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}
