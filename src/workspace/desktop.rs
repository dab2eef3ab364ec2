//! The person's own desktop: whether there is one, and showing a page on it.

use std::io;

pub(crate) fn has_display() -> bool {
    let is_set = |key| std::env::var_os(key).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Opens an address or a file in the person's usual browser.
pub(crate) fn open(page: &str) -> io::Result<()> {
    // With no display a text browser would be started, in the terminal that we are using.
    if !has_display() && std::env::var_os("BROWSER").is_none() {
        return Err(io::Error::other("there is no display"));
    }
    webbrowser::open(page)
}
