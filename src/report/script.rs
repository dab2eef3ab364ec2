//! The one script of a document.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

pub(crate) struct Script {
    pub source: String,
    /// For the document's policy, which lets no other script run.
    pub sha256: String,
}

impl Script {
    pub(crate) fn of(parts: &[&str]) -> Self {
        // A browser takes the digest after it has made line ends alike.
        let source = parts.join("\n").replace("\r\n", "\n");
        Self { sha256: BASE64_STANDARD.encode(Sha256::digest(&source)), source }
    }
}
