//! Whether a screen that is marked as busy shows any work.

use super::Screen;
use super::node::Node;
use super::pattern::{Words, words};
use super::snapshot::{ElementId, Kind, Marking, Role};

static AT_WORK: Words = words(
    r"^\PL*([a-z]+ing\b.*(\.{3}|…)$|(loading|chargement|wird geladen|cargando|carregando|caricamento)\PL*$)|please wait",
);

impl Node<'_> {
    fn shows_progress(self) -> bool {
        let overlaps = |sign: Node| sign.rect.overlap_across(self.rect).min(sign.rect.overlap_down(self.rect)) > 0.0;
        let is_sign = |node: &Node| node.is(Role::Progress) || node.has(Marking::AnimatedPicture);
        self.screen.root().all().filter(is_sign).any(|sign| !sign.is_behind && overlaps(sign))
    }

    fn waits_for_user(self) -> bool {
        let is_usable = |node: Node| node.is_a(Kind::Button) && node.state().is_some_and(|it| !it.is_disabled);
        self.descendants().any(is_usable) && !self.shows_progress()
    }
}

impl Screen {
    /// Each mark has new words in it, or is behind a dialog that waits for the user.
    pub(crate) fn is_idle(&self, marks: &[ElementId], before: Option<&Self>) -> bool {
        let dialogs: Vec<_> = self.root().all().filter(|node| node.has(Marking::Dialog) && !node.is_behind).collect();
        let is_behind_dialog = !dialogs.is_empty() && dialogs.into_iter().all(Node::waits_for_user);
        let new_lines =
            before.filter(|before| before.document == self.document).map(|before| self.lines_since(before).added);
        let has_content =
            |mark: Node| new_lines.as_ref().map_or(mark.has_text(), |lines| lines.iter().any(|it| mark.holds(*it)));
        let is_idle =
            |mark: Node| if mark.is_behind { is_behind_dialog } else { has_content(mark) && !mark.shows_progress() };
        marks.iter().all(|id| self.with_id(*id).is_some_and(is_idle))
            && !self.root().phrases().any(|phrase| !phrase.first().is_behind && AT_WORK.are_in(phrase.text()))
    }
}
