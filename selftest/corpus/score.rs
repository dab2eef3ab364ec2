//! Scores the program on the saved screens. See README.md.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clockwork_tui::testing::screen::{Tally, score, score_variants};

const KINDS: [&str; 7] = ["steps", "captions", "cells", "names", "wrappers", "classes", "zoom"];

fn entries(folder: &Path) -> std::io::Result<BTreeSet<PathBuf>> {
    std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Whether nothing is wrong, and every step is right.
fn score_application(application: &Path) -> Result<bool, Box<dyn Error>> {
    let files = entries(application)?.into_iter().filter(|file| file.extension().is_some_and(|it| it == "json"));
    let (mut screens, mut copies, mut totals) = (0, 0, KINDS.map(|_| Tally::default()));
    let mut told = BTreeSet::new();
    for file in files {
        let score = score(&std::fs::read_to_string(&file)?)?;
        std::fs::write(file.with_extension("txt"), score.readings.join("\n\n"))?;
        let mut tallies = vec![score.steps, score.captions, score.cells, score.names];
        if file.with_extension("copy").exists() {
            let captures = std::fs::read_to_string(file.with_extension("variants"))
                .map_err(|error| format!("{}: {error}. Run `selftest/corpus/run vary`.", file.display()))?;
            tallies.extend(score_variants(&captures)?);
            copies += 1;
        }
        for ((kind, total), tally) in KINDS.iter().zip(&mut totals).zip(tallies) {
            let faults = [("missed", &tally.missed), ("wrong", &tally.wrong)];
            for (verdict, what) in faults.into_iter().flat_map(|(verdict, all)| all.iter().map(move |it| (verdict, it)))
            {
                if told.insert((*kind, verdict, what.clone())) {
                    println!("{kind} {verdict}: {what} in {}", file.display());
                }
            }
            total.right += tally.right;
            total.missed.extend(tally.missed);
            total.wrong.extend(tally.wrong);
        }
        screens += 1;
    }
    let counts = KINDS
        .iter()
        .zip(&totals)
        .map(|(kind, it)| format!("{kind} {}/{}/{}", it.right, it.missed.len(), it.wrong.len()));
    println!(
        "{}: {screens} screens, {copies} copied; right/missed/wrong: {}",
        application.file_name().unwrap_or_default().display(),
        counts.collect::<Vec<_>>().join(", ")
    );
    Ok(totals[0].right > 0 && totals[0].missed.is_empty() && totals.iter().all(|it| it.wrong.is_empty()))
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let corpus = PathBuf::from(std::env::args().nth(1).ok_or("give the corpus's folder")?);
    let (began, applications) = (Instant::now(), entries(&corpus)?);
    let mut is_right = !applications.is_empty();
    for application in applications {
        is_right &= score_application(&application)?;
    }
    println!("Scored in {:.1} s", began.elapsed().as_secs_f32());
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
