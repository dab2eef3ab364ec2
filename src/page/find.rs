//! Looks for a label in every frame, and waits until it is there and can be used.

use std::time::{Duration, Instant};

use super::bridge::{self, Aim, Obstacle, unless_gone};
use super::keep_looking;
use super::tables::Chosen;
use super::tooltips::Tooltips;
use super::{Aimed, Cause, Control, Moment, Page, Query, Stop, WaitTimer, Want, require_test_site};
use crate::browser::Fault;
use crate::journal::{FailureKind, Outline};
use crate::workspace::{Ambiguity, LabelMatch};

const BETWEEN_SCROLLS: Duration = Duration::from_secs(5);
/// Most things that cover a control go away by themselves in this time.
const LONGEST_COVER: Duration = Duration::from_secs(1);
/// A control that is only late has mostly come by then.
const BEFORE_TOOLTIPS: Duration = Duration::from_secs(1);
const MOST_PAGES_OF_ROWS: usize = 2000;

/// One query, and what has been tried for it beyond a plain look.
pub struct Search {
    pub query: Query,
    /// Whether a match in part was asked for by the setting and not by the step.
    pub(super) is_lenient: bool,
    pub(super) has_adopted_roots: bool,
    has_hovered: bool,
    tooltips_read: Tooltips,
    has_moved_away: bool,
    scrolled_at: Option<Instant>,
    /// How many rivals the last look found or, for an index, how many matches.
    pub(super) count: usize,
    pub found_ahead: Option<FoundAhead>,
    /// Where the control that was last found is on the picture of the step before, if the page is still as it was then.
    pub pictured_at: Option<Outline>,
    /// The step that its handles belong to.
    pub(super) step: u32,
    /// The matches that the index counts were moving at the last look.
    pub(super) is_rearranging: bool,
    /// Why the hints that read a whole table chose no row at the last look.
    pub(super) no_row: Option<String>,
    /// The most rows that such a look has read.
    rows_read: Option<usize>,
    /// The row that was chosen is coming to rest, and reading the table again would set it moving.
    keeps_row: bool,
}

/// A look-up that was made while the step before was being photographed.
pub struct FoundAhead {
    query: Query,
    control: Control,
    outline: Option<Outline>,
}

impl Page {
    /// Only reads, so the picture is not disturbed. It gives nothing unless the case is plain.
    pub async fn find_ahead(&self, query: Query) -> Option<FoundAhead> {
        let is_plain = self.window().ok()?.children().is_empty() && self.is_quiet() && query.choice.is_none();
        if !is_plain || self.is_sign_in_page(Moment::BeforeStep).await.ok()? {
            return None;
        }
        let mut search = self.search(query);
        search.step += 1;
        let control = self.look(&mut search).await.ok()??;
        let outline = if self.settings.screenshot_every_step { control.outline(false).await } else { None };
        (search.count == 1 && !control.found.is_ambiguous).then_some(FoundAhead {
            query: search.query,
            control,
            outline,
        })
    }

    /// The control that was found ahead for this search, if the page has not changed since.
    async fn as_found_ahead(&self, search: &mut Search) -> Option<Control> {
        search.pictured_at = None;
        let FoundAhead { control, outline, .. } =
            search.found_ahead.take().filter(|found_ahead| found_ahead.query == search.query)?;
        let control = self.is_as_found(&control).await.then_some(control)?;
        (search.count, search.pictured_at) = (1, outline);
        Some(control)
    }

    /// Whether the control's document has stayed as it was when the control was found.
    pub async fn is_as_found(&self, control: &Control) -> bool {
        let is_same = bridge::is_at_rest_as(&control.found.stamp, Cause::Action.longest_timer_ms());
        is_same.in_frame(&control.frame).await.unwrap_or(false) && self.is_quiet() && self.require_reached().is_ok()
    }

    pub fn search(&self, query: Query) -> Search {
        let is_lenient = !query.partial && self.settings.label_match == LabelMatch::Partial;
        let query = Query { partial: query.partial || is_lenient, ..query };
        Search {
            query,
            is_lenient,
            has_adopted_roots: false,
            has_hovered: false,
            tooltips_read: Tooltips::None,
            has_moved_away: false,
            scrolled_at: None,
            count: 0,
            found_ahead: None,
            pictured_at: None,
            is_rearranging: false,
            no_row: None,
            rows_read: None,
            keeps_row: false,
            step: self.memory().step,
        }
    }

    /// A look, and after a miss what a person would try: scrolling a table, and pointing at the row.
    pub async fn look_hard(&self, search: &mut Search, timer: &mut WaitTimer) -> Result<Option<Control>, Stop> {
        keep_looking!(self, *timer, settling Cause::Action, |is_last| {
            match self.look_everywhere(search, timer).await {
                Err(Miss::Changed) if is_last => return Err(Fault::Gone.into()),
                Err(Miss::Unsure(stop)) if is_last => return Err(stop),
                Err(Miss::Changed) => {
                    self.settle(timer, Cause::Action).await?;
                    continue;
                }
                Err(Miss::Unsure(_)) => {}
                Err(Miss::Stopped(stop)) => return Err(stop),
                Ok(Some(control)) => return self.unless_on_production(control).await.map(Some),
                Ok(None) => return Ok(None),
            }
        })
    }

    /// A control of a sign-in page is no reason to give up: a person may yet sign in.
    async fn unless_on_production(&self, control: Control) -> Result<Control, Stop> {
        let Err(refusal) = require_test_site(&control.frame) else { return Ok(control) };
        self.require_signed_in(Moment::AfterMiss).await.and(Err(refusal))
    }

    async fn look_everywhere(&self, search: &mut Search, timer: &mut WaitTimer) -> Result<Option<Control>, Miss> {
        if !Box::pin(self.bring_up_chosen_row(search, timer)).await? {
            return Ok(None);
        }
        let mut found = self.look(search).await?;
        if found.is_none() && !search.has_adopted_roots {
            let began = Instant::now();
            self.adopt_closed_roots().await?;
            search.has_adopted_roots = true;
            timer.exclude(began.elapsed());
            found = self.look(search).await?;
        }
        if found.is_some() || !search.query.names_a_row() {
            return Ok(found);
        }
        let mut row = self.take_row(&search.query).await?;
        if row.is_none()
            && search.query.choice.is_none()
            && search.scrolled_at.is_none_or(|at| at.elapsed() > BETWEEN_SCROLLS)
        {
            // Later rounds count, or a table that takes long to scroll would be scrolled for ever.
            let (began, is_first) = (Instant::now(), search.scrolled_at.is_none());
            row = self.scroll_to_row(&search.query).await?;
            search.scrolled_at = Some(Instant::now());
            timer.exclude(if is_first { began.elapsed() } else { Duration::ZERO });
            if row.is_some() {
                search.scrolled_at = None;
                if let found @ Some(_) = self.look(search).await? {
                    return Ok(found);
                }
            }
        }
        let may_hover = matches!(search.query.want, Want::Press | Want::Toggle | Want::File) && !search.has_hovered;
        if let Some(row) = row.filter(|row| may_hover && require_test_site(&row.frame).is_ok())
            && let Aim::At(aimed) = row.aim(false).await?
        {
            search.has_hovered = true;
            aimed.hover().await?;
        }
        Ok(None)
    }

    /// False if the hints choose no row. Whether they choose just one is known only when all rows have been read.
    async fn bring_up_chosen_row(&self, search: &mut Search, timer: &mut WaitTimer) -> Result<bool, Miss> {
        let keeps_row = std::mem::take(&mut search.keeps_row);
        let Some(choice) = search.query.choice.as_ref().filter(|_| !keeps_row) else { return Ok(true) };
        let began = Instant::now();
        let (chosen, count) = self.choose_row(&search.query, choice).await?;
        // The timeout rests while new rows come.
        if Some(count) > search.rows_read {
            search.rows_read = Some(count);
            timer.exclude(began.elapsed());
        }
        search.no_row = match chosen {
            Chosen::One => None,
            Chosen::None(why) => Some(why),
            Chosen::Unsure(stop) => return Err(Miss::Unsure(stop)),
        };
        if search.no_row.is_some() {
            search.count = 0;
            if !std::mem::replace(&mut search.has_adopted_roots, true) {
                self.adopt_closed_roots().await?;
                return Box::pin(self.bring_up_chosen_row(search, timer)).await;
            }
        }
        Ok(search.no_row.is_none())
    }

    pub(super) async fn take_row(&self, query: &Query) -> Result<Option<Control>, Fault> {
        let seen = Box::pin(self.see(query)).await?;
        let row = seen
            .window
            .asked(query)
            .find_map(|(document, screen, query)| Some((document, screen.start_of_row(&query)?)));
        let Some((document, part)) = row else { return Ok(None) };
        self.take(&seen.frames[document], &seen.window.documents[document].screen, part).await
    }

    async fn scroll_to_row(&self, query: &Query) -> Result<Option<Control>, Miss> {
        for page in 0..MOST_PAGES_OF_ROWS {
            let mut has_moved = false;
            let seen = Box::pin(self.see(query)).await?;
            let lists: Vec<_> =
                seen.window.asked(query).map(|(_, screen, query)| screen.lists_to_scroll(&query)).collect();
            for (shown, records) in seen.frames.iter().zip(lists) {
                has_moved |= bridge::scroll_rows(records, page == 0).in_frame(&shown.frame).await?;
            }
            if has_moved {
                self.context.action_begins();
                self.settle(&mut WaitTimer::new(&self.settings, None), Cause::Action).await?;
                if let row @ Some(_) = self.take_row(query).await? {
                    return Ok(row);
                }
            } else if page > 0 {
                break;
            }
        }
        Ok(None)
    }

    /// Waits for the control to be there.
    pub async fn find(&self, search: &mut Search, timer: &mut WaitTimer) -> Result<Control, Stop> {
        if let Some(control) = self.as_found_ahead(search).await.filter(|it| require_test_site(&it.frame).is_ok()) {
            return Ok(control);
        }
        keep_looking!(self, timer, |is_last| {
            self.ready(timer).await?;
            if let Some(control) = self.look_hard(search, timer).await? {
                if search.is_rearranging && !is_last {
                    self.next_change().await;
                    continue;
                }
                return self.unless_ambiguous(control, search).await;
            }
            self.require_signed_in(Moment::AfterMiss).await?;
            let may_be_icon = matches!(search.query.want, Want::Press | Want::Key | Want::Any) && search.count == 0;
            let tooltips = match timer.waited() {
                _ if is_last => Tooltips::All,
                waited if waited > BEFORE_TOOLTIPS => Tooltips::OfUnnamed,
                _ => Tooltips::None,
            };
            if may_be_icon && tooltips > search.tooltips_read {
                let began = Instant::now();
                let are_named = search.tooltips_read == Tooltips::OfUnnamed;
                search.tooltips_read = if are_named { Tooltips::All } else { Tooltips::OfUnnamed };
                Box::pin(self.read_tooltips(&search.query, are_named)).await?;
                timer.exclude(began.elapsed());
                continue;
            }
            if is_last {
                return Err(self.missing(search, timer).await);
            }
        })
    }

    pub async fn unless_ambiguous(&self, control: Control, search: &Search) -> Result<Control, Stop> {
        if !control.found.is_ambiguous
            || (self.settings.ambiguity == Ambiguity::First && search.query.want != Want::Row)
        {
            return Ok(control);
        }
        let Search { query, count, .. } = search;
        let message = match query.index {
            None if query.want == Want::Row => {
                format!("{count} rows have {}.\nAdd to the row hint until it fits only one.", query.row_in_words())
            }
            None => format!("{query} matches {count} controls.\nSay which one with a section, row or index hint."),
            Some(index) => format!(
                "{query} matches {count} controls, and index {index} could mean more than one of them.\nSay which one with a section or row hint."
            ),
        };
        let stop = Stop { is_ambiguous: true, ..Stop::repairable(FailureKind::NotActionable, message) };
        Err(self.with_labels(stop, query).await)
    }

    /// Waits for the control to be there, enabled, still and uncovered.
    pub async fn find_usable(&self, search: &mut Search, timer: &mut WaitTimer) -> Result<(Control, Aimed), Stop> {
        keep_looking!(self, timer, |is_last| {
            let control = self.find(search, timer).await?;
            let want = search.query.want;
            let obstacle = if want == Want::Fill && control.is_read_only && !control.is_list() {
                Obstacle::ReadOnly
            } else {
                match unless_gone(control.aim(want != Want::Any).await)? {
                    Some(Aim::At(aimed)) => return Ok((control, aimed)),
                    Some(Aim::Blocked(obstacle)) => obstacle,
                    None => Obstacle::Gone,
                }
            };
            search.keeps_row = matches!(obstacle, Obstacle::Moving);
            // A menu that opens under the pointer stays over the page for as long as the pointer rests on it.
            if matches!(obstacle, Obstacle::Covered { .. })
                && timer.waited() > LONGEST_COVER
                && !std::mem::replace(&mut search.has_moved_away, true)
            {
                self.move_pointer_away().await?;
            }
            if is_last {
                return Err(self.unusable(&search.query, &obstacle, timer).await);
            }
        })
    }

    /// The application is at rest, and is one that a step may use.
    pub async fn ready(&self, timer: &mut WaitTimer) -> Result<(), Stop> {
        self.settle(timer, Cause::Action).await?;
        self.require_reached()?;
        self.require_signed_in(Moment::BeforeStep).await
    }
}

enum Miss {
    /// A document went during the look, which proves nothing.
    Changed,
    Stopped(Stop),
    /// The row hints choose several rows, or the table cannot be read. That may pass.
    Unsure(Stop),
}

impl From<Fault> for Miss {
    fn from(fault: Fault) -> Self {
        if fault == Fault::Gone { Self::Changed } else { Self::Stopped(fault.into()) }
    }
}

impl From<Stop> for Miss {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
