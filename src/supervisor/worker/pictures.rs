//! A step's pictures: the page after it, and the page before it if its control was gone afterwards.

use std::time::{Duration, Instant};

use super::window::ScenarioWindow;
use crate::browser::Picture;
use crate::journal::{self, FailureKind, Status, StepRecord};
use crate::keywords::Before;
use crate::supervisor::shared::outbox::Pictures;
use crate::supervisor::shared::records::{self, milliseconds};

/// A scenario that is told to stop may be on a page that no longer answers.
const LAST_PICTURE_PATIENCE: Duration = Duration::from_secs(3);

/// The picture after a step, and its place in the reports folder.
pub(crate) struct Taken {
    pub path: String,
    pub picture: Picture,
}

pub(crate) async fn take(
    window: &ScenarioWindow<'_>,
    record: &mut StepRecord,
    before: Before,
    last: Option<Taken>,
) -> Pictures {
    let ScenarioWindow { attempt, page, .. } = window;
    record.browser_box = page.window().ok().and_then(|tab| tab.dialog()).map(|dialog| dialog.message);
    let is_taken_away = record.outline.is_some_and(|outline| outline.before);
    let mut pictures = Pictures::default();
    match before {
        Before::Own(picture) if is_taken_away => {
            record.before_path = Some(journal::before_path(&attempt.folder, record.step_index, &record.keyword));
            pictures.before = Some(picture);
        }
        Before::LastPicture if is_taken_away => record.before_path = last.as_ref().map(|last| last.path.clone()),
        _ => {}
    }

    let failed = record.status == Status::Failed;
    if !(failed || attempt.shared.settings.screenshot_every_step)
        || record.failure_kind == Some(FailureKind::BrowserLost)
    {
        return pictures;
    }
    // The browser takes no picture while its box is open, and answering the box would be a step of its own.
    let from_before_the_box =
        record.browser_box.as_ref().and_then(|_| pictures.before.clone().or(last.map(|last| last.picture)));
    pictures.after = match from_before_the_box {
        Some(picture) => Some(picture),
        None => photograph(window, record).await,
    };
    let path = || journal::screenshot_path(&attempt.folder, record.step_index, &record.keyword, failed);
    record.screenshot_path = pictures.after.is_some().then(path);
    pictures
}

async fn photograph(
    ScenarioWindow { attempt, page, .. }: &ScenarioWindow<'_>,
    record: &mut StepRecord,
) -> Option<Picture> {
    let began = Instant::now();
    let out_of_patience = async {
        attempt.halt().called().await;
        tokio::time::sleep(LAST_PICTURE_PATIENCE).await;
    };
    let taken = tokio::select! {
        taken = page.screenshot() => taken.map_err(|fault| fault.to_string()),
        () = out_of_patience => Err("the page did not answer".to_owned()),
    };
    record.timings.get_or_insert_default().picture_ms = milliseconds(began.elapsed());
    taken.inspect_err(|why| records::add_remark(record, &format!("no picture could be taken: {why}"))).ok()
}
