//! JUnit XML, for CI servers and test management tools.

use std::io::{self, Write};
use std::time::Duration;

use quick_junit::{NonSuccessKind, Property, Report, TestCase, TestCaseStatus, TestSuite};

use super::Pack;
use super::escape::visible;
use super::test::{Outcome, Test};

const CLASS: &str = "clockwork";

pub(crate) fn write(pack: &Pack, out: &mut dyn Write) -> io::Result<()> {
    let mut suite = TestSuite::new(CLASS);
    let mut report = Report::new(visible(&format!("{CLASS} {}", pack.name)));
    let time = pack.tests.iter().map(time_of).fold(Duration::ZERO, Duration::saturating_add);
    if let Some(first) = pack.runs.first() {
        suite.set_timestamp(first.started.timestamp);
        report.set_timestamp(first.started.timestamp);
    }
    let facts = pack.facts().into_iter().chain(pack.caveats().into_iter().map(|caveat| ("Caveat", caveat)));
    suite.add_properties(facts.map(|(name, value)| property(&name.to_lowercase().replace(' ', "_"), &value)));
    suite.add_test_cases(pack.tests.iter().map(case)).set_time(time);
    report.add_test_suite(suite).set_time(time);
    report.serialize(out).map_err(io::Error::other)
}

fn case(test: &Test) -> TestCase {
    let mut case = TestCase::new(visible(test.name()), status(test));
    case.set_classname(CLASS).set_time(time_of(test));
    let properties = [
        ("requirements", test.ticket()),
        ("test_key", test.attempt.started.test_key.as_deref()),
        ("repaired", (test.outcome == Outcome::Repaired).then_some("true")),
    ];
    case.add_properties(properties.into_iter().filter_map(|(name, value)| Some(property(name, value?))));
    let repairs = test.attempt.repairs.iter().map(|step| {
        format!("Step {} was repaired by a person. Was: {} Now: {}", step.step_index, step.repair.was, step.repair.now)
    });
    let earlier = test.earlier.iter().map(|attempt| format!("Earlier: {}", attempt.account()));
    let ambiguous =
        test.attempt.ambiguous.iter().map(|step| format!("Step {} was ambiguous: {}", step.step_index, step.title));
    let unclassed = test.attempt.unclassed.iter().map(|message| {
        format!("Step {} met a message that could not be classed: {}", message.step.step_index, message.text)
    });
    let remarks = repairs.chain(ambiguous).chain(unclassed).chain(earlier).chain(test.unbegun_account());
    let remarks: Vec<_> = remarks.map(|remark| visible(&remark)).collect();
    if !remarks.is_empty() {
        case.set_system_out(remarks.join("\n"));
    }
    case
}

fn status(test: &Test) -> TestCaseStatus {
    let mut status = match test.outcome {
        Outcome::Passed | Outcome::Repaired => return TestCaseStatus::success(),
        Outcome::Skipped | Outcome::NotRun => {
            let mut status = TestCaseStatus::skipped();
            status.set_message(visible(test.brief_reason()));
            return status;
        }
        Outcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Interrupted => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    let (expected, actual) = test.failed_step().and_then(|step| step.expected_and_actual()).unzip();
    let requests = Some(test.attempt.requests_before_failure().join("\n")).filter(|lines| !lines.is_empty());
    let details = [
        ("", Some(&*test.place())),
        ("", Some(test.reason())),
        ("Expected: ", expected.as_deref()),
        ("Actual: ", actual.as_deref()),
        ("", requests.as_deref()),
        ("The application said: ", test.application_words()),
        ("Page: ", test.page()),
        ("Picture: ", test.failed_step().and_then(|step| step.screenshot_path.as_deref())),
        ("Cleanup failed: ", test.attempt.further_cleanup_error()),
    ]
    .map(|(name, value)| Some(format!("{name}{}\n", visible(value?))));
    status
        .set_type(test.attempt.failure_kind().map_or(test.outcome.class(), |kind| kind.as_str()))
        .set_message(visible(test.brief_reason()))
        .set_description(details.into_iter().flatten().collect::<String>());
    status
}

fn property(name: &str, value: &str) -> Property {
    Property::new(name, visible(value))
}

fn time_of(test: &Test) -> Duration {
    Duration::from_millis(test.attempt.duration_ms())
}
