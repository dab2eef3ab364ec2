//! A Grid's front door with TLS and a key, under an authority that only the test's own runs trust.

use std::path::PathBuf;
use std::process::Command;

use super::grid::Server;
use crate::support::{finish, wait_until};

pub struct TlsFront {
    _server: Server,
    folder: tempfile::TempDir,
    port: String,
}

impl TlsFront {
    pub fn before(grid_port: u16, credentials: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let certify = |name: &str, more: &str| {
            let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
            let arguments =
                format!("req -x509 -days 2 {key} -subj /CN={name} -keyout {name}.key -out {name}.crt {more}");
            finish(Command::new("openssl").args(arguments.split_whitespace()).current_dir(&folder)).exits(0);
        };
        certify("authority", "");
        let leaf = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
        certify("front", &format!("-CA authority.crt -CAkey authority.key {leaf}"));
        let mut node = Command::new("node");
        node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/selftest/remote/tls_front.js"));
        let server = Server::start(node.args([&grid_port.to_string(), credentials]).current_dir(&folder));
        let port = || std::fs::read_to_string(folder.path().join("port")).unwrap_or_default();
        wait_until("the front listens", || port().ends_with('\n'));
        Self { _server: server, port: port().trim().to_owned(), folder }
    }

    pub fn url(&self, credentials: &str) -> String {
        format!("https://{credentials}@127.0.0.1:{}/wd/hub", self.port)
    }

    /// For `SSL_CERT_FILE`.
    pub fn authority(&self) -> PathBuf {
        self.folder.path().join("authority.crt")
    }
}
