//! The conversion report: all that deserves a look, in Markdown.

use super::{Conversion, File};
use crate::syntax::Problem;

/// `kept` is the paths that were not written, because other files are there.
pub fn report(conversion: &Conversion, unread: &[Problem], kept: &[&str]) -> String {
    let mut page = format!("# Conversion report\n\n{}\n\n", conversion.summary());
    page += "A label marked `# INFERRED` is a guess from an object's name: a run pauses there if it is wrong.\n\
             Line numbers are those of the suite's `.feature` file.\n";
    let unread: Vec<_> = unread.iter().map(|problem| problem.to_string().replace("\nhelp:", ". To mend it:")).collect();
    list(&mut page, "## Suites that could not be read", &unread);
    list(&mut page, "## Left as they were (`--force` replaces them)", kept);
    list(&mut page, "## About the suites", &conversion.remarks);
    page += "\n## Files\n\n| File | Steps | Inferred labels | Lines not converted | Stubs |\n|---|--:|--:|--:|--:|\n";
    for File { path, steps, inferred, not_converted, stubs, .. } in &conversion.files {
        let steps = steps.map(|steps| steps.to_string()).unwrap_or_default();
        page += &format!("| `{path}` | {steps} | {} | {} | {} |\n", inferred.len(), not_converted.len(), stubs.len());
    }
    for file in &conversion.files {
        let named = |what: &str, names: &[String]| (!names.is_empty()).then(|| format!("{what}: {}", names.join(", ")));
        let points = [named("Values to fill in", &file.stubs), named("Inferred labels", &file.inferred)];
        let points = file.remarks.iter().chain(points.iter().flatten()).chain(&file.not_converted);
        list(&mut page, &format!("### `{}`", file.path), &points.collect::<Vec<_>>());
    }
    list(&mut page, "## Lines that a run does without", &conversion.not_needed);
    page
}

impl Conversion {
    pub fn summary(&self) -> String {
        let total = |count: fn(&File) -> usize| self.files.iter().map(count).sum::<usize>();
        format!(
            "Blueprints: {}. Inferred labels: {}. Lines not converted: {}. Values to fill in: {}.",
            total(|file| usize::from(file.steps.is_some())),
            total(|file| file.inferred.len()),
            total(|file| file.not_converted.len()) + self.lines_in_no_file,
            total(|file| file.stubs.len()),
        )
    }
}

fn list(page: &mut String, heading: &str, points: &[impl AsRef<str>]) {
    if !points.is_empty() {
        page.extend(["\n", heading, "\n\n"]);
        page.extend(points.iter().flat_map(|point| ["- ", point.as_ref(), "\n"]));
    }
}
