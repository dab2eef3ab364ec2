//! The example workspace, carried inside the binary.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};

// Folder by folder, so that the reports of a run in the source tree are never built in.
static BLUEPRINTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/blueprints-example/blueprints");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/blueprints-example/data");
static FRAGMENTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/blueprints-example/fragments");
const UAT_SETTINGS: &str = include_str!("../../blueprints-example/.env.uat");
const SETTINGS: &str = include_str!("../../blueprints-example/.env");

/// Whether a copy of the examples is true to the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Current,
    /// As if the application had renamed a button: see [`STALE_LABEL`].
    OneStale,
}

/// A `click` whose label the application does not have.
#[derive(Clone, Copy, Debug)]
pub struct StaleLabel {
    /// The fragment that has the step, from the workspace's folder.
    pub file: &'static str,
    pub stale: &'static str,
    pub current: &'static str,
}

pub const STALE_LABEL: StaleLabel = StaleLabel {
    file: "fragments/submit_requisition.yaml",
    stale: "Send for Approval",
    current: "Submit for Approval",
};

/// Writes the example workspace into `root`, pointed at the practice application at `base_url`.
pub fn unpack_examples(root: &Path, base_url: &str, labels: Labels) -> io::Result<()> {
    for (name, folder) in [("blueprints", &BLUEPRINTS), ("data", &DATA), ("fragments", &FRAGMENTS)] {
        fs::create_dir_all(root.join(name))?;
        folder.extract(root.join(name))?;
    }
    fs::write(root.join(".env.uat"), UAT_SETTINGS)?;
    if labels == Labels::OneStale {
        let path = root.join(STALE_LABEL.file);
        fs::write(&path, fs::read_to_string(&path)?.replace(STALE_LABEL.current, STALE_LABEL.stale))?;
    }
    let point = |line: &str| match line.split_once('=') {
        Some((key @ "ORACLE_BASE_URL", _)) => format!("{key}={base_url}\n"),
        _ => format!("{line}\n"),
    };
    fs::write(root.join(".env"), SETTINGS.lines().map(point).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stale_copy_differs_by_one_label_and_points_at_the_given_address() {
        let [current, stale] = [Labels::Current, Labels::OneStale].map(|labels| {
            let root = tempfile::tempdir().unwrap();
            unpack_examples(root.path(), "http://127.0.0.1:9/", labels).unwrap();
            assert!(
                fs::read_to_string(root.path().join(".env"))
                    .unwrap()
                    .contains("\nORACLE_BASE_URL=http://127.0.0.1:9/\n")
            );
            fs::read_to_string(root.path().join(STALE_LABEL.file)).unwrap()
        });
        let changed: Vec<_> = stale.lines().zip(current.lines()).filter(|(stale, current)| stale != current).collect();
        assert_eq!(changed, [(r#"    label: "Send for Approval""#, r#"    label: "Submit for Approval""#)]);
    }
}
