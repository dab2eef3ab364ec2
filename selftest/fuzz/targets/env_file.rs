//! Any bytes are read as settings or refused, and a value is never more than its file held.
#![no_main]

use clockwork_tui::testing::workspace::{env_file, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes) else { return };
    for value in env_file::parse(&text.content).into_iter().filter_map(|entry| entry.value.ok()) {
        assert!(text.content.contains(&value), "{value:?} is not as it was written");
    }
});
