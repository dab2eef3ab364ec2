//! The example sandbox, against a real API server.

use rustix::process::Signal;

use super::cluster::Cluster;
use super::fixtures::using;
use super::office::{Office, SAVE, WAIT_AT_DOOR};
use super::{endings, text};
use crate::support::run::Run;
use crate::support::wait_until;

#[test]
#[ignore = "needs a Kubernetes control plane: selftest/run --all"]
fn the_example_sandbox_is_cleaned_after_a_kill_recovers_its_workload_and_spares_its_neighbours() {
    let ((office, workspace), cluster) = (Office::with_workspace(), Cluster::start());
    for file in ["kubernetes.yaml", "kubernetes/sandbox.sh", "kubernetes/sandbox.yaml"] {
        let example = format!("{}/blueprints-example/fixtures/{file}", env!("CARGO_MANIFEST_DIR"));
        workspace.write(&format!("fixtures/{file}"), std::fs::read(example).unwrap());
    }
    let note = "action: fill, label: Note, value: \"{{sandbox_namespace}}\"";
    workspace.blueprint("a", &using("kubernetes", &[note, SAVE, WAIT_AT_DOOR]));
    let with_a_node_until = |what: &str, holds: &dyn Fn() -> bool| {
        wait_until(what, || {
            cluster.mark_pods_ready();
            assert_eq!(endings(&workspace), [""; 0], "{:#?}", workspace.events("fixture"));
            holds()
        });
    };
    let uid = |namespace: &str| {
        cluster.kubectl(&format!("get namespace {namespace} --ignore-not-found -o jsonpath={{.metadata.uid}}"))
    };

    let mut killed = Run::of(cluster.admit(&mut workspace.command(&["run"])));
    with_a_node_until("the scenario is under way", &|| office.books().saved.len() == 1);
    killed.signal(Signal::KILL);
    killed.ended();
    let scope = office.books().saved[0].clone();
    let held = cluster.kubectl(&format!("get pvc,deployment,networkpolicy -n {scope} -o name"));
    assert_eq!(held.lines().count(), 3, "{held}");
    // It has a name that starts the same, and even the label.
    let neighbour = format!("{scope}-next-door");
    cluster.kubectl(&format!("create namespace {neighbour}"));
    cluster.kubectl(&format!("label namespace {neighbour} clockwork-scope={scope}"));
    let (leftover, neighbours) = (uid(&scope), uid(&neighbour));

    let run = Run::in_scratch(cluster.admit(&mut workspace.command(&["run"])), killed.scratch.clone());
    with_a_node_until("the next run is under way", &|| office.books().saved.len() == 2);
    assert_ne!(uid(&scope), leftover);
    cluster.kubectl(&format!("delete deployment application -n {scope}"));
    let recovered = |event: &serde_json::Value| text(&event["entry"]) == "recover" && event["status"] == "passed";
    with_a_node_until("the workload is back", &|| workspace.events("fixture").iter().any(recovered));
    office.open_door();

    run.finish().exits(0);
    assert_eq!((uid(&scope), uid(&neighbour)), (String::new(), neighbours));

    // A namespace of the scope's name that provision did not make is not ours to delete.
    cluster.kubectl(&format!("create namespace {scope}"));
    Run::of(cluster.admit(&mut workspace.command(&["run"]))).finish().exits(1).says("still exists");
    assert_eq!((endings(&workspace), uid(&scope).is_empty()), (vec!["a dirty_start".to_owned()], false));
}
