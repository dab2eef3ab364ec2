//! What can be known before any browser starts.

use crate::browser::discovery;
use crate::oracle::Oracle;
use crate::workspace::{Settings, Workspace};

/// Says which browser a run would use, or why no run can start.
pub(crate) fn ready_to_run(workspace: &Workspace, settings: &Settings) -> Result<String, String> {
    settings.guarded_base_url().map_err(|error| error.to_string())?;
    Oracle::load(workspace.root()).map_err(|error| error.to_string())?;
    browser_in_words(settings)
}

/// A remote one is named by its origin alone, because the rest of its address may hold a key.
pub(crate) fn browser_in_words(settings: &Settings) -> Result<String, String> {
    Ok(match (&settings.selenium_remote_url, &settings.browser_ws_endpoint) {
        (Some(grid), _) => format!("from the Selenium Grid at {}", grid.origin().ascii_serialization()),
        (None, Some(endpoint)) => format!("the one at {}", endpoint.origin().ascii_serialization()),
        (None, None) => discovery::find(settings)
            .map(|found| format!("{} ({}), {}", found.name, found.path.display(), found.why))?,
    })
}
