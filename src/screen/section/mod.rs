//! Sections: the dialog, panel or part of the page that a title heads.

mod extent;

use crate::screen::Screen;
use crate::screen::count::without_closing_count;
use crate::screen::label::{Wanted, as_label, fittest};
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Marking, Role};
use crate::screen::table::is_cell;
use crate::screen::title::TALLEST_BAR;

const LONGEST_TITLE: usize = 80;

/// By the positions of its pieces.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::screen) struct Section {
    pub container: usize,
    /// Where it begins, if not with its container.
    pub heading: Option<usize>,
    /// The next title of its rank, where sections share one container.
    pub end: Option<usize>,
    /// Its left and right edge, where titles stand side by side over their bodies.
    pub across: Option<(f32, f32)>,
}

pub(in crate::screen) struct Titled {
    pub title: String,
    section: Section,
    /// Otherwise it is only named for screen readers.
    is_shown: bool,
}

impl Section {
    pub(in crate::screen) fn all_of(container: Node) -> Self {
        Self { container: container.position(), heading: None, end: None, across: None }
    }

    fn start(self) -> usize {
        self.heading.unwrap_or(self.container)
    }

    pub(in crate::screen) fn holds(self, node: Node) -> bool {
        let [container, heading, end] =
            [Some(self.container), self.heading, self.end].map(|at| at.map(|at| node.screen.node(at)));
        let Some(container) = container.filter(|container| container.holds(node)) else { return false };
        heading.is_none_or(|heading| node.is_from(heading) && !node.is_in_page_bar(heading, container))
            && end.is_none_or(|end| !node.is_from(end))
            && self.across.is_none_or(|(left, right)| (left..right).contains(&node.rect.left.midpoint(node.rect.right)))
    }
}

impl<'a> Node<'a> {
    /// A part of the page that its markup may name.
    pub(in crate::screen) fn is_region(self) -> bool {
        let marks = [Marking::Section, Marking::Landmark, Marking::Navigation, Marking::Toolbar, Marking::Subgroup];
        matches!(self.role, Some(Role::Region | Role::Table | Role::Grid)) || marks.into_iter().any(|it| self.has(it))
    }

    fn region_names(self) -> impl Iterator<Item = &'a str> {
        let is_named = self.is_region() || (!self.labelled_by.is_empty() && !self.is_control());
        self.piece().names.iter().filter(move |_| is_named).map(|name| without_closing_count(name))
    }

    fn is_boxed(self) -> bool {
        let is_drawn = [Marking::LineAbove, Marking::Shadow, Marking::Filled].into_iter().any(|it| self.has(it));
        !self.is_page() && (is_drawn || self.is_region())
    }

    /// Nothing else is drawn beside it.
    pub(in crate::screen) fn is_page(self) -> bool {
        self.position() == 0
            || (self.position() == 1
                && self.after().is_none()
                && self.rect.width() > self.screen.root().rect.width() * 0.9
                && !self.is_region()
                && !self.has(Marking::LineAbove))
    }

    /// What shares a title's line belongs to it, even where the markup has it before the title.
    fn is_from(self, title: Self) -> bool {
        let is_beside = |node: Self| {
            let is_in_bar =
                node.is_pressable() && node.parent().is_some_and(|bar| bar.rect.height() < node.lines(TALLEST_BAR));
            (is_in_bar || node.has(Marking::Aside) || node.has(Marking::Floats))
                && node.later_siblings().next().is_some_and(|next| next.holds(title))
                && node.rect.overlap_down(title.rect) > 0.0
                && node.rect.height() < node.lines(TALLEST_BAR)
        };
        title.position() <= self.position() || self.upwards().take_while(|node| !node.holds(title)).any(is_beside)
    }

    /// The bar at the foot of a page follows its last section, and belongs to the whole page.
    fn is_in_page_bar(self, heading: Self, container: Self) -> bool {
        let is_bar = |node: Self| {
            (node.has(Marking::Footer) || node.has(Marking::Fixed))
                && !(node.has(Marking::Dialog)
                    || is_cell(node)
                    || node.is(Role::Row)
                    || node.is_in_header()
                    || node.children().any(Node::is_in_header))
                && node.rect.width() >= container.rect.width() * 0.9
        };
        let mut earlier = container.descendants().take_while(|node| node.position() < heading.position());
        self.upwards().take_while(|node| !node.holds(heading)).any(is_bar)
            && earlier.any(|node| node.is(Role::Heading) && !node.holds(heading))
    }

    /// Innermost first.
    pub(in crate::screen) fn sections(self) -> Vec<&'a Titled> {
        self.sections_among(self.screen.titles.get_or_init(|| self.screen.titled(|_| true)))
    }

    /// The nearest that the markup calls a title. Words that only stand out are as often a record's own.
    pub(in crate::screen) fn marked_title(self) -> Option<String> {
        let is_marked =
            |phrase: Phrase| phrase.is_plain() && (phrase.first().heading().is_some() || phrase.is_marked_as_title());
        let mut over =
            self.sections_among(self.screen.marked_titles.get_or_init(|| self.screen.titled(is_marked))).into_iter();
        over.find(|it| it.title.contains(char::is_alphabetic)).map(|it| it.title.clone())
    }

    fn sections_among(self, titled: &'a [Titled]) -> Vec<&'a Titled> {
        let is_over = |it: &&Titled| it.section.holds(self) && !self.holds(self.screen.node(it.section.start()));
        let mut over: Vec<_> = titled.iter().filter(is_over).collect();
        over.sort_by_key(|it| {
            std::cmp::Reverse((it.section.container, it.section.heading.is_some(), it.section.start(), !it.is_shown))
        });
        over
    }

    /// Whether it is under another title, inside the section that has this one.
    pub(in crate::screen) fn is_in_subsection(self, title: &str, sections: &[Section]) -> bool {
        let wanted = Wanted::whole(title);
        let inner = self.sections().into_iter().find(|it| it.is_shown || wanted.fit_of(&it.title).is_some());
        inner.filter(|inner| wanted.fit_of(&inner.title).is_none()).is_some_and(|inner| {
            let start = self.screen.node(inner.section.start());
            sections.iter().any(|outer| start.position() != outer.container && outer.holds(start) && outer.holds(self))
        })
    }
}

impl Screen {
    pub(in crate::screen) fn sections_titled(&self, title: &str) -> Vec<Section> {
        let wanted = Wanted::whole(title);
        let titles = self.titles_saying(&wanted);
        let named = self.root().descendants().filter(|node| !node.is_behind).filter_map(|node| {
            Some((Section::all_of(node), node.region_names().filter_map(|name| wanted.fit_of(name)).min()?))
        });
        let mut found: Vec<_> =
            named.chain(titles.iter().filter_map(|(it, fit)| Some((it.section()?, *fit)))).collect();
        if found.is_empty() {
            found.extend(titles.iter().filter_map(|(title, fit)| Some((title.section_of_plain_words()?, *fit))));
        }
        fittest(found, |(_, fit)| Some(*fit)).into_iter().map(|(section, _)| section).collect()
    }

    /// Every section that has a title or a name.
    fn titled(&self, admits: fn(Phrase) -> bool) -> Vec<Titled> {
        let named = self.root().descendants().filter(|node| !node.is(Role::Table)).filter_map(|node| {
            let title = as_label(node.region_names().next()?);
            let is_shown = node.labelled_by.iter().any(|id| self.with_id(*id).is_some_and(Node::has_text));
            Some(Titled { title, section: Section::all_of(node), is_shown })
        });
        let could_be = |phrase: &Phrase| {
            let is_first = || phrase.own_box().parent().is_some_and(|it| it.phrases().next() == Some(*phrase));
            phrase.text().len() < LONGEST_TITLE
                && admits(*phrase)
                && !phrase.is_count()
                && !phrase.first().is_in(Marking::Notice)
                && phrase.first().column().is_none()
                && (phrase.prominence().is_some() || is_first())
        };
        let shown =
            self.root().worded_phrases().filter(could_be).filter_map(|phrase| {
                Some(Titled { section: phrase.section()?, title: phrase.as_title(), is_shown: true })
            });
        shown.chain(named).collect()
    }
}
