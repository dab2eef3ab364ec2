//! A Kubernetes control plane on loopback, as plain processes. It has no node, so no pod can run.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command};

use serde_json::json;

use crate::support::{finish, wait_until};

pub struct Cluster {
    programs: PathBuf,
    folder: tempfile::TempDir,
    processes: Vec<Child>,
}

impl Cluster {
    pub fn start() -> Self {
        let cache = std::env::var_os("XDG_CACHE_HOME")
            .map_or_else(|| std::env::home_dir().unwrap().join(".cache"), PathBuf::from);
        let programs = cache.join("clockwork-selftest/kubernetes/bin");
        let mut cluster = Self { programs, folder: tempfile::tempdir().unwrap(), processes: Vec::new() };
        let listeners = [(); 3].map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap());
        let [store, peers, api] = listeners.map(|listener| listener.local_addr().unwrap().port());
        cluster.write_credentials(api);

        let (store, peers) = (format!("http://127.0.0.1:{store}"), format!("http://127.0.0.1:{peers}"));
        cluster.spawn(
            "etcd",
            &format!(
                "--data-dir=etcd --unsafe-no-fsync --listen-client-urls={store} --advertise-client-urls={store} \
             --listen-peer-urls={peers} --initial-advertise-peer-urls={peers} --initial-cluster=default={peers}"
            ),
        );
        cluster.spawn(
            "kube-apiserver",
            &format!(
                "--etcd-servers={store} --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port={api} \
             --endpoint-reconciler-type=none --cert-dir=. --token-auth-file=tokens.csv --authorization-mode=RBAC \
             --service-account-issuer=https://localhost --service-account-key-file=accounts.key \
             --service-account-signing-key-file=accounts.key --service-cluster-ip-range=10.0.0.0/24"
            ),
        );
        wait_until("the API server is ready", || finish(&mut cluster.command("get --raw /readyz")).code == Some(0));
        cluster.spawn(
            "kube-controller-manager",
            "--kubeconfig=config --secure-port=0 --leader-elect=false \
             --controllers=namespace,deployment,replicaset,serviceaccount,pvc-protection,garbagecollector",
        );
        cluster
    }

    /// Lets `command`, and what it starts, find this cluster's `kubectl` and no other cluster.
    pub fn admit<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let path = format!("{}:{}", self.programs.display(), std::env::var("PATH").unwrap());
        let own = |name| self.folder.path().join(name);
        command.env("PATH", path).env("KUBECONFIG", own("config")).env("KUBECACHEDIR", own("cache"));
        command.env_remove("SANDBOX_CONTEXT").env_remove("SANDBOX_DOMAIN")
    }

    pub fn kubectl(&self, arguments: &str) -> String {
        finish(&mut self.command(arguments)).exits(0).stdout
    }

    /// What a node would report, if there were one.
    pub fn mark_pods_ready(&self) {
        let ready = json!({ "status": { "phase": "Running", "conditions": [{ "type": "Ready", "status": "True" }] } });
        for pod in self.kubectl("get pods --all-namespaces --no-headers --field-selector status.phase=Pending").lines()
        {
            let [namespace, name, ..] = pod.split_whitespace().collect::<Vec<_>>()[..] else { continue };
            // It may have been deleted meanwhile.
            finish(&mut self.command(&format!("patch pod {name} -n {namespace} --subresource status --patch {ready}")));
        }
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.programs.join("kubectl"));
        self.admit(&mut command).args(arguments.split_whitespace());
        command
    }

    fn write_credentials(&self, port: u16) {
        let (token, folder) = (format!("{:032x}", fastrand::u128(..)), self.folder.path());
        let name = "clockwork-sandbox";
        let server = json!({ "server": format!("https://127.0.0.1:{port}"), "certificate-authority": "apiserver.crt" });
        let config = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": name,
            "clusters": [{ "name": name, "cluster": server }],
            "users": [{ "name": name, "user": { "token": token } }],
            "contexts": [{ "name": name, "context": { "cluster": name, "user": name } }],
        });
        std::fs::write(folder.join("config"), config.to_string()).unwrap();
        std::fs::write(folder.join("tokens.csv"), format!("{token},tester,1,system:masters\n")).unwrap();
        finish(Command::new("openssl").args(["genrsa", "-out", "accounts.key", "2048"]).current_dir(folder)).exits(0);
    }

    fn spawn(&mut self, program: &str, arguments: &str) {
        let log = File::create(self.folder.path().join(program).with_extension("log")).unwrap();
        let mut command = Command::new(self.programs.join(program));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path()).stderr(log);
        self.processes.push(command.spawn().expect("selftest/install/kubernetes installs it"));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}
