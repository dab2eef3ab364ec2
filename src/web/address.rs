//! Sets the address of the test environment, so that a newcomer need not find and edit `.env`.

use std::io::ErrorKind;

use url::Url;

use crate::reason::Reason;
use crate::supervisor::Files;
use crate::workspace::text::{self, MEGABYTE, Text, TextError};
use crate::workspace::{env_file, without_window_state};

const KEY: &str = "ORACLE_BASE_URL";

/// An address that the production guard refuses is not saved.
pub(crate) fn save(typed: &str, files: &Files) -> Result<(), Reason> {
    let address = parse(typed.trim()).ok_or(
        "Not saved: that is not a web address. Open your test environment in a browser, and copy its address bar.",
    )?;
    if address.password().is_some() {
        return Err("Not saved: the address has a password in it. Leave that out, and sign in when a run asks.".into());
    }
    files.reload().settings.guard.check(&address).map_err(|refusal| format!("Not saved: {refusal}"))?;
    set(KEY, address.as_str(), files).map_err(|why| format!("Not saved: {why}").into())
}

/// Changes one line of `.env`, or of the chosen environment's file.
pub(crate) fn set(key: &str, value: &str, files: &Files) -> Result<(), Reason> {
    if files.is_overridden(key) {
        return Err(format!("{key} is set in the environment that Clockwork was started from. Change it there.").into());
    }
    let path = files.workspace.env_file_of(files.now().settings.environment.as_deref());
    let written = match text::read(&path, MEGABYTE) {
        Ok(Text { content, encoding }) => {
            text::replace(&path, &Text { content: env_file::with_value(&content, key, value), encoding })
        }
        Err(TextError::Unreadable(cause)) if cause.kind() == ErrorKind::NotFound => {
            text::create(&path, env_file::with_value("", key, value))
        }
        Err(why) => return Err(format!(".env {why}").into()),
    };
    files.reload();
    written.map_err(|why| format!(".env cannot be written: {why}").into())
}

/// A browser's address bar often leaves `https://` out.
fn parse(typed: &str) -> Option<Url> {
    let whole = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    Url::parse(&whole).ok().filter(|_| !typed.contains(char::is_whitespace)).map(without_window_state)
}
