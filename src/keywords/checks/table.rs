//! A check of a table: how it is written and told, and the wait until it holds.

use std::time::Instant;

use serde_json::{Value as Json, json};

use super::bounds::read_number;
use super::table_verdict::Verdict;
use super::{Bounds, capitalised};
use crate::journal::FailureKind::{CheckFailed, Unreadable};
use crate::journal::words::quoted;
use crate::keywords::StepRun;
use crate::page::keep_looking;
use crate::page::{Moment, Query, Stop, Want, unless_gone};
use crate::screen::table::{Doubt, TableRead};
use crate::syntax::fields::{Fields, Optional};
use crate::syntax::hints::{Cells, cells_in_words, cells_schema, read_cells, write_cells};
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::{Keys, Value};
use crate::syntax::yaml::Kind;
use crate::syntax::{Problem, Target};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableCheck {
    pub table: Option<String>,
    pub row_count: Option<String>,
    pub has_rows: Vec<Cells>,
    pub lacks_rows: Vec<Cells>,
    /// The column, and what its amounts add up to.
    pub sum: Option<(String, Bounds)>,
}

fn sum_keys() -> Vec<Key> {
    [vec![Key::words("column", "The header of the column to add up.").required()], Bounds::keys()].concat()
}

fn read_rows(fields: Fields, key: &str) -> Result<Vec<Cells>, Problem> {
    match fields.get(key) {
        None if !fields.has(key) => Ok(Vec::new()),
        Some(alone) if matches!(alone.kind, Kind::Map(_)) => Ok(vec![read_cells(alone, key)?]),
        Some(list) if !list.items().is_empty() => list.items().iter().map(|row| read_cells(row, key)).collect(),
        _ => {
            let problem = Problem::at(fields.place(key), format!("`{key}` must be a list of rows"));
            Err(problem.help(format!("write `{key}: [{{ Item: \"Desk\", Status: \"Open\" }}]`")))
        }
    }
}

fn read_sum(step: Fields) -> Optional<(String, Bounds)> {
    let Some(node) = step.get("sum") else {
        return if step.has("sum") { Err(Problem::at(step.place("sum"), "`sum` is empty")) } else { Ok(None) };
    };
    let fields = Fields::of(node, "`sum`")?;
    fields.only(&key::names(&sum_keys()))?;
    let bounds = Bounds::read(fields)?.ok_or_else(|| fields.missing("equals_number"))?;
    Ok(Some((fields.required("column")?, bounds)))
}

impl TableCheck {
    /// A check of a table has any of these.
    pub const KEYS: [&str; 4] = ["row_count", "has_rows", "lacks_rows", "sum"];

    pub fn table_key() -> Key {
        Key::words("table", "The table's caption, or the heading above it. Needed where a page has several.")
    }

    /// For a step that reads no whole table.
    pub fn refuse_stray_table(fields: Fields) -> Result<(), Problem> {
        let help = if fields.has("label") {
            "write `hints: { table: … }`"
        } else {
            "remove it: the step reads the whole page"
        };
        fields.unused("table", "in a step that neither checks nor counts rows", help)
    }

    pub fn keys() -> Vec<Key> {
        let rows = json!({ "anyOf": [cells_schema(), { "type": "array", "minItems": 1, "items": cells_schema() }] });
        let count = json!({ "type": ["integer", "string"], "minimum": 0, "pattern": r"\{\{|^[0-9]+$" });
        vec![
            Self::table_key(),
            Key::shaped("row_count", "How many rows of data the table has.", count),
            Key::shaped("has_rows", "Rows that the table has, each as values under headers.", rows.clone()),
            Key::shaped("lacks_rows", "Rows that the table must not have.", rows),
            Key::map("sum", "What a column adds up to.", &sum_keys()).with_rule("allOf", json!([Bounds::rule()])),
        ]
    }

    pub fn rule() -> Json {
        json!({ "anyOf": key::one_of(&Self::KEYS)["oneOf"] })
    }

    pub fn read(fields: Fields) -> Result<Self, Problem> {
        if fields.get("row_count").and_then(|count| count.text()).is_none_or(|count| !count.contains("{{")) {
            fields.number("row_count", 0..=1_000_000)?;
        }
        Ok(Self {
            table: fields.words("table")?,
            row_count: read_number(fields, "row_count")?,
            has_rows: read_rows(fields, "has_rows")?,
            lacks_rows: read_rows(fields, "lacks_rows")?,
            sum: read_sum(fields)?,
        })
    }

    pub fn write(&self, keys: Keys) -> Keys {
        let rows = |rows: &[Cells]| (!rows.is_empty()).then(|| Value::Maps(rows.iter().map(write_cells).collect()));
        let sum = self.sum.as_ref().map(|(column, bounds)| bounds.write(Keys::default().text("column", column)));
        (keys.text("table", self.table.as_ref()).count("row_count", self.row_count.as_ref()))
            .with("has_rows", rows(&self.has_rows))
            .with("lacks_rows", rows(&self.lacks_rows))
            .map("sum", sum.unwrap_or_default())
    }

    pub fn texts_mut(&mut self) -> Vec<&mut String> {
        let Self { table, row_count, has_rows, lacks_rows, sum } = self;
        let cells = has_rows.iter_mut().chain(lacks_rows).flatten().flat_map(|(name, value)| [name, value]);
        let sum = sum.iter_mut().flat_map(|(column, bounds)| bounds.texts_mut().into_iter().chain([column]));
        table.iter_mut().chain(row_count).chain(cells).chain(sum).collect()
    }

    pub fn numbers_mut(&mut self) -> Vec<&mut String> {
        self.row_count.iter_mut().chain(self.sum.iter_mut().flat_map(|(_, bounds)| bounds.texts_mut())).collect()
    }

    /// `the table "Lines"`
    pub fn name_in_words(table: Option<&String>) -> String {
        table.map_or("the table".to_owned(), |name| format!("the table {}", quoted(name)))
    }

    /// What the table must have: `3 rows; no row with "Status" "Error"`.
    pub fn in_words(&self) -> String {
        let Self { table: _, row_count, has_rows, lacks_rows, sum } = self;
        let count = row_count.iter().map(|count| rows_in_words(count));
        let has = has_rows.iter().map(|cells| format!("a row with {}", cells_in_words(cells)));
        let lacks = lacks_rows.iter().map(|cells| format!("no row with {}", cells_in_words(cells)));
        let sum = sum.iter().map(|(column, bounds)| format!("a sum of {} under {}", bounds.in_words(), quoted(column)));
        count.chain(has).chain(lacks).chain(sum).collect::<Vec<_>>().join("; ")
    }

    /// In the order of `has_rows`, `lacks_rows` and `sum`.
    pub(crate) fn columns(&self) -> Vec<&str> {
        let cells = self.has_rows.iter().chain(&self.lacks_rows).flatten().map(|(name, _)| name);
        cells.chain(self.sum.iter().map(|(column, _)| column)).map(String::as_str).collect()
    }
}

pub(super) fn rows_in_words(count: &str) -> String {
    format!("{count} {}", if count == "1" { "row" } else { "rows" })
}

pub(crate) async fn verify_table(run: &mut StepRun<'_>, check: &TableCheck) -> Result<(), Stop> {
    let format = run.page.settings.formats.number;
    let judge = |read: &TableRead| check.verdict(read, format);
    let found = await_table(run, check.table.as_ref(), &check.columns(), check.needs_all_rows(), judge).await?;
    run.facts.actual = Some(found);
    Ok(())
}

pub(crate) async fn count_rows(run: &mut StepRun<'_>, table: Option<&String>) -> Result<String, Stop> {
    await_table(run, table, &[], true, |read| Verdict::Holds(read.rows.len().to_string())).await
}

/// Reads the table until `judge` accepts it. A fault is the end of a sentence about the table.
async fn await_table(
    run: &mut StepRun<'_>,
    table: Option<&String>,
    columns: &[&str],
    needs_all_rows: bool,
    judge: impl Fn(&TableRead) -> Verdict,
) -> Result<String, Stop> {
    let query = Query { table: table.cloned(), ..Query::new(&Target::default(), Want::Read) };
    let name = capitalised(&TableCheck::name_in_words(table));
    let (mut most_rows, mut has_adopted_roots) = (None, false);
    keep_looking!(run.page, run.timer, |is_last| {
        Box::pin(run.page.ready(&mut run.timer)).await?;
        let began = Instant::now();
        let mut stop = Stop::new(Unreadable, format!("{name} {}.", Doubt::Changed));
        if let Some(mut tables) = unless_gone(run.page.tables_meant(&query).await)? {
            if let Some(fault) = tables.fault(&query) {
                run.page.require_signed_in(Moment::AfterMiss).await?;
                if !std::mem::replace(&mut has_adopted_roots, true) {
                    run.page.adopt_closed_roots().await?;
                }
                stop = fault;
            } else if let Some(read) = Box::pin(run.page.read_table(&mut tables, columns)).await? {
                // The timeout rests while new rows come.
                if Some(read.rows.len()) > most_rows {
                    most_rows = Some(read.rows.len());
                    run.timer.exclude(began.elapsed());
                }
                if let Some(doubt @ Doubt::TooLong) = &read.doubt {
                    return Err(Stop::new(Unreadable, format!("{name} {doubt}.")));
                }
                let verdict = match (read.column_fault(columns), read.row_fault()) {
                    (Some(fault), _) => Err((CheckFailed, fault)),
                    (_, Some(fault)) if needs_all_rows => Err((Unreadable, fault)),
                    _ => match judge(&read) {
                        Verdict::Holds(found) => Ok(found),
                        Verdict::Fails(fault) => Err((CheckFailed, fault)),
                    },
                };
                if verdict.is_ok() || is_last {
                    run.facts.outline = tables.reveal().await;
                    return verdict.map_err(|(kind, fault)| {
                        run.facts.actual = Some(format!("It {fault}"));
                        Stop::new(kind, format!("{name} {fault}.\n{read}"))
                    });
                }
            }
        }
        if is_last {
            return Err(stop);
        }
    })
}
