//! A repair changes what it must, and no other byte.

use std::fs;

use super::ENCODINGS;
use crate::support::TestWorkspace;
use clockwork_tui::testing::blueprint::Blueprint;
use clockwork_tui::testing::blueprint::edit::{self, EditError};
use clockwork_tui::testing::keywords::{Action, Click, Navigate, Step};
use clockwork_tui::testing::syntax::{Target, spelling};
use fastrand::Rng;

const LABELS: [&str; 16] = [
    "Save",
    "Save and Close",
    "Société",
    "保存 🙂",
    "It's",
    "Say \"yes\"",
    "Item #1",
    "#2",
    "Note: one",
    "{{name}}",
    "\\{{x",
    "a, b]",
    "007",
    "null",
    "- x",
    " padded ",
];
const COMMENTS: [&str; 4] = ["", " # why: \"é\" {{", "   #", "  # INFERRED"];

/// A step's text around its label, which is spelt apart.
struct Spelt {
    before: String,
    label: String,
    between: String,
    comment: &'static str,
    after: String,
}

fn spell(random: &mut Rng, label: &str) -> String {
    match random.u8(..3) {
        0 => spelling::plain_or_quoted(label),
        1 => format!("'{}'", label.replace('\'', "''")),
        _ => spelling::quoted(label),
    }
}

/// `@` stands for the label and `%` for the comment on its line.
fn step(random: &mut Rng, indent: &str, in_brackets: bool) -> Spelt {
    let layouts = [
        "- action: click\n  label: @%\n",
        "# à propos\n- label:   @%\n\n  # between\n  action: hover\n",
        "-\n  action: fill\n  label: @%\n  hints:\n    section: 日本 # where\n  value: |\n    one\n    # two\n",
        "-   action: click\n    \"label\":\n      @%\n    hints: { index: 1 }\n",
        "- { action: fill, label: @, value: \"# é\" }%\n",
        "- {label: @,%\n   action: click}\n",
        "- action: navigate\n  path: [Début, @]%\n",
        "- action: navigate\n  path:\n  - @%\n  - End # last\n",
    ];
    let layout = if in_brackets { "  { action: click, label: @ },%\n" } else { random.choice(layouts).unwrap() };
    let layout: String = layout.split_inclusive('\n').map(|line| format!("{indent}{line}")).collect();
    let [before, between, after] = layout.split(['@', '%']).map(String::from).collect::<Vec<_>>().try_into().unwrap();
    let label = random.choice(LABELS).unwrap();
    Spelt { before, label: spell(random, label), between, comment: random.choice(COMMENTS).unwrap(), after }
}

/// A file, and its text before and after the label of the step at `index`, as a repair must leave them.
struct Case {
    source: String,
    index: usize,
    head: String,
    tail: String,
}

fn case(random: &mut Rng) -> Case {
    let (indent, in_brackets) = (random.choice(["", "  ", "    "]).unwrap(), random.u8(..5) == 0);
    let steps: Vec<_> = (0..random.usize(2..6)).map(|_| step(random, indent, in_brackets)).collect();
    let index = random.usize(..steps.len());
    let whole = |it: &Spelt| [&it.before, &it.label, &it.between, it.comment, &it.after].concat();
    let [above, below] =
        [&steps[..index], &steps[index + 1..]].map(|steps| steps.iter().map(whole).collect::<String>());
    let (open, close) = if in_brackets { (" [", " ]\n") } else { ("", "") };
    let foot = random.choice(["", "source: T-1\n", "# fin\n\n"]).unwrap();
    let it = &steps[index];
    let head = format!("# Équipe 🙂\nscenario: a\nsteps:{open}\n{above}{}", it.before);
    let tail = |comment: &str| [&it.between, comment, &it.after, &below, close, foot].concat();
    let kept = if it.comment.contains("INFERRED") { "" } else { it.comment };
    let (ending, is_cut) = (random.choice(["\n", "\r\n"]).unwrap(), random.bool());
    let saved = |text: &str| if is_cut { text.trim_end_matches('\n') } else { text }.replace('\n', ending);
    let source = saved(&[head.as_str(), &it.label, &tail(it.comment)].concat());
    Case { source, index, head: head.replace('\n', ending), tail: saved(&tail(kept)) }
}

fn relabelled(step: &Step, label: &str) -> Step {
    let mut step = step.clone();
    match step.action.target_mut() {
        Some(target) => target.label = label.to_owned(),
        None => step.for_each_text(|text| {
            if LABELS.contains(&text.as_str()) {
                *text = label.to_owned();
            }
        }),
    }
    step
}

fn click(label: &str) -> Step {
    Action::Click(Click { target: Target::new(label), double: false }).into()
}

#[track_caller]
fn assert_reads_as(content: &str, intended: &[Step]) {
    let read = Blueprint::parse(content).unwrap().steps;
    assert!(read.len() == intended.len() && read.iter().zip(intended).all(|(a, b)| a.same_as(b)), "{content}");
}

#[test]
fn a_new_label_changes_its_own_bytes_and_drops_a_stale_mark() {
    let workspace = TestWorkspace::new();
    let path = workspace.path("blueprints/a.yaml");
    for seed in 0..600 {
        let mut random = Rng::with_seed(seed);
        let (Case { source, index, head, tail }, encoding) = (case(&mut random), random.choice(ENCODINGS).unwrap());
        let known = Blueprint::parse(&source).unwrap_or_else(|why| panic!("{why}\n{source}")).steps;
        let mut intended = known.clone();
        while intended == known {
            intended[index] = relabelled(&known[index], random.choice(LABELS).unwrap());
        }
        fs::write(&path, encoding.encode(&source)).unwrap();
        let edited = edit::replace_step(&path, &known, index, &intended[index..=index]);
        let content = edited.unwrap_or_else(|why| panic!("seed {seed}: {why}\n{source}")).content;

        assert_eq!(fs::read(&path).unwrap(), encoding.encode(&content));
        assert_reads_as(&content, &intended);
        let label = content.strip_prefix(&head).and_then(|rest| rest.strip_suffix(&tail));
        let label = label.unwrap_or_else(|| panic!("seed {seed}:\n{source}\nbecame\n{content}"));
        assert!(!label.contains('\n') && !label.contains("INFERRED"), "seed {seed}: {label}");
    }
}

#[test]
fn steps_are_added_replaced_and_commented_out_without_losing_a_comment() {
    for seed in 0..600 {
        let mut random = Rng::with_seed(seed);
        let Case { source, index, .. } = case(&mut random);
        let known = Blueprint::parse(&source).unwrap().steps;
        let (new, own) = (click(random.choice(LABELS).unwrap()), known[index].clone());
        let now = random.choice([vec![], vec![new.clone(), own.clone()], vec![own, new.clone()], vec![new]]).unwrap();
        let edited = edit::replace_in(&source, &known, index, &now);
        let content = edited.unwrap_or_else(|why| panic!("seed {seed}: {why}\n{source}\n{now:?}")).content;

        assert_reads_as(&content, &[&known[..index], &now, &known[index + 1..]].concat());
        assert_eq!(
            content.matches('\r').count() == content.matches('\n').count(),
            source.contains('\r'),
            "{content:?}"
        );
        for comment in ["# why", "# à propos", "# between", "# where", "# last", "# fin"] {
            let [was, is] = [&source, &content].map(|text| text.matches(comment).count());
            assert_eq!(was, is, "seed {seed}, {comment}:\n{source}\nbecame\n{content}");
        }
    }
}

#[test]
fn the_mark_on_a_guess_goes_with_the_guess() {
    let source = "scenario: a\nsteps:\n- action: navigate\n  path:\n  - Home  # INFERRED\n  - Pay  # INFERRED\n";
    let known = Blueprint::parse(source).unwrap().steps;
    let shorter = Action::Navigate(Navigate::Path(vec!["Home".into()])).into();
    for (now, expected) in
        [(shorter, "navigate\n  path:\n  - Home  # INFERRED"), (click("Go"), "click\n  label: \"Go\"")]
    {
        let content = edit::replace_in(source, &known, 0, &[now]).unwrap().content;
        assert_eq!(content, format!("scenario: a\nsteps:\n- action: {expected}\n"));
    }
}

#[test]
fn a_file_that_has_changed_meanwhile_is_followed_or_left_alone() {
    let workspace = TestWorkspace::new();
    let path = workspace.path("blueprints/a.yaml");
    let file = |labels: &[&str]| {
        let steps: String = labels.iter().map(|label| format!("- {{ action: click, label: {label} }}\n")).collect();
        format!("scenario: a\nsteps:\n{steps}")
    };
    let known = Blueprint::parse(&file(&["Open", "Send"])).unwrap().steps;
    let repair = |content: &str| {
        fs::write(&path, content).unwrap();
        (edit::replace_step(&path, &known, 1, &[click("Submit")]), fs::read_to_string(&path).unwrap())
    };
    assert_eq!(repair(&file(&["New", "Open", "Send"])).1, file(&["New", "Open", "Submit"]));
    for content in [file(&["Open", "Post"]), file(&["Send", "Open", "Send", "Close"])] {
        assert!(matches!(repair(&content), (Err(EditError::Gone(_)), after) if after == content));
    }
    assert!(matches!(repair("steps: ["), (Err(EditError::Broken(_)), after) if after == "steps: ["));

    fs::remove_file(&path).unwrap();
    assert!(matches!(edit::replace_step(&path, &known, 1, &[]), Err(EditError::Unreadable(_))));
    assert!(!path.exists());

    fs::write(&path, file(&["Open", "Send"])).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(edit::replace_step(&path, &known, 1, &[]).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), file(&["Open", "Send"]));
}
