//! What each key does while no dialog is open.

use super::app::{App, Dialog, Setup};
use super::editor::FileKind;
use super::keys::{self, Action};
use super::layout::Pane;
use super::list::Row;
use super::share::Share;
use super::update::Effect;
use super::view;
use crate::supervisor::{Command, DisplayStatus, State};
use crate::workspace::MAX_WORKERS;

pub(crate) fn act(app: &mut App, action: Action) -> Option<Effect> {
    match action {
        Action::Run if app.marked.is_empty() => return run(app, App::selected_scenarios),
        Action::Run => {
            let effect = run(app, |app| app.all_rows().filter(|row| app.marked.contains(&row.entry.name)).collect());
            app.marked.clear();
            return effect;
        }
        Action::RunAll => return run(app, |app| app.listed().collect()),
        Action::RunFailed if failed(app).is_empty() => app.tell("No scenario has failed."),
        Action::RunFailed => return run(app, failed),
        Action::Try if app.live.is_busy() => app.tell("The workbench opens once nothing is running or queued."),
        Action::Try => return Some(Effect::OpenWorkbench(app.selected_row()?.entry.name.clone())),
        Action::Fold => fold(app),
        Action::ShowWindow if app.selected_row()?.group.is_some() => fold(app),
        Action::Stop if app.selected_row()?.group.is_some() => {
            let active = app.selected_scenarios().into_iter().filter(|row| row.status.is_active());
            return Some(Effect::Send(Command::StopEach(active.map(|row| row.entry.name.clone()).collect())));
        }
        Action::GoOn if app.live.repairs_offered() == 0 => {
            app.tell("No scenario is paused on a step that has been repaired.")
        }
        Action::GoOn => return Some(Effect::Send(Command::GoOnWithRepairs)),
        Action::NextEnvironment => return next_environment(app),
        Action::Stop | Action::ShowWindow => return command_selected(app, action),
        Action::MoreWorkers => return set_workers(app, app.live.workers + 1),
        Action::FewerWorkers => return set_workers(app, app.live.workers.saturating_sub(1)),
        Action::EditBlueprint => return edit_blueprint(app),
        Action::EditData => return edit_data(app),
        Action::OpenReport => return Some(Effect::OpenReport(app.live.journal.clone())),
        Action::Changes => {
            app.tell("Comparing the latest run with the passes before it…");
            return Some(Effect::Compare);
        }
        Action::Quit if app.live.is_busy() && !app.live.shutting_down => app.dialog = Some(Dialog::Quit),
        Action::Quit => return Some(Effect::Send(Command::ShutDown)),
        Action::Mark => mark(app),
        Action::NextPaused => next_paused(app),
        Action::ShareRepair => match Share::of(&app.entries, &app.live.repairs, app.selected.as_deref()?) {
            Ok(share) => app.dialog = Some(Dialog::Share(share)),
            Err(why_not) => app.tell(why_not.to_string()),
        },
        Action::NextPane => app.focus = app.focus.next(),
        Action::PreviousPane => app.focus = app.focus.next().next(),
        Action::Filter => app.dialog = Some(Dialog::Filter),
        Action::Switches => app.dialog = Some(Dialog::Switches { at: 0 }),
        Action::Help => app.dialog = Some(Dialog::Help { top: 0 }),
        Action::Follow => app.log.last_in_view = None,
        Action::OnlySelected => (app.log.only_selected, app.log.last_in_view) = (!app.log.only_selected, None),
        Action::Back if app.filter(app.focus).is_empty() => app.marked.clear(),
        Action::Back => app.filters[app.focus as usize].clear(),
        _ => scroll(app, action),
    }
    None
}

/// Where a movement leads from `at`, in a range that ends at `last`.
pub(crate) fn moved(at: usize, last: usize, page: usize, action: Action) -> usize {
    let to = match action {
        Action::Up => at.saturating_sub(1),
        Action::Down => at + 1,
        Action::PageUp => at.saturating_sub(page),
        Action::PageDown => at + page,
        Action::First => 0,
        Action::Last => last,
        _ => at,
    };
    to.min(last)
}

fn scroll(app: &mut App, action: Action) {
    let (width, height) = view::areas(app).inside(app.focus);
    match app.focus {
        Pane::Scenarios => {
            let rows = app.rows();
            let at = rows.iter().position(|row| app.is_selected(row)).unwrap_or(0);
            let to = rows.get(moved(at, rows.len().saturating_sub(1), height, action));
            app.select(to.map(|row| row.name().to_owned()));
        }
        Pane::Detail => {
            let window = view::Detail::of(app, width).window(app.detail_top, height);
            app.detail_top = Some(moved(window.top, window.last_top, window.height, action));
        }
        Pane::Journal => {
            let lines = app.log.listed(app.filter(Pane::Journal), app.selected.as_deref());
            let last_top = lines.len().saturating_sub(height);
            let top = moved(app.log.top(&lines, height), last_top, height, action);
            app.log.last_in_view =
                lines.get(top + height.max(1) - 1).filter(|_| top < last_top).map(|line| line.number);
        }
    }
}

fn run(app: &mut App, choose: impl Fn(&App) -> Vec<Row<'_>>) -> Option<Effect> {
    let chosen = choose(app);
    let idle: Vec<_> = chosen.iter().filter(|row| !row.status.is_active()).map(|row| row.entry.name.clone()).collect();
    if idle.is_empty() {
        app.tell(if chosen.is_empty() { "There is no scenario to run." } else { "Already queued or running." });
        return None;
    }
    Some(Effect::Send(Command::Enqueue(idle)))
}

/// With those that were skipped, since a failure is what skips a scenario.
fn failed(app: &App) -> Vec<Row<'_>> {
    app.all_rows().filter(|row| matches!(row.status, DisplayStatus::Failed | DisplayStatus::Skipped)).collect()
}

fn command_selected(app: &mut App, action: Action) -> Option<Effect> {
    let name = app.selected.clone()?;
    match (action, app.live.state(&name)) {
        (Action::Stop, State::Queued(_) | State::Running(_)) => return Some(Effect::Send(Command::Stop(name))),
        (Action::Stop, _) => app.tell(format!("{name} is not running.")),
        (_, State::Running(_)) => return Some(Effect::Send(Command::RaiseWindow(name))),
        (_, State::Queued(_)) => app.tell(format!("{name} has no window until it starts.")),
        _ => app.tell(format!("{name} has no window. Press {} to run it.", keys::name(Action::Run))),
    }
    None
}

fn set_workers(app: &mut App, workers: usize) -> Option<Effect> {
    let workers = workers.clamp(1, MAX_WORKERS);
    if workers < app.live.running().count() {
        app.tell("Scenarios that have started will finish first.");
    }
    app.live.workers = workers;
    Some(Effect::Send(Command::SetWorkers(workers)))
}

/// Opens at the line that matters: the error, or the step in hand, or the one that failed.
fn edit_blueprint(app: &App) -> Option<Effect> {
    let entry = app.selected_row()?.entry;
    let step = match app.live.state(&entry.name) {
        State::Running(running) => Some(running.step),
        State::Finished(summary) => {
            summary.failure.as_ref().and_then(|failure| Some(failure.step.as_ref()?.step_index))
        }
        State::Idle | State::Queued(_) => None,
    };
    let error = entry.error.as_ref().filter(|error| error.file == entry.file).and_then(|error| error.position);
    let step = step.filter(|_| error.is_none()).and_then(|step| view::step_of(entry, step));
    let path = step.and_then(|step| step.origin.as_ref()).map_or(&entry.path, |origin| &origin.file.path).clone();
    let line = error.map(|at| at.line).or(step.map(|step| step.line));
    Some(Effect::OpenFile {
        kind: if path == entry.path { FileKind::Blueprint } else { FileKind::Fragment },
        path,
        line,
    })
}

fn edit_data(app: &mut App) -> Option<Effect> {
    let entry = app.selected_row()?.entry;
    let named = entry
        .scenario
        .as_ref()
        .map(|it| it.blueprint.data_profile.as_ref().or(it.profile.as_ref().map(|common| &common.name)));
    let edit = keys::name(Action::EditBlueprint);
    match named {
        Some(Some(_)) => return Some(Effect::OpenProfileOf(entry.name.clone())),
        Some(None) => app.tell(format!("{} has no data_profile. Press {edit} to give it one.", entry.name)),
        None => app.tell(format!("Its data is unknown until the blueprint loads. Press {edit} to mend it.")),
    }
    None
}

fn mark(app: &mut App) {
    let names: Vec<_> = app.selected_scenarios().iter().map(|row| row.entry.name.clone()).collect();
    if names.iter().all(|name| app.marked.contains(name)) {
        names.iter().for_each(|name| _ = app.marked.remove(name));
    } else {
        app.marked.extend(names);
    }
    if app.focus == Pane::Scenarios {
        scroll(app, Action::Down);
    }
}

fn fold(app: &mut App) {
    let Some(name) = app.groups_of_selected().first().map(|name| (*name).to_owned()) else {
        return app.tell("Only a folder, or a blueprint with rows, can be folded.");
    };
    if !app.toggled_groups.remove(&name) {
        app.toggled_groups.insert(name);
    }
}

fn next_environment(app: &mut App) -> Option<Effect> {
    let Setup { environment, environments, .. } = &app.setup;
    if environments.is_empty() && environment.is_none() {
        app.tell("There is only one environment. A file such as .env.uat in the workspace adds another.");
        return None;
    }
    let after = environments.iter().position(|name| Some(name) == environment.as_ref()).map_or(0, |at| at + 1);
    Some(Effect::Send(Command::SetEnvironment(environments.get(after).cloned())))
}

fn next_paused(app: &mut App) {
    let paused = app.paused();
    let after = paused.iter().position(|name| Some(*name) == app.selected.as_deref()).map_or(0, |at| at + 1);
    let Some(name) = paused.get(after).or(paused.first()).map(|name| name.to_string()) else {
        return app.tell("No scenario needs you.");
    };
    app.select(Some(name));
    app.focus = Pane::Scenarios;
    if !app.listed().any(|row| app.is_selected(&row)) {
        app.filters[Pane::Scenarios as usize].clear();
    }
}
