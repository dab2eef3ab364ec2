//! Finds the tables that a step means, reads them whole, and chooses a row among all that they have.

use super::bridge;
use super::control::in_window;
use super::sweeping::{Interrupted, Sweeper, Swept, scroll};
use super::{Page, Query, Seen, Stop, quoted, require_test_site};
use crate::browser::{Fault, Frame};
use crate::journal::{FailureKind, Outline};
use crate::screen::Screen;
use crate::screen::snapshot::ElementId;
use crate::screen::table::{Counted, Doubt, RowChoice, Strips, Table, TableRead};

/// The tables that a step could mean.
pub(crate) struct Tables {
    frames: Vec<Meant>,
    /// Of all the tables that are shown, unless the step means just one.
    names: Vec<String>,
}

/// Those of one frame.
struct Meant {
    frame: Frame,
    screen: Screen,
    ids: Vec<ElementId>,
    swept: Vec<Swept>,
}

/// What the row hints lead to.
pub(super) enum Chosen {
    /// It is drawn now.
    One,
    /// With the reason.
    None(String),
    /// It cannot even be said that there is no such row.
    Unsure(Stop),
}

impl Tables {
    fn count(&self) -> usize {
        self.frames.iter().map(|part| part.ids.len()).sum()
    }

    /// Why it is not just one.
    pub(crate) fn fault(&self, query: &Query) -> Option<Stop> {
        let named: Vec<_> = self.names.iter().take(8).map(|name| quoted(name)).collect();
        let there =
            if named.is_empty() { String::new() } else { format!("\nTables on the page: {}.", named.join(", ")) };
        let (kind, fault) = match (self.count(), &query.table) {
            (1, _) => return None,
            (0, Some(name)) => (FailureKind::LabelMissing, format!("No table is named {}.", quoted(name))),
            (0, None) => (FailureKind::LabelMissing, "The page shows no table.".to_owned()),
            (count, Some(name)) => (FailureKind::NotActionable, format!("{count} tables are named {}.", quoted(name))),
            (count, None) => {
                (FailureKind::NotActionable, format!("The page shows {count} tables. Say which with `table`."))
            }
        };
        Some(Stop::new(kind, fault + &there))
    }

    /// Scrolls the table that was read back, and brings it into the step's picture.
    pub(crate) async fn reveal(&self) -> Option<Outline> {
        let part = self.frames.iter().find(|part| !part.swept.is_empty())?;
        let Swept { sweep, strips } = &part.swept[0];
        for target in [sweep.origin()].into_iter().chain(strips.as_ref().map(Strips::origin)) {
            scroll(&part.frame, target).await.ok()?;
        }
        let root = part.screen.tables().iter().find(|table| table.id() == sweep.id)?.root_id();
        in_window(bridge::reveal_element(root).in_frame(&part.frame).await.ok()??, &part.frame).await
    }
}

impl Page {
    pub(crate) async fn tables_meant(&self, query: &Query) -> Result<Tables, Fault> {
        let Seen { frames, window } = Box::pin(self.see_window(self.window()?, None)).await?;
        let ids_in =
            |(_, screen, query): (_, &Screen, Query)| screen.tables_meant(&query).iter().map(Table::id).collect();
        let ids: Vec<_> = window.asked(query).map(ids_in).collect();
        let meant = frames.into_iter().zip(window.documents).zip(ids);
        let meant =
            meant.map(|((shown, it), ids)| Meant { frame: shown.frame, screen: it.screen, ids, swept: Vec::new() });
        let mut tables = Tables { frames: meant.collect(), names: Vec::new() };
        if tables.count() != 1 {
            let all = tables.frames.iter().flat_map(|part| part.screen.tables()).filter(Table::has_headers);
            tables.names = all.filter_map(|table| table.name()).collect();
        }
        Ok(tables)
    }

    /// False if a table or its document went meanwhile.
    async fn scroll_through(&self, tables: &mut Tables) -> Result<bool, Stop> {
        for Meant { frame, screen, ids, swept } in &mut tables.frames {
            for id in ids {
                require_test_site(frame)?;
                match Box::pin(Sweeper { page: self, frame, screen }.read(*id)).await {
                    Ok(table) => swept.push(table),
                    Err(Interrupted::Gone) => return Ok(false),
                    Err(Interrupted::Stopped(stop)) => return Err(stop),
                }
            }
        }
        Ok(true)
    }

    /// The one table of `tables`, from top to bottom. Absent if it went meanwhile.
    pub(crate) async fn read_table(&self, tables: &mut Tables, columns: &[&str]) -> Result<Option<TableRead>, Stop> {
        let is_whole = self.scroll_through(tables).await?;
        let swept = tables.frames.iter().flat_map(|part| &part.swept).next().filter(|_| is_whole);
        Ok(swept.map(|swept| swept.sweep.read(columns)).inspect(|read| self.note_secret_cells(read)))
    }

    /// Also gives how many rows were read.
    pub(super) async fn choose_row(&self, query: &Query, choice: &RowChoice) -> Result<(Chosen, usize), Stop> {
        let unsure = |message: String| Chosen::Unsure(Stop::repairable(FailureKind::NotActionable, message));
        let changed = || Ok((unsure(format!("The table {}.", Doubt::Changed)), 0));
        self.memory().just_read = None;
        let Some(mut tables) = bridge::unless_gone(self.tables_meant(query).await)? else { return changed() };
        match tables.fault(query) {
            Some(fault) if tables.count() == 0 => return Ok((Chosen::None(fault.message), 0)),
            Some(fault) if choice.number.is_some() => return Ok((unsure(fault.message), 0)),
            _ if !self.scroll_through(&mut tables).await? => return changed(),
            _ => {}
        }
        let (names, wanted): (Vec<_>, _) =
            (choice.cells.iter().map(|(name, _)| name.as_str()).collect(), query.row_in_words());
        let (mut rows, mut read, mut unsure_row) = (Vec::new(), Vec::new(), None);
        for part in &tables.frames {
            for swept in &part.swept {
                read.push(swept.sweep.read(&names));
                match swept.sweep.choose(choice) {
                    Ok(chosen) => rows.extend(chosen.into_iter().map(|row| (part, swept, row))),
                    Err(row) => unsure_row = unsure_row.or(Some(row.text)),
                }
            }
        }
        let matters =
            |doubt: &&Doubt| choice.is_last() || matches!(doubt, Doubt::Loading | Doubt::Changed | Doubt::TooLong);
        let doubt = read.iter().filter_map(|table| table.doubt.as_ref()).find(matters);
        let column_fault = read.iter().map(|table| table.column_fault(&names)).collect::<Option<Vec<_>>>();
        let chosen = match (doubt, column_fault.as_deref(), unsure_row, &rows[..]) {
            (Some(doubt @ Doubt::TooLong), ..) => {
                return Err(Stop::new(FailureKind::NotActionable, format!("The table {doubt}.")));
            }
            (Some(doubt), ..) => unsure(format!("The row with {wanted} cannot be told: the table {doubt}.")),
            (_, Some([fault, ..]), ..) => unsure(format!("The table {fault}.")),
            (_, _, Some(row), _) => unsure(format!("The row with {wanted} cannot be told: {}.", may_be_total(&row))),
            (.., [(frame, swept, row)]) => match self.bring_back(frame, swept, row, query).await {
                Err(Fault::Gone) => return changed(),
                Err(fault) => return Err(fault.into()),
                Ok(()) => self.let_rows_come().await.map(|()| Chosen::One)?,
            },
            (.., []) => Chosen::None(format!("No row has {wanted}.")),
            (.., several) => {
                let some: Vec<_> = several.iter().take(3).map(|(.., row)| quoted(&row.in_words())).collect();
                unsure(format!("{} rows have {wanted}.\nAmong them: {}.", several.len(), some.join(", ")))
            }
        };
        let has_chosen = matches!(chosen, Chosen::One);
        let part = tables.frames.into_iter().find(|part| has_chosen && !part.swept.is_empty());
        self.memory().just_read = part.map(|part| (part.frame, part.screen));
        let chosen = match (chosen, &read[..]) {
            (Chosen::None(why), [table]) => Chosen::None(format!("{why}\n{table}")),
            (chosen, _) => chosen,
        };
        Ok((chosen, read.iter().map(|table| table.rows.len()).sum()))
    }

    /// Has the one row that the hints choose drawn again.
    async fn bring_back(&self, part: &Meant, swept: &Swept, row: &Counted, query: &Query) -> Result<(), Fault> {
        let Swept { sweep, strips } = swept;
        let is_counted = query.choice.as_ref().is_some_and(|choice| choice.number.is_some()) && !sweep.is_all_drawn();
        self.memory().counted = (is_counted || strips.is_some()).then(|| (part.screen.document.clone(), row.clone()));
        for target in sweep.places_of(row, &query.label, strips.as_ref()) {
            scroll(&part.frame, target).await?;
        }
        Ok(())
    }
}

pub(crate) fn may_be_total(row: &str) -> String {
    format!("{} may be a row of data, or a total, a heading or a note", quoted(row))
}
