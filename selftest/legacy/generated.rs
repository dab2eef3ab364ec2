//! Generated exports, in which a mark on each line shows where it has gone.

use crate::support::TestWorkspace;
use clockwork_tui::testing::blueprint::Blueprint;
use clockwork_tui::testing::legacy::{Export, convert, report};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Step,
    Comment,
    /// Only the report has it.
    Dropped,
}
use Fate::{Comment, Dropped, Step};

/// Lines that belong together. `%` becomes the line's own mark, and `~` a text that is awkward in YAML.
const PASSAGES: &[&[(Fate, &str)]] = &[
    &[(Step, r#"click on "[%]" link"#)],
    &[(Step, r#"click on "[Navigator]" link"#), (Step, r#"click on "[%]" link"#), (Step, r#"click on "[%]" button"#)],
    &[(Step, r#"double click on "[%]" button"#)],
    &[(Step, r#"enter into input field "[Field]" the value "% ~""#)],
    &[(Step, r#"enter into input field "[%]" the value "(~x)""#), (Step, r#"click on single key "VK_TAB""#)],
    &[(Step, r#"enter into input field "[Field]" the value "$%$""#), (Step, r#"press enter key on "[Field]""#)],
    &[(Step, r#"clear the content of input field "[%]""#), (Step, "refresh page")],
    &[(Step, r#"select from dropdown "[%]" the value "x~""#)],
    &[(Step, r#"select from list "[List]" the value "~%""#)],
    &[(Step, r#"press tab key on "[%]""#)],
    &[(Step, r#"capture element "[%]" as variable"#)],
    &[(Step, r#""[%]" should be present"#)],
    &[(Step, r#"validate "[%]" present on visible screen"#)],
    &[(Step, r#""[%]" should have text as "~""#)],
    &[(Step, r#""[Field]" should have partial text as "%~""#)],
    &[(Step, r#"should see page title as "%""#)],
    &[(Step, r#"hover over "[%]""#)],
    &[(Step, r#"download file from "[%]""#)],
    &[(Dropped, r#"add wait seconds of "%""#)],
    &[(Dropped, r#"scroll to element "[%]""#)],
    &[(Dropped, r#"switch to frame having xpath "//iframe[@id='%']""#)],
    &[(Dropped, "take screenshot")],
    &[(Dropped, "close browser")],
    &[(Dropped, r#"click on "[UserMenu]" link"#), (Dropped, r#"click on "[SignOut]" link"#)],
    &[
        (Step, r#"click on "[% Account]" link"#),
        (Dropped, r#"click on "[Log_Out]" link"#),
        (Step, r#"click on "[Confirm %]""#),
    ],
    &[
        (Step, r#"click on "[% Sign Off]""#),
        (Step, r#"click on "[% Catalog Outline]""#),
        (Step, r#"click on "[Sign Out %]""#),
    ],
    &[(Dropped, r#"clear input field "[Twice]""#), (Step, r#"enter into input field "[Twice]" the value "%""#)],
    &[
        (Step, r#"enter into input field "[Card]" the value "%""#),
        (Comment, r#"enter into input field "[% PIN]" the value "hush""#),
        (Step, r#"click on "[Assign Invoice %]" button"#),
    ],
    &[
        (Dropped, r#"navigate to "https://%.example""#),
        (Dropped, r#"enter into input field "[% User]" the value "someone""#),
        (Dropped, r#"enter into input field "[Password]" the value "hush""#),
        (Dropped, r#"click on "[% SignIn]" button"#),
    ],
    &[(Comment, r#"check if "[%]" present"#), (Comment, r#"click on "[%]" link"#), (Comment, "end conditional check")],
    &[(Comment, r#"run custom code "%" with arguments"#), (Comment, r#"|"%"|~|"#)],
    &[(Comment, r#"run visual button click on text "[%]""#)],
    &[(Comment, r#"click on single key "VK_%""#)],
    &[(Comment, r#"select from list "[%]" the value """#)],
    &[(Comment, "juggle % ~")],
    &[(Comment, r##"#And I click on "[%]" link"##)],
];
const AWKWARD: [&str; 12] = ["", "a: b", " #c", "{{d}}", "'", "\"", "\\", "é日本", "\u{2028}", "- [", "null", "\t"];

/// A suite, and the number, mark and fate of each line of its scenarios.
fn generate(seed: u64) -> (String, Vec<(usize, Option<String>, Fate)>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut text, mut fates) = ("Feature: Generated\n".to_owned(), Vec::new());
    for number in 0..random.usize(1..5) {
        let hash = if random.u8(..5) == 0 { "#" } else { "" };
        text += &format!("{hash}Scenario: {number} Case {}\n", random.choice(AWKWARD).unwrap());
        // Or a scenario whose only step is commented out would count as disabled.
        text += &format!("{hash}Given I take screenshot\n");
        let passages: Vec<_> = (0..random.usize(..25)).map(|_| *random.choice(PASSAGES).unwrap()).collect();
        for (fate, line) in passages.concat() {
            // Letters alone, which every spelling of a name keeps together.
            let mark: String = format!("q{}q", fates.len())
                .chars()
                .map(|c| c.to_digit(10).map_or(c, |n| (b'a' + n as u8) as char))
                .collect();
            fates.push((text.matches('\n').count() + 1, line.contains('%').then(|| mark.clone()), fate));
            let line = line.replace('%', &mark).replace('~', random.choice(AWKWARD).unwrap());
            let keyword = if line.starts_with(['|', '#']) { "" } else { "And I " };
            text += &format!("{hash}{keyword}{line}\n");
        }
    }
    (text, fates)
}

#[test]
fn every_line_is_a_step_a_comment_or_a_line_of_the_report() {
    for seed in 0..300 {
        let (text, fates) = generate(seed);
        let conversion = convert(&[Export::of_steps("Suite", &text)]);
        let (mut steps, mut comments, mut all) = (String::new(), conversion.remarks.concat(), String::new());
        for file in conversion.files.iter().filter(|file| file.steps.is_some()) {
            let blueprint = Blueprint::parse(&file.content).unwrap_or_else(|why| panic!("{why}\n{}", file.content));
            assert_eq!(Some(blueprint.steps.len()), file.steps);
            steps.extend(blueprint.steps.iter().flat_map(|step| step.texts()));
            comments.extend(file.content.lines().filter(|line| line.starts_with("  # ")));
            all += &file.content;
        }
        let report = report(&conversion, &[], &[]);
        let [steps, comments, report] = [steps, comments, report].map(|text| text.to_lowercase());
        assert!(!report.contains("hush") && !all.contains("hush"), "seed {seed}:\n{report}\n{all}");
        for (number, mark, fate) in fates {
            let is_listed = report.contains(&format!("suite, line {number}, "));
            assert_eq!(is_listed, fate == Dropped, "seed {seed}, line {number}:\n{text}\n{report}");
            let Some(mark) = mark else { continue };
            let found = [&steps, &comments].map(|text| text.contains(&mark));
            assert_eq!(found, [fate == Step, fate == Comment], "seed {seed}, {mark}:\n{text}\n{all}");
            assert!(fate == Step || report.contains(&mark), "seed {seed}: the report lacks {mark}");
        }
    }
}

#[test]
fn all_that_is_written_passes_check_once_its_stubs_are_filled() {
    let exports: Vec<_> = (0..100).map(|seed| Export::of_steps(&format!("S{seed}"), &generate(seed).0)).collect();
    let workspace = TestWorkspace::new();
    for file in convert(&exports).files {
        workspace.write(&file.path, file.content.replace(": FILL\n", ": filled\n"));
    }
    // An export that ends without a check stays so.
    let said = workspace.run(&["check"]).exits(0).stderr;
    let is_of_ending =
        |line: &str| line.ends_with("what the last step does") || line.starts_with("help: end with a `verify`");
    assert!(said.lines().all(is_of_ending), "{said}");
}
