//! Tables as the eye takes them: cells that line up under headers are one table, however many elements draw them.

mod bodies;
mod cells;
mod choice;
#[cfg(feature = "corpus")]
pub(super) mod declared;
mod doubt;
mod drawn;
mod grid;
mod header;
mod joining;
mod kinds;
mod naming;
mod pager;
mod read;
mod rows;
mod strips;
mod sweep;
mod words;

pub(super) use cells::bare_amount;
pub(crate) use choice::{Counted, RowChoice};
pub(crate) use doubt::Doubt;
pub(super) use grid::{Grid, GridColumn};
use header::Column;
pub(super) use header::is_cell;
pub(super) use naming::{named, preferring};
pub(crate) use read::{TableCell, TableRead, TableRow};
pub(crate) use strips::Strips;
pub(crate) use sweep::{Sweep, Target};

use super::Screen;
use super::node::Node;
use super::snapshot::ElementId;

#[derive(Clone)]
pub(crate) struct Table<'a> {
    /// What holds all of it.
    root: Node<'a>,
    /// The elements that have its headers, or would have.
    heads: Vec<Node<'a>>,
    /// The other elements that have its rows.
    bodies: Vec<Node<'a>>,
    header_rows: Vec<Node<'a>>,
    /// From the left.
    columns: Vec<Column>,
    /// In the order of the markup. A row of the table may be several of them, side by side.
    row_parts: Vec<Node<'a>>,
    /// The bodies under the pane in which its rows scroll.
    feet: Vec<Node<'a>>,
    /// What stands under it, and may be rows of its own or a reason why there are none.
    stray: Option<Node<'a>>,
}

impl Screen {
    /// Those that a person could use now.
    pub(crate) fn tables(&self) -> Vec<Table<'_>> {
        joining::tables_in(self.root())
    }
}

impl<'a> Table<'a> {
    /// It is the same in each capture.
    pub(crate) fn id(&self) -> ElementId {
        self.heads[0].id
    }

    pub(crate) fn root_id(&self) -> ElementId {
        self.root.id
    }

    pub(crate) fn has_headers(&self) -> bool {
        self.columns.iter().any(Column::is_named)
    }

    pub(crate) fn has_column(&self, name: &str) -> bool {
        !header::columns_named(&self.columns, name).is_empty()
    }

    pub(super) fn holds(&self, node: Node) -> bool {
        self.elements().any(|element| element.holds(node))
    }

    fn elements(&self) -> impl Iterator<Item = Node<'a>> {
        self.heads.iter().chain(&self.bodies).copied()
    }
}
