//! Sections: the dialog, panel or part of the page that a title heads.

use super::Screen;
use super::count::without_closing_count;
use super::label::{Wanted, as_label, fittest};
use super::node::Node;
use super::phrase::Phrase;
use super::snapshot::{Kind, Marking, Role};
use super::table::is_cell;
use super::title::{LARGER, TALLEST_BAR};

const LONGEST_TITLE: usize = 80;

/// By the positions of its pieces.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Section {
    pub container: usize,
    /// Where it begins, if not with its container.
    pub heading: Option<usize>,
    /// The next title of its rank, where sections share one container.
    pub end: Option<usize>,
    /// Its left and right edge, where titles stand side by side over their bodies.
    pub across: Option<(f32, f32)>,
}

pub(super) struct Titled {
    pub title: String,
    section: Section,
    /// Otherwise it is only named for screen readers.
    is_shown: bool,
}

impl Section {
    pub(super) fn all_of(container: Node) -> Self {
        Self { container: container.position(), heading: None, end: None, across: None }
    }

    fn start(self) -> usize {
        self.heading.unwrap_or(self.container)
    }

    pub(super) fn holds(self, node: Node) -> bool {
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
    pub(super) fn is_region(self) -> bool {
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
    pub(super) fn is_page(self) -> bool {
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
    pub(super) fn sections(self) -> Vec<&'a Titled> {
        self.sections_among(self.screen.titles.get_or_init(|| self.screen.titled(|_| true)))
    }

    /// The nearest that the markup calls a title. Words that only stand out are as often a record's own.
    pub(super) fn marked_title(self) -> Option<String> {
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
    pub(super) fn is_in_subsection(self, title: &str, sections: &[Section]) -> bool {
        let wanted = Wanted::whole(title);
        let inner = self.sections().into_iter().find(|it| it.is_shown || wanted.fit_of(&it.title).is_some());
        inner.filter(|inner| wanted.fit_of(&inner.title).is_none()).is_some_and(|inner| {
            let start = self.screen.node(inner.section.start());
            sections.iter().any(|outer| start.position() != outer.container && outer.holds(start) && outer.holds(self))
        })
    }
}

impl<'a> Phrase<'a> {
    fn section(self) -> Option<Section> {
        let (words, prominence) = (self.first(), self.prominence());
        let opener = words.upwards().take_while(|it| !it.is_large()).find(|it| {
            it.opens.is_some()
                && !it.is_field()
                && (it.has(Marking::Open) || it.has(Marking::Closed) || it.is_a(Kind::Tab))
        });
        if let Some(opened) = opener.and_then(|opener| opener.opens) {
            let panel = words.screen.with_id(opened)?;
            // A lone tab is the title of a window, whose bar has that window's buttons.
            let window = words.common_ancestor(panel);
            let is_lone = opener.is_some_and(|it| it.is_a(Kind::Tab))
                && window.phrases().next() == Some(self)
                && window.outermost(|it| it == panel || it.text.is_some()).count() == 2;
            return Some(Section::all_of(if is_lone { window } else { panel }));
        }
        let heading = words.heading().unwrap_or(self.own_box());
        let is_body = |node: Node| {
            node.rect.bottom > heading.rect.bottom + node.lines(0.5)
                && node.rect.top > heading.rect.top
                && !node.rect.is_empty()
        };
        // A fieldset, or a panel that is folded shut, ends its own section.
        let is_last = |it: &Node<'a>| {
            it.later_siblings().any(is_body)
                || it.parent().is_some_and(|it| it.has(Marking::Section) || it.has(Marking::Dialog))
        };
        let container = heading.upwards().find(is_last)?.parent()?;
        if prominence.is_none() && !self.is_title_of_box(container) {
            return None;
        }
        let peers: Vec<_> =
            container.worded_phrases().filter_map(|other| self.peer(other, heading, container, prominence)).collect();
        let (beside, others): (Vec<&Node>, Vec<_>) =
            peers.iter().partition(|peer| peer.rect.is_on_line_of(heading.rect));
        let edges = || beside.iter().map(|peer| peer.rect.left);
        let left = if edges().any(|edge| edge < heading.rect.left) {
            heading.rect.left - heading.lines(1.0)
        } else {
            f32::MIN
        };
        let right = edges().filter(|edge| *edge > heading.rect.left).fold(f32::MAX, f32::min) - heading.lines(1.0);
        // Only titles that each have a box of their own can head columns.
        let is_in_columns = !beside.is_empty()
            && words.pressable_around().is_none()
            && heading.text.is_none()
            && !heading.is_right_to_left();
        let across = Some((left, right)).filter(|_| is_in_columns);
        let later = if is_in_columns { others } else { peers.iter().collect() };
        let end = later.into_iter().map(|peer| peer.position()).find(|peer| *peer > heading.position());
        let heading = Some(heading.position()).filter(|_| !peers.is_empty() || !container.is_boxed());
        Some(Section { container: container.position(), heading, end, across })
    }

    /// The first words in a drawn box are its title, however plain they look.
    fn is_title_of_box(self, container: Node<'a>) -> bool {
        let mut boxes = container.upwards().take_while(|node| node.phrases().next() == Some(self));
        let words = self.first();
        boxes.any(|node| node.is_boxed() && !node.is(Role::Table))
            && !(words.nearest(Role::Label).is_some() || words.is_in_header() || words.is_in_control())
    }

    /// Where the other words' section would begin, if they are a title that ranks as high.
    fn peer(self, other: Self, heading: Node<'a>, container: Node<'a>, prominence: Option<f32>) -> Option<Node<'a>> {
        let (own, its) = (prominence?, other.first().heading());
        if heading.holds(other.first()) || other.overlaps(self) {
            return None;
        }
        let is_as_large = || other.prominence().is_some_and(|size| size >= own - 0.1);
        let is_peer = match (self.first().heading(), its) {
            (Some(_), Some(its)) if its.is(Role::Heading) => match (heading.level, its.level) {
                (Some(own), Some(level)) => {
                    (level < own && !self.heads_dialog(other, container))
                        || (level == own && !self.is_over_subtitle(other, container))
                }
                (None, Some(_)) => true,
                // What titles a fieldset, a table or a panel that folds lasts as long as that does.
                (None, None) => heading.is(Role::Heading) && !heading.has(Marking::Legend) && !its.has(Marking::Legend),
                (Some(_), None) => false,
            },
            (Some(_), _) => {
                let stands_out = heading.level.is_some() && own > heading.screen.font_size * LARGER;
                stands_out
                    && other.font().size >= self.font().size - 0.1
                    && other.own_box().parent() == Some(container)
                    && other.own_box().text.is_none()
                    && is_as_large()
            }
            (None, Some(_)) => is_as_large(),
            (None, None) if other.font() == self.font() => is_as_large(),
            // Nothing says that a band of the same size lies under this title, and not beside it.
            (None, None) => {
                other.font().size >= self.font().size - 0.1
                    && other.own_box().parent() == Some(container)
                    && other.is_in_title_bar()
                    && !self.is_in_title_bar()
            }
        };
        is_peer.then(|| its.unwrap_or(other.own_box()))
    }

    /// A dialog's title may be smaller than those in its body.
    fn heads_dialog(self, other: Self, container: Node<'a>) -> bool {
        let dialog = container.upwards().find(|node| node.has(Marking::Dialog));
        dialog.is_some_and(|dialog| dialog.phrases().find(|it| it.is_plain()) == Some(self))
            && other.own_box().parent() != Some(container)
    }

    /// Some pages give every title the same level, and show the nesting by size, indent or a box.
    fn is_over_subtitle(self, other: Self, container: Node<'a>) -> bool {
        let words = self.first();
        let indent = (words.as_read(other.rect).left - words.as_read(self.rect).left) / words.lines(1.0);
        let is_first = container.phrases().next() == Some(self) && !container.is_page();
        let is_set_back = (0.5..5.0).contains(&indent) || container.is_boxed();
        other.first().depth() > words.depth()
            && self.rect.is_above(other.rect)
            && (other.prominence() < self.prominence() || (is_first && is_set_back))
    }

    /// Plain words on a line of their own head what follows them, up to the next words like them.
    fn section_of_plain_words(self) -> Option<Section> {
        let is_title = |phrase: Self| {
            let words = phrase.first();
            phrase.is_plain()
                && !words.is_in_header()
                && words.column().is_none()
                && !words.labelled().any(Node::is_field)
        };
        let is_alone = |line: Node<'a>| {
            !line.is_large() && line.fields().next().is_none() && line.phrases().filter(|it| it.is_plain()).count() == 1
        };
        let is_line = |node: &Node| node.rect.height() < self.rect.height() * 2.0 + node.lines(1.0);
        let line =
            self.holder().upwards().take_while(is_line).last().filter(|line| is_title(self) && is_alone(*line))?;
        let (container, mut later) =
            (line.parent()?, line.later_siblings().filter(|it| !it.rect.is_empty()).peekable());
        later.next().filter(|body| line.rect.is_above(body.rect))?;
        let after_body = later.peek().copied();
        let is_alike =
            |other: &Node<'a>| is_alone(*other) && other.phrases().any(|it| it.font() == self.font() && is_title(it));
        // With no next caption to end at, only the one block under it is sure to be its own.
        let is_first = container.phrases().next() == Some(self) && !container.is_page();
        let end = later.find(is_alike).or(after_body.filter(|_| !is_first)).map(Node::position);
        Some(Section { container: container.position(), heading: Some(line.position()), end, across: None })
    }
}

impl Screen {
    pub(super) fn sections_titled(&self, title: &str) -> Vec<Section> {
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
