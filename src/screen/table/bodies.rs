//! Finds the rows that other elements draw under a table's header.

use std::collections::HashSet;

use super::Table;
use super::cells::{cells_in_columns, line_up};
use super::header::{declared_rows, header_rows, is_frame, plain_cells};
use super::words::{FAILURE, LIKE_TOTAL, LOADING, says_no_rows};
use crate::screen::label::has_words;
use crate::screen::node::Node;
use crate::screen::rect::is_same_place;
use crate::screen::snapshot::{Marking, Rect, Role};

/// In lines. Nothing further under a table than this is looked at.
const FURTHEST: f32 = 8.0;
/// A header is no further from its rows, nor they from their totals, and one row is no further from the next.
const WIDEST_GAP: f32 = 3.0;
const WIDEST_GAP_IN_ROWS: f32 = 0.6;
const MOST_WIDTH_APART: f32 = 4.0;
/// So many rows tell whether an element's cells line up.
const ROWS_TRIED: usize = 5;

/// A walk down from the header, in the order of the markup.
struct Walk<'t, 'a> {
    table: &'t mut Table<'a>,
    /// The last of the elements that have its headers.
    head: Node<'a>,
    across: Rect,
    has_own_rows: bool,
    /// Of what it has so far.
    bottom: f32,
    /// What clips its rows, and not its header.
    pane: Option<Node<'a>>,
    /// The first words since its last row, and whether a title has come.
    words: Option<Node<'a>>,
    has_title: bool,
}

enum Next {
    Inside,
    After,
    Stop,
}

fn rows_in(frame: Node) -> Vec<Node> {
    let mut rows = declared_rows(frame);
    let headers = header_rows(&rows);
    rows.retain(|row| !headers.contains(row));
    rows
}

impl<'a> Table<'a> {
    /// `heads` are the positions of the elements that declare any table's headers.
    pub(super) fn add_rows_below(&mut self, heads: &HashSet<usize>) {
        let (head, across, has_own_rows) =
            (self.heads[self.heads.len() - 1], self.seen_heads(), self.has_worded_rows());
        let region = head.upwards().find(|node| node.is(Role::Region));
        // A grid may have plain boxes for rows.
        let start = self.header_rows.last().copied().filter(|_| self.row_parts.is_empty() && head.is(Role::Grid));
        let bottom = start.map_or(across.bottom, |row| row.rect.bottom);
        let mut walk =
            Walk { table: self, head, across, has_own_rows, bottom, pane: None, words: None, has_title: false };
        let mut next = start.unwrap_or(head).after();
        while let Some(node) = next.filter(|node| region.is_none_or(|region| region.holds(*node))) {
            next = match walk.visit(node, heads) {
                Next::Inside => node.children().next().or(node.after()),
                Next::After => walk.table.bodies.last().filter(|body| body.holds(node)).unwrap_or(&node).after(),
                Next::Stop => None,
            };
        }
    }

    /// For a table that has found no rows, though the markup may have them before its header.
    pub(super) fn doubt_frames_below(&mut self, frames: &[Node<'a>]) {
        let head = self.seen_heads();
        let is_under =
            |frame: &&Node| head.is_above(frame.rect) && frame.rect.top - head.bottom < frame.lines(WIDEST_GAP);
        let is_earlier = |frame: &&Node| frame.position() < self.heads[0].position();
        let mut near = frames.iter().filter(is_earlier).filter(is_under);
        self.stray = self.stray.or(near.find(|frame| self.lines_up(&rows_in(**frame), true)).copied());
    }

    /// Pinned columns have rows of their own, which need not be `whole`.
    fn lines_up(&self, rows: &[Node], whole: bool) -> bool {
        let named = self.columns.iter().filter(|column| column.is_named()).count();
        let mut cells = rows.iter().take(ROWS_TRIED).map(|row| cells_in_columns(*row, &self.columns));
        cells.any(|cells| (!whole || cells.len() >= named) && line_up(&cells, &self.columns))
    }

    /// A box whose parts line up with the columns.
    pub(super) fn is_plain_row(&self, node: Node) -> bool {
        let cells: Vec<_> = plain_cells(node).take(self.columns.len() * 2 + 8).collect();
        node.role.is_none()
            && cells.len() > 1
            && cells.iter().all(|cell| cell.rect.is_on_line_of(cells[0].rect))
            && line_up(&cells, &self.columns)
    }

    /// Whether its first line has words under several columns, which may be a row that cannot be read.
    fn has_words_in_columns(&self, block: Node) -> bool {
        let mut texts = block.all().filter(|node| node.text.is_some()).take(self.columns.len() * 4).peekable();
        let Some(first) = texts.peek().map(|text| text.rect) else { return false };
        let is_loose = |text: &Node| text.rect.is_on_line_of(first) && !text.upwards().any(Node::is_declared_control);
        let column_of = |text: Node| self.columns.iter().position(|column| text.rect.is_in_column_of(column.rect));
        texts.filter(is_loose).filter_map(column_of).collect::<HashSet<_>>().len() > 1
    }
}

impl<'a> Walk<'_, 'a> {
    fn is_bodiless(&self) -> bool {
        !self.has_own_rows && self.table.row_parts.last().is_none_or(|row| self.head.holds(*row) && !self.has_bodies())
    }

    fn has_bodies(&self) -> bool {
        !self.table.bodies.is_empty()
    }

    /// A table with a place for its rows is empty, whatever follows it.
    fn has_own_place(&self) -> bool {
        self.table.heads.iter().any(|head| head.has(Marking::HasBody))
    }

    fn awaits_body(&self) -> bool {
        self.is_bodiless() && !self.has_own_place()
    }

    fn pane_of(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.upwards()
            .take_while(|it| !it.holds(self.head))
            .filter(|it| it.scroll.is_some() && !it.is(Role::Cell))
            .last()
    }

    fn is_in_pane(&self, node: Node) -> bool {
        self.pane.is_some_and(|pane| pane.holds(node))
    }

    /// In lines. What scrolls is as near as its pane.
    fn gap_before(&self, node: Node<'a>) -> f32 {
        // What holds the header may also hold a line of filters.
        let branch = self.head.upwards().take_while(|it| !it.holds(node)).last().filter(|_| self.is_bodiless());
        let above = branch.map_or(self.bottom, |branch| branch.seen().bottom.max(self.bottom));
        (self.pane_of(node).unwrap_or(node).rect.top - above) / node.lines(1.0)
    }

    fn is_as_wide(&self, node: Node) -> bool {
        let widths = [self.across.width(), self.table.heads.iter().map(|head| head.rect.width()).sum()];
        widths.iter().any(|width| (node.rect.width() - width).abs() < node.lines(MOST_WIDTH_APART))
    }

    /// Whether it is in the box that holds the rows, where no markup says that they are rows.
    fn is_among_plain_rows(&self, node: Node) -> bool {
        let last = self.table.row_parts.last().filter(|last| !last.is(Role::Row));
        last.and_then(|last| last.parent()).is_some_and(|list| list.holds(node))
    }

    /// One that comes after a tall panel of details, is a checkbox's label, or is folded shut.
    fn may_be_further_row(&self, node: Node<'a>) -> bool {
        self.is_among_plain_rows(node)
            && match self.gap_before(node) {
                gap if gap > FURTHEST => self.table.is_plain_row(node),
                gap if gap > WIDEST_GAP_IN_ROWS => false,
                _ if node.is(Role::Label) => self.table.has_words_in_columns(node),
                _ => node.has(Marking::Summary) && node.has(Marking::Closed),
            }
    }

    fn visit(&mut self, node: Node<'a>, heads: &HashSet<usize>) -> Next {
        let is_in_pane = self.is_in_pane(node);
        if node.seen().overlap_across(self.across) <= 0.0 || node.rect.height() < node.lines(0.5) {
            return Next::After;
        } else if !is_in_pane && self.may_be_further_row(node) {
            self.table.stray = self.table.stray.or(Some(node));
            return Next::Stop;
        } else if !is_in_pane && (self.gap_before(node) > FURTHEST || node.is(Role::Region)) {
            return if self.is_among_plain_rows(node) { Next::After } else { Next::Stop };
        } else if heads.contains(&node.position()) {
            return if is_in_pane { Next::After } else { Next::Stop };
        } else if is_frame(node) {
            return self.visit_frame(node);
        } else if self.table.is_plain_row(node) && !self.has_own_rows && !self.has_own_place() {
            return self.visit_plain_row(node);
        } else if node.is(Role::Heading) && !is_in_pane && !(self.awaits_body() && self.pane_of(node).is_some()) {
            self.has_title = true;
            return Next::After;
        } else if node.is(Role::Label) {
            return Next::After;
        } else if node.is_control() || is_in_pane && node.text.is_some() {
            return if node.is_declared_control() { Next::After } else { Next::Inside };
        }
        let is_next = !self.has_title && !is_in_pane && self.gap_before(node) <= WIDEST_GAP;
        let is_under = self.across.bottom - node.lines(0.5) < node.rect.bottom && node.seen().top > self.across.top;
        if node.text.is_some() && is_under && has_words(&node.shown_text()) {
            self.words = self.words.or(Some(node));
        }
        if is_next && is_under && self.is_unread(node) {
            self.table.stray = self.table.stray.or(Some(node));
            self.pane = self.pane.or(self.pane_of(node));
            if self.is_bodiless() && says_no_rows(&node.shown_text()) {
                return Next::Stop;
            }
        }
        Next::Inside
    }

    /// Whether it stands where rows would, and may be rows or a reason why there are none.
    fn is_unread(&self, node: Node<'a>) -> bool {
        let is_leaf = !node.descendants().any(|it| is_frame(it) || it.is(Role::Heading) || self.table.is_plain_row(it));
        let is_brief = |text: &str| !text.contains(' ') || text.ends_with(['.', '…']);
        let says = |text: String| FAILURE.are_in(&text) || (LOADING.are_in(&text) && is_brief(&text));
        match self.table.row_parts.last() {
            _ if self.is_bodiless() && node.text.is_some() && says(node.shown_text()) => self.words == Some(node),
            _ if self.awaits_body() && is_leaf => {
                let has_content = has_words(&node.text_without(Node::is_declared_control))
                    || node.all().any(|it| it.is(Role::Embedded));
                has_content && node.text.is_none() && (self.is_as_wide(node) || self.table.has_words_in_columns(node))
            }
            Some(last) if !last.is(Role::Row) && is_leaf => {
                is_same_place(last.rect.bottom, node.rect.top) && self.table.has_words_in_columns(node)
            }
            _ => false,
        }
    }

    fn visit_frame(&mut self, frame: Node<'a>) -> Next {
        let (rows, is_in_pane) = (rows_in(frame), self.is_in_pane(frame));
        let is_after_pane = self.pane.is_some_and(|pane| pane.rect.is_above(frame.rect)) && !is_in_pane;
        let has_caption = frame.children().any(|node| node.is(Role::Caption));
        let is_wrapper =
            frame.descendants().any(is_frame) && !rows.iter().skip(1).any(|row| has_words(&row.shown_text()));
        if is_after_pane && (self.has_title || self.is_bodiless() || frame.has(Marking::Layout)) {
            return Next::Stop;
        } else if self.table.lines_up(&rows, self.has_own_rows) && (self.awaits_body() || !has_caption) {
            return if self.has_own_rows { self.doubt_sequel(frame) } else { self.take(frame, rows) };
        } else if is_wrapper {
            return Next::Inside;
        }
        let may_be_body = self.awaits_body() && !self.has_title && self.gap_before(frame) <= WIDEST_GAP;
        if may_be_body && self.is_as_wide(frame) && !frame.all().any(|node| node.is(Role::Label)) {
            return self.take(frame, rows);
        } else if (may_be_body || is_in_pane) && has_words(&frame.shown_text()) {
            self.table.stray = self.table.stray.or(Some(frame));
        }
        if is_in_pane { Next::After } else { Next::Stop }
    }

    /// A table that has rows of its own takes no others. Those that touch it may be its own, or its totals, or a form.
    fn doubt_sequel(&mut self, frame: Node<'a>) -> Next {
        let touches = (frame.rect.top - self.bottom) / frame.lines(1.0) <= WIDEST_GAP_IN_ROWS;
        let is_other =
            frame.all().any(Node::is_field) || frame.phrases().next().is_some_and(|it| LIKE_TOTAL.are_in(it.text()));
        if touches && !is_other && !self.has_title && self.words.is_none() {
            self.table.stray = Some(frame);
        }
        Next::Stop
    }

    /// Whatever else is stacked with it may be a row too.
    fn visit_plain_row(&mut self, row: Node<'a>) -> Next {
        match row.parent().filter(|list| !list.holds(self.table.header_rows[0])) {
            Some(list) if !self.table.bodies.iter().rev().take(1).any(|body| list.holds(*body)) => {
                self.words = self.words.filter(|words| !list.holds(*words));
                self.take(list, list.children().collect())
            }
            _ => self.take(row, vec![row]),
        }
    }

    /// Joins rows that line up, if nothing parts them from the table. If something may, they leave a doubt.
    fn take(&mut self, body: Node<'a>, rows: Vec<Node<'a>>) -> Next {
        let (gap, pane) = (self.gap_before(body), self.pane_of(body));
        let is_foot = self.pane.is_some_and(|own| own.rect.is_above(body.rect) && !own.holds(body))
            && !pane.is_some_and(super::sweep::scrolls_down);
        let is_parted = self.has_title || self.words.is_some_and(|words| !pane.is_some_and(|pane| pane.holds(words)));
        let widest = if self.is_bodiless() || is_foot { WIDEST_GAP } else { WIDEST_GAP_IN_ROWS };
        if !self.is_in_pane(body) && (is_parted || gap > widest) {
            let is_another = self.has_title && self.has_own_place() && !self.has_bodies();
            self.table.stray = if is_another { self.table.stray } else { Some(body) };
            return Next::Stop;
        }
        self.table.stray = self.table.stray.filter(|stray| !body.holds(*stray) && self.is_in_pane(*stray));
        self.table.feet.extend(is_foot.then_some(body));
        self.table.bodies.push(body);
        self.table.row_parts.extend(rows);
        self.bottom = self.bottom.max(pane.unwrap_or(body).rect.bottom);
        (self.pane, self.words) = (self.pane.filter(|_| is_foot).or(pane), None);
        Next::After
    }
}
