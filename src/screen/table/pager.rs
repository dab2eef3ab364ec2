//! Whether the words and buttons round a table say that it has more rows than it shows.

use std::collections::HashSet;

use super::Table;
use super::rows::DrawnRow;
use super::words::*;
use crate::screen::label::as_label;
use crate::screen::node::Node;
use crate::screen::pattern::Words;
use crate::screen::snapshot::{Marking, Rect, Role};

/// A pager is no further than this from its table, unless its markup calls it one. In lines.
const FURTHEST_PAGER: f32 = 8.0;
const FURTHEST_MARKED_PAGER: f32 = 64.0;
const TALLEST_BAR: f32 = 4.5;
/// A greater number is a year or a record's.
const LAST_PAGE: usize = 999;
const LONGEST_COUNTER: usize = 120;
/// A box with more pieces than this is no counter or button.
const MOST_PIECES: usize = 60;

fn is_in_pager(node: Node) -> bool {
    let is_low = |around: &Node| around.rect.height() < around.lines(FURTHEST_PAGER);
    node.upwards().take_while(is_low).any(|around| around.has(Marking::Pager))
}

fn names_of(control: Node) -> Vec<String> {
    [control.shown_text()].iter().chain(control.hidden_names()).map(|name| as_label(name)).collect()
}

/// "many" and "100+" are more than any count.
fn number(text: &str) -> usize {
    match text.contains(|letter: char| letter == '+' || letter.is_alphabetic()) {
        true => usize::MAX,
        false => text.replace(|letter: char| !letter.is_ascii_digit(), "").parse().unwrap_or(usize::MAX),
    }
}

fn text_round(node: Node) -> String {
    node.parent().filter(|parent| parent.descendants().len() <= MOST_PIECES).unwrap_or(node).shown_text()
}

fn is_list_of_pages(node: Node) -> bool {
    let Some(options) = node.piece().control.as_ref().map(|control| &control.options) else { return false };
    let first_number = |text: &str| text.split(|letter: char| !letter.is_ascii_digit()).find_map(|it| it.parse().ok());
    options.len() > 1
        && options.iter().zip(1_usize..).all(|(text, at)| first_number(text) == Some(at))
        && PAGE_NUMBER.are_in(&format!("{} {}", node.names.join(" "), text_round(node)))
}

/// Whether the text has that number beside the one before or after it, as in "1 | 2 | 3".
fn has_run_with(text: &str, page: usize) -> bool {
    let words = text.split([' ', '|', '·', '[', ']']).filter(|word| !word.is_empty());
    let numbers: Vec<_> = words.map(|word| word.trim_end_matches(',').parse::<usize>().ok()).collect();
    numbers.windows(2).any(|pair| {
        pair.contains(&Some(page)) && pair[0].and_then(|it| it.checked_add(1)) == pair[1] && pair[0].is_some()
    })
}

/// Next stands beside Cancel in a wizard.
fn is_beside_end_of_form(control: Node, controls: &[Node]) -> bool {
    let is_other = |other: &&Node| !control.holds(**other) && !other.holds(control);
    let bar = control.ancestors().find(|bar| controls.iter().filter(is_other).any(|other| bar.holds(*other)));
    let ends_form = |other: &Node| names_of(*other).iter().any(|name| ENDS_FORM.are_in(name));
    bar.filter(|bar| bar.rect.height() < bar.lines(FURTHEST_PAGER))
        .is_some_and(|bar| controls.iter().any(|other| bar.holds(*other) && ends_form(other)))
}

/// A "2 / 6" that gives the selected row's position among six. The buttons beside it go from row to row.
fn counts_records(text: &str, rows: &[&DrawnRow], count: usize) -> bool {
    let Some([_, position, total]) = PLACE.groups_in(text).and_then(|it| <[_; 3]>::try_from(it).ok()) else {
        return false;
    };
    let position = position.parse::<usize>().ok().and_then(|position| position.checked_sub(1));
    number(&total) == count && position.is_none_or(|at| rows.get(at).is_some_and(|drawn| drawn.row.is_selected))
}

/// What the texts round a table say of the rows that were read.
enum Counter {
    /// This text tells of more.
    MoreRows(String),
    /// One proves that there are no more.
    AllRows,
    Absent,
}

fn counter_among(texts: &[String], count: usize) -> Counter {
    let mut is_whole = false;
    for text in texts {
        let last =
            |words: &Words| words.groups_in(text)?.iter().skip(1).rfind(|it| !it.is_empty()).map(|it| number(it));
        let (range, pages) = (last(&RANGE), last(&PAGE));
        let is_some_of = |groups: Vec<String>| number(&groups[1]) == count && number(&groups[2]) > count;
        if (!is_whole && (range > Some(count) || pages > Some(1)))
            || last(&COUNT) > Some(count)
            || SOME_OF.groups_in(text).is_some_and(is_some_of)
            || CUT_SHORT.are_in(text)
        {
            return Counter::MoreRows(text.clone());
        }
        is_whole |= range == Some(count) || pages.is_some();
    }
    if is_whole { Counter::AllRows } else { Counter::Absent }
}

impl<'a> Table<'a> {
    /// What is drawn round its rows, and is nearer to it than to any other table.
    fn surroundings(&self, rows: &[&DrawnRow<'a>], tables: &[Table<'a>]) -> Vec<Node<'a>> {
        let others = || tables.iter().filter(|other| other.has_headers() && !other.root.holds(self.root));
        let rivals: Vec<_> = others().filter(|other| !self.root.holds(other.root)).map(|it| it.root.seen()).collect();
        let left_out = (rows.iter().flat_map(|row| row.parts.iter().copied()))
            .chain(self.header_rows.iter().copied())
            .chain(others().map(|other| other.root));
        let left_out: HashSet<_> = left_out.map(Node::position).collect();
        let own = self.room().seen();
        // A pager between two tables belongs to the one above it, unless it is much nearer to the other.
        let distance = |table: Rect, to: Rect| match table.overlap_across(to) > 0.0 {
            true => (to.top - table.bottom).max((table.top - to.bottom) * 2.0).max(0.0),
            false => f32::INFINITY,
        };
        let is_its_own = |node: Node| {
            let gap = (-own.overlap_down(node.rect)).max(0.0);
            let far = distance(own, node.rect).min(gap * 2.0 + node.lines(FURTHEST_PAGER));
            (gap < node.lines(FURTHEST_PAGER) || (gap < node.lines(FURTHEST_MARKED_PAGER) && is_in_pager(node)))
                && rivals.iter().all(|rival| distance(*rival, node.rect) >= far)
        };
        let region = self.root.upwards().find(|node| node.is(Role::Region)).or(self.root.upwards().last());
        let (mut waiting, mut found) = (Vec::from_iter(region), Vec::new());
        while let Some(node) = waiting.pop() {
            if !left_out.contains(&node.position()) {
                let is_small = !node.holds(self.root) && node.descendants().len() <= MOST_PIECES;
                found.extend((is_small && is_its_own(node)).then_some(node));
                waiting.extend(node.children());
            }
        }
        found.sort_by_key(|node| node.position());
        found
    }

    /// The words that tell of rows on other pages. `rows` are the drawn ones, and `count` is how many were read.
    pub(super) fn sign_of_other_pages(
        &self,
        rows: &[&DrawnRow<'a>],
        count: usize,
        tables: &[Table<'a>],
    ) -> Option<String> {
        let around = self.surroundings(rows, tables);
        let phrases =
            around.iter().filter(|node| !node.all().any(|it| it.is(Role::Row))).flat_map(|node| node.phrases());
        let texts = around.iter().filter(|node| node.text.is_none()).map(|node| node.shown_text());
        let loose = around.iter().filter_map(|node| node.parent().filter(|_| node.text.is_some()));
        let mut large: Vec<_> = loose.filter(|parent| !around.contains(parent)).collect();
        large.dedup();
        let loose = large.into_iter().flat_map(Node::phrases).filter(|phrase| around.contains(&phrase.first()));
        let mut texts: Vec<_> = texts.chain(phrases.chain(loose).map(|phrase| phrase.text().to_owned())).collect();
        texts.retain(|text| text.len() < LONGEST_COUNTER && text.contains(|letter: char| letter.is_ascii_digit()));
        // The shortest first, since a box's text runs several counters together.
        texts.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        texts.dedup();
        match counter_among(&texts, count) {
            Counter::MoreRows(text) => return Some(text),
            Counter::AllRows => return None,
            Counter::Absent if around.iter().any(|node| is_list_of_pages(*node)) => return Some("page 2".to_owned()),
            Counter::Absent => {}
        }
        let counter = around.iter().copied().find(|node| counts_records(&node.shown_text(), rows, count));
        let controls: Vec<_> = around.into_iter().filter(|node| node.is_control() && !node.is_field()).collect();
        controls.iter().find_map(|control| self.page_turned_by(*control, &controls, &texts, counter))
    }

    fn page_turned_by(
        &self,
        control: Node<'a>,
        all: &[Node],
        texts: &[String],
        counter: Option<Node<'a>>,
    ) -> Option<String> {
        control.state().filter(|state| !state.is_disabled)?;
        let names = names_of(control);
        let says = |fits: &dyn Fn(&str) -> bool| names.iter().find(|name| fits(name)).cloned();
        let is_below = self.columns.first().is_some_and(|column| column.rect.is_above(control.rect));
        let is_sure = |name: &str| TURNS_PAGE.are_in(name) || offers_more_rows(name) || (is_below && MORE.are_in(name));
        let page = names[0].parse::<usize>().ok().filter(|page| !control.has(Marking::Popup) && *page <= LAST_PAGE);
        let page = page.filter(|page| texts.iter().any(|text| has_run_with(text, *page)));
        if let sure @ Some(_) = says(&is_sure).or(page.map(|page| format!("page {page}"))) {
            return sure;
        }
        let is_marked = is_in_pager(control) && control.has(Marking::Turns);
        let turns = says(&|name| TURNS.are_in(name)).or(is_marked.then(|| "Next".to_owned()))?;
        let is_by_counter =
            |counter: Node<'a>| counter.common_ancestor(control).rect.height() < counter.lines(TALLEST_BAR);
        let is_pager = is_in_pager(control) || PAGE_NUMBER.are_in(&text_round(control));
        (!counter.is_some_and(is_by_counter) && (is_pager || !is_beside_end_of_form(control, all))).then_some(turns)
    }
}
