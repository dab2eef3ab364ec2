//! One look for a label: each frame is captured, the label is resolved, and the page takes hold of what it led to.

use super::bridge::{self, Taking};
use super::control::Found;
use super::frames::Shown;
use super::values::Origin;
use super::{Control, Kind, Page, Query, Search, Want};
use crate::browser::{Fault, Frame};
use crate::journal::ResolutionMethod;
use crate::screen::Screen;
use crate::screen::find::{Document, Part, Window};
use crate::screen::snapshot::{ElementId, Sought};

/// The documents of a window that a person could use, each with its frame.
pub(crate) struct Seen {
    pub frames: Vec<Shown>,
    pub window: Window,
}

/// Something with two states, such as a section that is open or closed.
pub(crate) struct Switch {
    /// A click on it gives the other state.
    pub part: Control,
    pub is_on: bool,
    /// How many of its like are on, and must stay so.
    pub others_on: usize,
}

impl Seen {
    pub(crate) fn place_of(&self, frame: &Frame) -> Option<usize> {
        self.frames.iter().position(|shown| shown.frame == *frame)
    }
}

impl Page {
    /// Takes hold of a part of a frame's screen. None if it has left the page.
    pub(super) async fn take(&self, shown: &Shown, screen: &Screen, part: Part) -> Result<Option<Control>, Fault> {
        self.take_in(&shown.frame, screen, part, Found::plainly(shown.name.clone())).await
    }

    pub(super) async fn take_in(
        &self,
        frame: &Frame,
        screen: &Screen,
        part: Part,
        found: Found,
    ) -> Result<Option<Control>, Fault> {
        let call = bridge::take(&Taking::of(screen, part.clone()), self.memory().step);
        let origin = Origin { page: self.clone(), part, sought: Sought::default() };
        Ok(call.in_frame(frame).await?.map(|taken| Control::new(frame.clone(), taken.traits, found, origin)))
    }

    /// With what earlier steps have left in its document.
    pub(crate) fn screen_of(&self, snapshot: &str) -> Result<Screen, Fault> {
        Ok(self.with_history(super::watching::parse(snapshot)?))
    }

    pub(super) fn with_history(&self, mut screen: Screen) -> Screen {
        let memory = self.memory();
        screen.counted = memory.counted.clone().filter(|(own, _)| *own == screen.document).map(|(_, row)| row);
        screen.path = memory.paths.get(&screen.document).cloned();
        for (document, icon, words) in &memory.tooltips {
            if *document == screen.document {
                screen.add_tooltip(*icon, words);
            }
        }
        screen
    }

    async fn current(&self, frame: &Frame, sought: Option<&Sought>) -> Result<Screen, Fault> {
        let just_read = self.memory().just_read.take_if(|(own, _)| own == frame);
        match just_read {
            Some((_, screen)) if bridge::is_unchanged(&screen.about.stamp, true).in_frame(frame).await? => {
                Ok(self.with_history(screen))
            }
            _ => self.capture(frame, sought).await,
        }
    }

    pub(crate) async fn see(&self, query: &Query) -> Result<Seen, Fault> {
        let mut sought = query.sought();
        // A group that has been drawn anew is found by its label.
        let groups: Vec<_> = self.memory().paths.values().filter_map(|path| Some(path.group.clone()?.1)).collect();
        if let Some(sought) = sought.as_mut().filter(|_| query.in_menu) {
            sought.labels.extend(groups.clone());
            sought.keys.extend(groups);
        }
        let seen = self.see_window(self.window()?, sought.as_ref()).await?;
        match sought.is_some() && seen.window.documents.iter().any(|it| it.screen.needs_all_records(query)) {
            true => self.see_window(self.window()?, None).await,
            false => Ok(seen),
        }
    }

    pub(crate) async fn see_window(&self, top: Frame, sought: Option<&Sought>) -> Result<Seen, Fault> {
        let mut frames = self.frames_in(top).await?;
        frames.retain(|shown| !shown.is_behind);
        let screens = futures::future::try_join_all(frames.iter().map(|it| self.current(&it.frame, sought))).await?;
        let document = |(shown, screen): (&Shown, Screen)| {
            let parent = frames.iter().position(|other| Some(&other.frame) == shown.frame.parent().as_ref());
            Document { screen, frame: parent.zip(shown.element) }
        };
        let documents = frames.iter().zip(screens).map(document).collect();
        Ok(Seen { frames, window: Window { documents } })
    }

    /// The page as it is.
    pub async fn look(&self, search: &mut Search) -> Result<Option<Control>, Fault> {
        loop {
            let seen = Box::pin(self.see(&search.query)).await?;
            let (resolved, count) = seen.window.resolve(&search.query);
            search.count = count;
            let Some(resolved) = resolved else { return Ok(None) };
            #[cfg(feature = "corpus")]
            self.add_to_corpus(&seen, &search.query, &resolved).await;
            let (shown, screen) = (&seen.frames[resolved.document], &seen.window.documents[resolved.document].screen);

            let taking = Taking {
                evidence: resolved.evidence,
                counted: resolved.counted,
                row_words: resolved.row_words,
                is_weak: matches!(resolved.method, ResolutionMethod::Title | ResolutionMethod::Placeholder),
                ..Taking::of(screen, resolved.part)
            };
            let taken = bridge::take(&taking, search.step).in_frame(&shown.frame).await?.ok_or(Fault::Gone)?;
            if taken.may_hide_roots && !std::mem::replace(&mut search.has_adopted_roots, true) {
                self.adopt_closed_roots().await?;
                continue;
            }
            search.is_rearranging = taken.is_rearranging;
            if search.query.opens_menu || search.query.in_menu {
                self.note_path_entry(screen, resolved.entry, !search.query.in_menu);
            }
            let found = Found {
                method: resolved.method,
                frame: shown.name.clone(),
                is_ambiguous: resolved.is_ambiguous,
                stamp: screen.about.stamp.clone(),
                is_partial: resolved.is_partial && search.is_lenient,
                group: resolved.group,
                is_in_row: !taking.row_words.is_empty(),
            };
            let mut sought = search.query.sought().unwrap_or_default();
            // A group is read by the names of its choices.
            if matches!(taken.traits.kind, Kind::Group | Kind::RadioButton) {
                sought.labels.clear();
            }
            let origin = Origin { page: self.clone(), part: taking.part, sought };
            return Ok(Some(Control::new(shown.frame.clone(), taken.traits, found, origin)));
        }
    }

    fn note_path_entry(&self, screen: &Screen, entry: ElementId, is_first: bool) {
        let paths = &mut self.memory().paths;
        if is_first {
            paths.clear();
        }
        let entries = &mut paths.entry(screen.document.clone()).or_default().entries;
        entries.extend(Some(entry).filter(|entry| !entries.contains(entry)));
    }

    /// Notes the group that the next part of a menu path is in.
    pub(crate) fn note_group(&self, screen: &Screen, group: ElementId, label: &str, was_clicked: bool) {
        let mut memory = self.memory();
        let path = memory.paths.entry(screen.document.clone()).or_default();
        (path.group, path.was_clicked) = (Some((group, label.to_owned())), was_clicked);
    }

    /// Whether the group that `next` is in is open already, and must not be clicked.
    pub(crate) async fn enter_group(&self, group: &Control, label: &str, next: &Query) -> Result<bool, Fault> {
        let mut sought = next.sought().unwrap_or_default();
        sought.keys.push(label.to_owned());
        let screen = self.capture(&group.frame, Some(&sought)).await?;
        let is_open = screen.is_group_open(group.found.group, next);
        self.note_group(&screen, group.found.group, label, !is_open);
        Ok(is_open)
    }

    /// What selects the control if that is a row, or else what opens and closes it.
    pub(crate) async fn switch_of(&self, control: &Control, query: &Query) -> Result<Option<Switch>, Fault> {
        let screen = self.capture(&control.frame, query.sought().as_ref()).await?;
        let found = match screen.selector_of(control.piece).filter(|_| query.want == Want::Row) {
            Some(row)
                if row.unproved_parts.is_empty()
                    || bridge::has_selected_look(row.unproved_parts.clone()).in_frame(&control.frame).await? =>
            {
                Some((row.part, row.is_selected, row.others_ticked))
            }
            _ if query.want == Want::Row => None,
            _ => screen.opener_of(control.piece).map(|(opener, is_open)| (opener, is_open, 0)),
        };
        let Some((part, is_on, others_on)) = found else { return Ok(None) };
        Ok(self.part_of(control, &screen, Some(part)).await?.map(|part| Switch { part, is_on, others_on }))
    }
}
