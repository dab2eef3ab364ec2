//! Finds the files of each suite in a folder, and reads them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use super::labels::Objects;
use super::names::folded;
use super::table::{MAX_ROWS, Table};
use super::{feature, verbs};
use crate::syntax::Problem;
use crate::workspace::text::{self, MEGABYTE};

/// Of each file, and of a paste.
pub const MAX_EXPORT_BYTES: u64 = 32 * MEGABYTE;

/// One suite, as the legacy platform wrote it.
#[derive(Debug, Default)]
pub struct Export {
    pub(super) name: String,
    pub(super) steps: String,
    pub(super) objects: Objects,
    pub(super) data: Option<Table>,
    /// What may have been misread.
    pub warnings: Vec<String>,
}

impl Export {
    /// A suite with no objects and no data.
    pub fn of_steps(name: &str, steps: &str) -> Self {
        Self { name: name.to_owned(), steps: steps.to_owned(), ..Self::default() }
    }

    fn read(feature: &Path, tables: &[&PathBuf]) -> Result<Self, Problem> {
        let mut export = Self::of_steps(&stem(feature), &content(feature)?);
        let too_large = "check that it is the right file, or split it";
        if feature::lines(&export.steps).filter(|line| !line.is_empty()).nth(MAX_ROWS).is_some() {
            let problem = Problem::at(None, format!("has more than the limit of {MAX_ROWS} lines"));
            return Err(problem.help(too_large).in_file(&file_name(feature)));
        }
        if feature::parse(&export.steps).scenarios.is_empty() {
            let problem = Problem::at(None, "has no line that starts with `Scenario:`");
            return Err(problem.help("export the suite again").in_file(&file_name(feature)));
        }
        let parameters: HashSet<_> = verbs::parameters(&export.steps).map(folded).collect();
        let object_columns = HashSet::from(["objectname".to_owned(), "objectvalue".to_owned()]);
        for path in tables {
            let (text, file) = (content(path)?, file_name(path));
            let refuse = |message: String, help: &str| Problem::at(None, message).help(help).in_file(&file);
            let parse = |expected| Table::parse(&text, expected).map_err(|why| refuse(why.to_string(), too_large));
            let objects = parse(&object_columns)?;
            let is_objects = objects.header.iter().any(|cell| object_columns.contains(&folded(cell)));
            let table = if is_objects { objects } else { parse(&parameters)? };
            if let Some(line) = table.overflowing_line() {
                let message = format!("line {line} has more cells than the header");
                return Err(refuse(message, "put double quotes around a value that holds the separator"));
            }
            let is_data = table.header.iter().any(|cell| parameters.contains(&folded(cell)));
            if is_objects || (!is_data && !table.rows.is_empty() && key(path) == key(feature)) {
                let help = "a suite's objects need the columns scenario, objectName and objectValue";
                export.objects.add(&table).map_err(|why| refuse(why.to_string(), help))?;
            } else if table.rows.is_empty() {
                export.warnings.push(format!("{file} has no row of values."));
            } else if export.data.is_some() {
                return Err(refuse(format!("is a second data file for {}", export.name), "move one of them away"));
            } else {
                let rows = table.rows.len();
                export.warnings.extend((rows > 1).then(|| format!("{file} has {rows} rows. Only the first is used.")));
                export.data = Some(table);
            }
        }
        Ok(export)
    }
}

/// The suites of a folder in name order, or the one of a `.feature` file. One that cannot be read spoils no other.
pub(crate) fn read_exports(place: &Path) -> io::Result<Vec<Result<Export, Problem>>> {
    let place = std::path::absolute(place)?;
    let folder = place.parent().filter(|_| place.is_file()).unwrap_or(&place);
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|path| path.is_file() && !file_name(path).starts_with(['.', '~']));
    files.sort_by_cached_key(|path| (key(path), path.clone()));
    let ending_in = |ending: &'static str| {
        files.iter().filter(move |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)))
    };
    let mut tables: HashMap<_, Vec<_>> = ending_in("feature").map(|path| (key(path), Vec::new())).collect();
    for path in ending_in("csv") {
        // The longest name wins, so that `Pay Run (1).csv` is not taken for the data of `Pay`.
        let mut owner = key(path);
        while !tables.contains_key(&owner) && owner.pop().is_some() {}
        tables.entry(owner).or_default().push(path);
    }
    let chosen = ending_in("feature").filter(|path| folder == place || key(path) == key(&place));
    Ok(chosen.map(|path| Export::read(path, &tables[&key(path)])).collect())
}

fn content(path: &Path) -> Result<String, Problem> {
    let read = text::read(path, MAX_EXPORT_BYTES);
    read.map(|text| text.content).map_err(|cause| Problem::at(None, cause).in_file(&file_name(path)))
}

fn key(path: &Path) -> String {
    stem(path).to_lowercase()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().nfc().collect()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
