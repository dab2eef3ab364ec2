//! `evidence`: the evidence document alone.

use super::{CannotStart, Exit, Global, report};
use crate::report::Layout;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    report: report::Args,
    /// How the PDF is laid out, and how the HTML opens
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    layout: Layout,
    /// Write one document for each ticket
    #[arg(long)]
    per_ticket: bool,
}

pub async fn run(global: &Global, Args { report, layout, per_ticket }: Args) -> Result<Exit, CannotStart> {
    report::write(global, &report, |documents| {
        if per_ticket { documents.evidence_per_ticket(layout) } else { documents.evidence(layout) }
    })
    .await
}
