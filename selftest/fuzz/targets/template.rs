//! Any text is expanded or refused, and an escaped text means itself.
#![no_main]

use clockwork_tui::testing::syntax::{Variables, escape};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut variables = Variables::new(None, "scope");
    variables.expand(text).ok();
    assert_eq!(variables.expand(&escape(text)).as_deref(), Ok(text));
});
