//! Finds the suites in text that was copied from the legacy platform's page.

use super::feature;
use super::names::Names;

#[derive(Debug, PartialEq, Eq)]
pub struct Pasted {
    /// A file's name that no other suite of the paste has, and that leads to no other folder.
    pub file: String,
    /// Empty if the copy ended before the steps.
    pub steps: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Interface,
    Name,
    Steps,
}

pub fn split(paste: &str) -> Vec<Pasted> {
    let (mut suites, mut place) = (Vec::<(&str, Vec<&str>)>::new(), Place::Interface);
    for line in feature::lines(paste) {
        let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        match (words.trim_end_matches([':', '.', '…', '*', ' ']), place) {
            ("file name", _) => {
                suites.push(("", Vec::new()));
                place = Place::Name;
            }
            ("feature file steps", _) => {
                // The copy may have begun below the name.
                if suites.last().is_none_or(|(_, steps)| !steps.is_empty()) {
                    suites.push(("", Vec::new()));
                }
                place = Place::Steps;
            }
            ("logo" | "feature tags" | "please wait", _) => place = Place::Interface,
            ("", Place::Name) | (_, Place::Interface) => {}
            (_, Place::Name) => {
                suites.last_mut().into_iter().for_each(|(name, _)| *name = line.trim());
                place = Place::Interface;
            }
            (_, Place::Steps) => suites.last_mut().into_iter().for_each(|(_, steps)| steps.push(line.trim_end())),
        }
    }
    let mut names = Names::default();
    let pasted = |(name, steps): (&str, Vec<&str>)| {
        let stem = stem(name);
        // Names that differ only in case are one file on Windows.
        let number = names.claim(&stem.to_lowercase()).split_off(stem.to_lowercase().len());
        let steps = steps.join("\n").trim().to_owned();
        Pasted { file: format!("{stem}{number}.feature"), steps: if steps.is_empty() { steps } else { steps + "\n" } }
    };
    suites.into_iter().map(pasted).collect()
}

fn stem(name: &str) -> String {
    let ending = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("feature"));
    let stem =
        ending.map_or(name, |(stem, _)| stem).replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_");
    match stem.trim_matches(['.', '~', ' ']) {
        "" => "Unnamed".to_owned(),
        stem => stem.to_owned(),
    }
}
