//! Where a step's hints allow a match.

use std::collections::{HashMap, HashSet};

use super::{Query, Why};
use crate::screen::Screen;
use crate::screen::label::{Label, Wanted};
use crate::screen::node::Node;
use crate::screen::record::Record;
use crate::screen::section::Section;
use crate::screen::snapshot::ElementId;
use crate::screen::table::{Table, named, preferring};

/// Each is absent if the step has no such hint.
pub(super) struct Scope<'a> {
    pub sections: Option<Vec<Section>>,
    tables: Option<Vec<Node<'a>>>,
    pub records: Option<Vec<Record<'a>>>,
    record_of_part: HashMap<usize, usize>,
    label: Wanted,
}

impl<'a> Scope<'a> {
    pub(super) fn holds(&self, node: Node<'a>) -> bool {
        match &self.records {
            Some(records) => {
                let around = node.upwards().filter_map(|part| self.record_of_part.get(&part.position()));
                around.map(|at| &records[*at]).any(|record| record.holds(node, &self.label))
            }
            None => {
                self.sections.as_ref().is_none_or(|sections| sections.iter().any(|section| section.holds(node)))
                    && self.tables.as_ref().is_none_or(|tables| tables.iter().any(|table| table.holds(node)))
            }
        }
    }
}

fn unless_empty<T>(found: Vec<T>, why: Why) -> Result<Vec<T>, Why> {
    if found.is_empty() { Err(why) } else { Ok(found) }
}

impl Screen {
    /// The error says which hint names nothing on the page.
    pub(super) fn scope(&self, query: &Query) -> Result<Scope<'_>, Why> {
        let sections = query.section.as_ref().map(|title| unless_empty(self.sections_titled(title), Why::Section));
        let mut scope = Scope {
            sections: sections.transpose()?,
            tables: None,
            records: None,
            record_of_part: HashMap::new(),
            label: Wanted::whole(&query.label),
        };
        let mut chosen = None;
        if query.table.is_some() || query.choice.is_some() {
            let tables = unless_empty(self.tables_meant(query), Why::Table)?;
            scope.tables = Some(tables.iter().flat_map(Table::extent).collect());
            chosen = query
                .choice
                .as_ref()
                .map(|it| tables.iter().flat_map(|table| table.rows_chosen(it)).collect::<Vec<_>>());
        }
        let named = (!query.row.is_empty()).then(|| {
            let records = self.records_with(&query.row).into_iter();
            records.filter(|record| record.parts.iter().any(|part| scope.holds(*part))).collect::<Vec<_>>()
        });
        let records = match chosen {
            Some(rows) => {
                let is_named = || named.is_none_or(|named| named.iter().any(|it| rows[0].parts.contains(&it.parts[0])));
                Some(if rows.len() == 1 && is_named() { rows } else { Vec::new() })
            }
            None => named,
        };
        scope.records = records.map(|records| unless_empty(records, Why::Row)).transpose()?;
        let parts = scope
            .records
            .iter()
            .flatten()
            .enumerate()
            .flat_map(|(at, it)| it.parts.iter().map(move |part| (part.position(), at)));
        scope.record_of_part = parts.collect();
        Ok(scope)
    }

    /// The tables that a step could mean. A position is counted in the one that has the step's label.
    pub(crate) fn tables_meant(&self, query: &Query) -> Vec<Table<'_>> {
        let all = self.tables();
        let mut tables = named(&all, query.table.as_deref());
        if let Some(sections) = query.section.as_ref().map(|title| self.sections_titled(title)) {
            tables.retain(|table| sections.iter().any(|section| table.is_in(*section)));
        }
        if let Some(choice) = query.choice.as_ref().filter(|_| tables.len() > 1) {
            tables = preferring(tables, |table| choice.cells.iter().all(|(name, _)| table.has_column(name)));
            if !query.label.is_empty() && choice.number.is_some() {
                let bare = Query { partial: query.partial, ..Query::for_label(&query.label, query.want) };
                let shows_label = |table: &Table| self.find_among(&bare, &|node| table.holds(node)).is_some();
                // An empty table may be the one that is meant, though it cannot show the label.
                tables = preferring(tables, |it| it.has_column(&query.label) || !it.has_records() || shows_label(it));
            }
        }
        tables.into_iter().cloned().collect()
    }

    /// Whether a capture of only some records cannot answer for the label, since that names a column.
    pub(crate) fn needs_all_records(&self, query: &Query) -> bool {
        let wanted = Wanted { label: Label::new(&query.label), is_partial: query.partial };
        query.row.is_empty()
            && self.is_sampled()
            && self.columns().iter().flat_map(|column| &column.names).any(|name| wanted.fit(name).is_some())
    }

    /// Those that only a tooltip could give the label.
    pub(crate) fn icons_to_point_at(&self, query: &Query, are_named: bool) -> Vec<super::Part> {
        self.scope(query)
            .map(|scope| self.icons_without_title(are_named, |icon| scope.holds(self.node(icon.position()))))
            .unwrap_or_default()
    }

    /// One record of each list in which a row hint could find more by scrolling.
    pub(crate) fn lists_to_scroll(&self, query: &Query) -> Vec<ElementId> {
        let Ok(scope) = self.scope(&Query { row: Vec::new(), choice: None, ..query.clone() }) else {
            return Vec::new();
        };
        let records =
            self.root().all().filter(|node| node.is_declared_record() && !node.is_behind && scope.holds(*node));
        let mut lists = HashSet::new();
        records.filter(|record| lists.insert(record.parent)).map(|record| record.id).collect()
    }
}
