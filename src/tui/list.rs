//! The lines of the list of scenarios: folders, the rows of a blueprint folded under it, and the scenarios themselves.

use super::app::App;
use super::layout::Pane;
use crate::blueprint::Entry;
use crate::supervisor::DisplayStatus;

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// The scenario, or a group's first scenario.
    pub entry: &'a Entry,
    pub status: DisplayStatus,
    pub group: Option<Group<'a>>,
    /// How many groups it stands under.
    pub depth: usize,
}

/// A folder, or a blueprint with `rows`.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    /// The blueprint's name, or the folder's path with its closing slash. No scenario has either name.
    name: &'a str,
    pub entries: &'a [Entry],
    pub is_folder: bool,
    pub is_open: bool,
    pub passed: usize,
}

impl<'a> Row<'a> {
    pub(crate) fn name(&self) -> &'a str {
        self.group.map_or(&self.entry.name, |group| group.name)
    }

    pub(crate) fn title(&self) -> &'a str {
        self.name().strip_prefix("blueprints/").filter(|_| self.group.is_some()).unwrap_or(self.name())
    }

    /// Its rank at the top of the list, lowest first. None if it stays in its group.
    fn urgency(&self) -> Option<u8> {
        match self.status {
            DisplayStatus::Paused => Some(0),
            DisplayStatus::Running | DisplayStatus::Waiting => Some(1),
            DisplayStatus::Failed => Some(2),
            _ => None,
        }
    }
}

fn folder_name(entry: &Entry) -> Option<&str> {
    entry.file.rfind('/').filter(|_| !entry.folder().is_empty()).map(|slash| &entry.file[..=slash])
}

impl App {
    fn row_of<'a>(&self, entry: &'a Entry) -> Row<'a> {
        Row { entry, status: DisplayStatus::of(entry, &self.live), group: None, depth: 0 }
    }

    /// Every scenario, in the suite's order.
    pub(crate) fn all_rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.entries.iter().map(|entry| self.row_of(entry))
    }

    /// The scenarios that pass the filter, in the suite's order.
    pub(crate) fn listed(&self) -> impl Iterator<Item = Row<'_>> {
        self.listed_among(&self.entries)
    }

    fn listed_among<'a>(&'a self, entries: &'a [Entry]) -> impl Iterator<Item = Row<'a>> {
        let wanted = self.filter(Pane::Scenarios).trim().to_lowercase();
        entries
            .iter()
            .filter(move |entry| wanted.is_empty() || is_about(entry, &wanted))
            .map(|entry| self.row_of(entry))
    }

    /// The list as it is shown: those that need a person, those at work, the failed, and then the rest in their groups.
    pub(crate) fn rows(&self) -> Vec<Row<'_>> {
        let (mut urgent, mut rest) = (Vec::new(), Vec::new());
        for in_folder in self.entries.chunk_by(|one, other| one.folder() == other.folder()) {
            let mut inside = Vec::new();
            let blueprints = in_folder.chunk_by(|one, other| {
                one.blueprint_of_row().is_some() && one.blueprint_of_row() == other.blueprint_of_row()
            });
            let mut statuses = Vec::new();
            for entries in blueprints {
                let members: Vec<_> = self.listed_among(entries).collect();
                statuses.extend(members.iter().map(|member| member.status));
                urgent.extend(members.iter().filter(|member| member.urgency().is_some()));
                let own = &statuses[statuses.len() - members.len()..];
                let heading = entries[0].blueprint_of_row().and_then(|name| self.heading(name, entries, own, false));
                add_group(&mut inside, heading, members.into_iter().filter(|member| member.urgency().is_none()));
            }
            let heading = folder_name(&in_folder[0]).and_then(|name| self.heading(name, in_folder, &statuses, true));
            add_group(&mut rest, heading, inside.into_iter());
        }
        urgent.sort_by_key(Row::urgency);
        urgent.append(&mut rest);
        urgent
    }

    /// None if the filter leaves nothing of the group.
    fn heading<'a>(
        &self,
        name: &'a str,
        entries: &'a [Entry],
        statuses: &[DisplayStatus],
        is_folder: bool,
    ) -> Option<Row<'a>> {
        use DisplayStatus::{Failed, Invalid, Passed, Paused, Queued, Ready, Repaired, Running, Skipped, Waiting};
        let most_telling = [Paused, Running, Waiting, Queued, Failed, Invalid, Skipped, Ready, Repaired, Passed];
        let status = most_telling.into_iter().find(|status| statuses.contains(status))?;
        let passed = statuses.iter().filter(|status| matches!(status, Passed | Repaired)).count();
        let is_open =
            is_folder != self.toggled_groups.contains(name) || !self.filter(Pane::Scenarios).trim().is_empty();
        Some(Row {
            entry: entries.first()?,
            status,
            group: Some(Group { name, entries, is_folder, is_open, passed }),
            depth: 0,
        })
    }

    pub(crate) fn is_selected(&self, row: &Row<'_>) -> bool {
        self.selected.as_deref() == Some(row.name())
    }

    pub(crate) fn selected_row(&self) -> Option<Row<'_>> {
        let name = self.selected.as_deref()?;
        let is_in_it = |entry: &Entry| entry.blueprint_of_row() == Some(name) || folder_name(entry) == Some(name);
        let first = self.entries.iter().position(|entry| entry.name == name || is_in_it(entry))?;
        let entries =
            &self.entries[first..][..self.entries[first..].iter().take_while(|entry| is_in_it(entry)).count()];
        if entries.is_empty() {
            return Some(self.row_of(&self.entries[first]));
        }
        let statuses: Vec<_> = self.listed_among(entries).map(|member| member.status).collect();
        let own_name = entries[0].blueprint_of_row().filter(|own| *own == name);
        self.heading(own_name.or(folder_name(&entries[0]))?, entries, &statuses, own_name.is_none())
    }

    /// The selected scenario, or all that are listed of the selected group.
    pub(crate) fn selected_scenarios(&self) -> Vec<Row<'_>> {
        match self.selected_row() {
            Some(Row { group: Some(group), .. }) => self.listed_among(group.entries).collect(),
            row => row.into_iter().collect(),
        }
    }

    /// The names of the groups around the selection, innermost first, and its own if it is one.
    pub(crate) fn groups_of_selected(&self) -> Vec<&str> {
        let Some(Row { entry, group, .. }) = self.selected_row() else { return Vec::new() };
        entry
            .blueprint_of_row()
            .filter(|_| group.is_none_or(|group| !group.is_folder))
            .into_iter()
            .chain(folder_name(entry))
            .collect()
    }
}

fn add_group<'a>(list: &mut Vec<Row<'a>>, heading: Option<Row<'a>>, members: impl Iterator<Item = Row<'a>>) {
    list.extend(heading);
    if heading.and_then(|heading| heading.group).is_none_or(|group| group.is_open) {
        list.extend(members.map(|member| Row { depth: member.depth + usize::from(heading.is_some()), ..member }));
    }
}

fn is_about(entry: &Entry, wanted: &str) -> bool {
    let more = entry.heading().source.iter().chain(&entry.heading().tags);
    more.chain([&entry.name]).any(|text| text.to_lowercase().contains(wanted))
}
