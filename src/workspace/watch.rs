//! Notices that a workspace's files have changed. It looks rather than listens, which works on shared drives too.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use super::Workspace;

const SHORTEST_REST: Duration = Duration::from_secs(1);
/// Resting this many times longer than a look took keeps a large workspace to a small part of a core.
const REST_PER_LOOK: u32 = 300;
const LONGEST_REST: Duration = Duration::from_secs(5);

impl Workspace {
    /// Calls `changed` on a thread of its own, at once and then after each change, for as long as `wanted` holds.
    pub fn watch(&self, wanted: impl Fn() -> bool + Send + 'static, changed: impl Fn() + Send + 'static) {
        let workspace = self.clone();
        std::thread::spawn(move || {
            let mut seen = None;
            while wanted() {
                let began = Instant::now();
                let now = Some(fingerprint(&workspace));
                let rest = (began.elapsed() * REST_PER_LOOK).clamp(SHORTEST_REST, LONGEST_REST);
                if std::mem::replace(&mut seen, now) != now {
                    changed();
                }
                std::thread::sleep(rest);
            }
        });
    }
}

fn fingerprint(workspace: &Workspace) -> u64 {
    let folders = workspace.folders_of_tests();
    let files = folders.iter().flat_map(std::fs::read_dir).flatten().flatten().map(|file| file.path());
    let of_file = |path: std::path::PathBuf| {
        let mut hasher = DefaultHasher::new();
        (path.metadata().ok().map(|about| (about.len(), about.modified().ok())), path).hash(&mut hasher);
        hasher.finish()
    };
    let overlays = workspace.environments().into_iter().map(|name| workspace.env_file_of(Some(&name)));
    files.chain(overlays).chain([workspace.env_file()]).map(of_file).fold(0, u64::wrapping_add)
}
