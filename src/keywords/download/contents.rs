//! Checks the file that a `download` step has kept, and takes a value out of it.

use super::file::{NoValue, ReadDownload};
use super::{Download, FileCapture};
use crate::journal::FailureKind;
use crate::keywords::{Context, StepRun};
use crate::page::{Stop, quoted};
use crate::syntax::text::occurrence;
use crate::workspace::reader;

impl Download {
    pub(super) async fn look_into(
        &self,
        name: &str,
        request: ReadDownload,
        run: &mut StepRun<'_>,
        context: &mut Context<'_>,
    ) -> Result<(), Stop> {
        let file = tokio::task::spawn_blocking(move || reader::read(&request)).await;
        let file = file.map_err(|cause| unreadable(format!("\"{name}\" cannot be read: {cause}")))?;
        let file = file.map_err(|cause| unreadable(format!("\"{name}\" {cause}")))?;
        let in_doubt = |what: &str, doubt: &str| {
            unreadable(format!("Not all of \"{name}\" can be read, so {} is in doubt: {doubt}", quoted(what)))
        };
        if let Some(expected) = &self.contains {
            let holds = |is_whole| file.contains(expected, |text, wanted| occurrence(text, wanted).counts(is_whole));
            let has_it = holds(run.step.whole_words);
            if let Some(doubt) = file.doubt().filter(|_| !has_it) {
                return Err(in_doubt(expected, doubt));
            }
            run.facts.actual = Some(format!("\"{name}\" {} it", if has_it { "contains" } else { "does not contain" }));
            if !has_it {
                let message = format!("\"{name}\" does not contain {}.", quoted(expected));
                let help = if holds(false) {
                    "\nIt is there only as a part of something longer. If that is what you mean, add `whole_words: false` to the step."
                } else if file.has_table() && expected.contains([' ', ',', ';']) {
                    "\nIn a table, give words of one cell, or whole cells of one row."
                } else {
                    ""
                };
                return Err(Stop::check_failed(message + help));
            }
        }
        let Some(FileCapture { from, variable }) = &self.capture else { return Ok(()) };
        let no_line = format!("No line of \"{name}\" is like {}.", quoted(from));
        let value = file.value_like(from).map_err(|why| match why {
            NoValue::NoLine => Stop::check_failed(no_line),
            NoValue::PartOfLabel(label) => Stop::check_failed(format!(
                "{no_line}\nIt has {}. Give all the words of the label, or words on both sides of the *.",
                quoted(&label)
            )),
            NoValue::MayBe(found, other) => unreadable(format!(
                "In \"{name}\", {} fits {}, but it may be {other}.\nIf it is the value, give words on both sides of the *",
                quoted(&found),
                quoted(from)
            )),
            NoValue::Several(count) => {
                let message = format!("\"{name}\" has {count} different values for {}.", quoted(from));
                Stop::new(FailureKind::NotActionable, message + "\nGive more of the line's words.")
            }
            NoValue::Doubt(doubt) => in_doubt(from, doubt),
        })?;
        run.remark(format!("noted \"{value}\""));
        context.variables.set(variable, &value);
        Ok(())
    }
}

/// A workbook's help is left out. It is for the owner of a table, and a download is the application's.
fn unreadable(cause: String) -> Stop {
    Stop::new(FailureKind::Unreadable, format!("{}.", cause.split("\nhelp: ").next().unwrap_or_default()))
}
