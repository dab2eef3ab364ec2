//! `evidence`: the evidence document alone, and the check that its files are as they were.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{CannotStart, Exit, Global, report};
use crate::plain::printable;
use crate::report::{Form, Layout, Listing, counted};
use crate::workspace::NoWorkspace;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    report: report::Args,
    /// How the PDF is laid out, and how the HTML opens
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    layout: Layout,
    /// Write one document for each ticket
    #[arg(long)]
    per_ticket: bool,
    /// Keep pictures only for checks, failures and each test's last step
    #[arg(long)]
    short: bool,
    /// Write nothing, and say whether the journals and pictures still match the evidence. Name evidence documents,
    /// folders or journals [default: all the evidence in the reports folder]
    #[arg(long)]
    check: bool,
}

pub(crate) async fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    if args.check {
        return check(global, &args.report.journals);
    }
    let form = Form { layout: args.layout, is_short: args.short };
    report::write(global, &args.report, |documents, settings| match args.per_ticket {
        true => documents.evidence_per_ticket(form, settings),
        false => documents.evidence(form, settings),
    })
    .await
}

fn check(global: &Global, named: &[PathBuf]) -> Result<Exit, CannotStart> {
    // Evidence that was sent to someone needs no workspace.
    let reports = match global.find_workspace() {
        Err(NoWorkspace::NotFound) => PathBuf::from("."),
        _ => global.open()?.1.reports_dir,
    };
    let mut listings = Vec::new();
    for path in if named.is_empty() { std::slice::from_ref(&reports) } else { named } {
        let found = listings_for(path, &reports)?;
        if found.is_empty() {
            let help = "`clockwork-tui evidence` writes it; a PDF is checked by the HTML file of the same name";
            return Err(format!("there is no evidence with fingerprints for {}\nhelp: {help}", path.display()).into());
        }
        listings.extend(found);
    }
    listings.sort_by(|(one, _), (other, _)| one.cmp(other));
    listings.dedup_by(|(one, _), (other, _)| one == other);

    let mut exit = Exit::Passed;
    for (document, listing) in listings {
        let (differences, listed) = (listing.differences(), &listing.fingerprints);
        let (journals, files) = (counted(listed.journals.len(), "journal"), counted(listed.files.len(), "other file"));
        let (verdict, details) = if differences.is_empty() {
            let each = listed.journals.iter().map(|journal| format!("{}  {}", journal.sha256, journal.name));
            let all = (!listed.files.is_empty()).then(|| format!("{}  pictures and downloads", listed.of_all_files()));
            (format!("{journals} and {files} match"), each.chain(all).collect())
        } else {
            exit = Exit::Failed;
            (format!("DOES NOT MATCH {} of its {journals} and {files}", differences.len()), differences)
        };
        let details: String = details.iter().map(|line| format!("  {}\n", printable(line))).collect();
        // The exit status stands whether or not anyone still reads this.
        write!(std::io::stdout(), "{}: {verdict}\n{details}", printable(&document.to_string_lossy())).ok();
    }
    Ok(exit)
}

/// The evidence that `named` is or holds, or that was made from the journals which it is or holds.
fn listings_for(named: &Path, reports: &Path) -> Result<Vec<(PathBuf, Listing)>, CannotStart> {
    if named.extension().is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("pdf")) {
        return Ok(read(named.with_extension("html"))?.into_iter().collect());
    }
    let folder =
        if named.is_dir() { named } else { named.parent().filter(|up| *up != Path::new("")).unwrap_or(Path::new(".")) };
    // A journal that has been deleted can still be asked about.
    let Ok(resolved) = folder.canonicalize() else { return Ok(Vec::new()) };
    let wanted = if named.is_dir() { resolved.clone() } else { resolved.join(named.file_name().unwrap_or_default()) };
    let elsewhere = reports.canonicalize().ok().filter(|reports| *reports != resolved);
    let mut found = Vec::new();
    for document in [resolved].iter().chain(&elsewhere).flat_map(|folder| evidence_in(folder)) {
        let is_inside = document.starts_with(&wanted);
        let Some((document, listing)) = read(document.clone())? else {
            if is_inside {
                eprintln!("note: {} has no fingerprints, and is not checked", printable(&document.to_string_lossy()));
            }
            continue;
        };
        let is_wanted = |journal| listing.path_of(journal).is_some_and(|journal| journal.starts_with(&wanted));
        if is_inside || listing.fingerprints.journals.iter().any(is_wanted) {
            found.push((document, listing));
        }
    }
    Ok(found)
}

fn read(document: PathBuf) -> Result<Option<(PathBuf, Listing)>, CannotStart> {
    let help = "name an evidence-….html file, its folder or its journal";
    let listing = Listing::read(&document).map_err(|why| format!("{}: {why}\nhelp: {help}", document.display()))?;
    Ok(listing.map(|listing| (document, listing)))
}

fn evidence_in(folder: &Path) -> Vec<PathBuf> {
    let is_evidence = |name: &str| name.starts_with("evidence-") && name.ends_with(".html");
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter(|file| is_evidence(&file.file_name().to_string_lossy())).map(|file| file.path()).collect()
}
