//! `auth`: the person signs in once, and the session is saved for hidden runs.

use super::visit::in_a_window;
use super::{CannotStart, Exit, Global};
use crate::supervisor::saved_session;
use crate::workspace::SessionMode;

pub async fn run(global: &Global) -> Result<Exit, CannotStart> {
    let (workspace, settings) = global.open()?;
    let signed_in = in_a_window(&workspace, &settings, None, async |page| {
        eprintln!("Sign in, in the window that has opened. It closes by itself once the application shows.");
        page.until_signed_in().await?;
        page.session().await
    });
    let session = match signed_in.await? {
        Some(Ok(session)) => session,
        Some(Err(why)) => {
            eprintln!("The sign-in was not finished ({why}), so no session was saved.");
            return Ok(Exit::Failed);
        }
        None => return Ok(Exit::Interrupted),
    };
    let shown = workspace.shown(&settings.storage_state);
    saved_session::write(&settings.storage_state, &session)
        .map_err(|error| format!("{shown} cannot be written: {error}"))?;
    println!("Saved the session in {shown}. It is as good as a password: keep it out of version control.");
    if settings.session != SessionMode::Saved {
        println!("Set SESSION=saved in .env for runs to use it.");
    }
    Ok(Exit::Passed)
}
