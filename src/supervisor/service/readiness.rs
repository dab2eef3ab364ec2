//! What can be known before any browser starts.

use crate::browser::{BrowserError, discovery};
use crate::oracle::{Oracle, OracleError};
use crate::workspace::{Settings, SettingsError, Workspace};

/// Why no run can start.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotReady {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Oracle(#[from] OracleError),
    #[error(transparent)]
    Browser(#[from] BrowserError),
}

/// Says which browser a run would use.
pub(crate) fn ready_to_run(workspace: &Workspace, settings: &Settings) -> Result<String, NotReady> {
    settings.guarded_base_url()?;
    Oracle::load(workspace.root())?;
    Ok(browser_in_words(settings)?)
}

/// A remote one is named by its origin alone, because the rest of its address may hold a key.
pub(crate) fn browser_in_words(settings: &Settings) -> Result<String, BrowserError> {
    Ok(match (&settings.selenium_remote_url, &settings.browser_ws_endpoint) {
        (Some(grid), _) => format!("from the Selenium Grid at {}", grid.origin().ascii_serialization()),
        (None, Some(endpoint)) => format!("the one at {}", endpoint.origin().ascii_serialization()),
        (None, None) => discovery::find(settings)
            .map(|found| format!("{} ({}), {}", found.name, found.path.display(), found.why))?,
    })
}
