//! Writes the bridge's types in TypeScript.

use heck::ToLowerCamelCase;
use ts_rs::{Config, TS};

pub(crate) fn name_of<T: TS + ?Sized>() -> String {
    T::name(&Config::new().with_large_int("number"))
}

pub(crate) fn declaration<T: TS>() -> String {
    format!("export {}\n", T::decl(&Config::new().with_large_int("number")))
}

macro_rules! types {
    ($($type:ty),*) => { [$($crate::page::bridge::declarations::declaration::<$type>()),*].concat() };
}
pub(crate) use types;

pub(crate) fn signature(name: &str, arguments: &[(&str, String)], answer: String) -> String {
    let arguments: Vec<_> = arguments.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
    let answer = if answer == "null" { "void".to_owned() } else { answer };
    format!("  {}: ({}) => {answer} | Promise<{answer}>;\n", name.to_lower_camel_case(), arguments.join(", "))
}

/// A stale file is rewritten, and fails the test once.
pub(crate) fn require_file(name: &str, declarations: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/page/engine").join(name);
    let wanted = format!("// Written by `cargo test --lib declarations`. Do not edit.\n{declarations}");
    if std::fs::read_to_string(&path).unwrap_or_default() != wanted {
        std::fs::write(&path, wanted).unwrap();
        panic!("{name} was stale and has been rewritten: commit it");
    }
}
