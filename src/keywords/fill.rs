//! `fill`: replaces a field's content, and confirms that the field took it.

use std::time::Duration;

use super::run::formatting::{is_formatting_of, parts};
use super::select::choose;
use super::{Action, Click, Context, Keyword, PressKey, Select, Spec, StepRun, ValueUse, has_target};
use crate::journal::{FailureKind, words};
use crate::page::{Aimed, Cause, Control, Kind, Query, Search, Stop, Want, bridge, keep_looking, quoted, unless_gone};
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};
use crate::workspace::NumberFormat;

/// The browser's own fields whose keys depend on the machine's locale, and how their values are written.
const NATIVE_FORMATS: [(&str, &str); 5] = [
    ("date", "YYYY-MM-DD"),
    ("time", "hh:mm"),
    ("datetime-local", "YYYY-MM-DDThh:mm"),
    ("month", "YYYY-MM"),
    ("week", "YYYY-Www"),
];

const SLOWEST_EDITOR: Duration = Duration::from_millis(500);
const EXAMPLE: &str = r#"
- action: fill                # press_enter: true to finish with Enter; skip_confirm: true if the field then goes
  label: "Description"
  value: "Test order {{random_string(6)}} of {{today()}}"

- action: fill
  label: "Quantity"
  hints: { section: "Lines", row: "Desk" }    # also index: 0, and partial: true
  value: "4"
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fill {
    pub target: Target,
    pub value: String,
    pub press_enter: bool,
    pub skip_confirm: bool,
}

impl Keyword for Fill {
    fn spec() -> Spec {
        Spec {
            name: "fill",
            synonyms: &["type", "enter"],
            help: "Replaces a field's content.",
            keys: vec![
                label_key().required(),
                hints_key(),
                Key::remark("value", "What to type. Nothing clears the field."),
                Key::switch("press_enter", "Finish with Enter."),
                Key::switch("skip_confirm", "Do not check that the field took the value."),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self {
            target: Target::read(fields)?,
            value: fields.value("value")?,
            press_enter: fields.flag("press_enter")?,
            skip_confirm: fields.flag("skip_confirm")?,
        })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.text("value", &self.value).flag("press_enter", self.press_enter).flag("skip_confirm", self.skip_confirm)
    }

    fn sentence(&self) -> String {
        let Self { target, value, press_enter, .. } = self;
        let then = if *press_enter { ", and press Enter" } else { "" };
        match value.as_str() {
            "" => format!("Clear {}{then}", target.in_words()),
            _ => format!("Enter {} in {}{then}", words::quoted(value), target.in_words()),
        }
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        fill(run, self).await
    }

    has_target!();

    fn want(&self) -> Want {
        Want::Fill
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        vec![&mut self.value]
    }

    fn value(&self) -> Option<(&String, ValueUse)> {
        Some((&self.value, ValueUse::Typed))
    }

    fn value_mut(&mut self) -> Option<&mut String> {
        Some(&mut self.value)
    }

    fn pressed(&self) -> Option<String> {
        self.press_enter.then(|| "Enter".to_owned())
    }
}

pub(super) fn native_format(control: &Control) -> Option<&'static str> {
    NATIVE_FORMATS.iter().find(|(name, _)| *name == control.input_type).map(|(_, format)| *format)
}

async fn fill(run: &mut StepRun<'_>, Fill { target, value, press_enter, skip_confirm }: &Fill) -> Result<(), Stop> {
    let mut search = run.search_for(target);
    let (control, aimed) = reach_field(run, &mut search).await?;
    if control.is_list() && (control.is_read_only || !control.call(bridge::can_be_typed_in()).await?) {
        run.remark("it is a list, so the value was chosen from it");
        let select =
            Select { target: target.clone(), value: value.clone(), skip_confirm: *skip_confirm, ..Select::default() };
        return choose(run, &select, search, (control, aimed)).await;
    }
    fill_in(run, search, control, value, *press_enter).await
}

/// What has no field until it is clicked, such as a table's cell, is clicked first.
pub(super) async fn reach_field(run: &mut StepRun<'_>, search: &mut Search) -> Result<(Control, Aimed), Stop> {
    let reached = run.reach(search).await?;
    if !reached.0.hides_field {
        return Ok(reached);
    }
    let cell = run.press(search, reached).await?;
    if let Some(editor) = editor_over(run, &cell).await? {
        return Ok(editor);
    }
    let mut has_sent_key = false;
    keep_looking!(run.page, run.timer, |is_last| {
        let reached = run.reach(search).await?;
        if !reached.0.hides_field {
            return Ok(reached);
        } else if is_last {
            let message = format!("{} is read-only: clicking it opened no field.", search.query);
            return Err(Stop::repairable(FailureKind::NotActionable, message));
        }
        // In a grid that works as a spreadsheet does, a click only selects the cell.
        if run.timer.waited() > SLOWEST_EDITOR
            && !std::mem::replace(&mut has_sent_key, true)
            && reached.0.call(bridge::is_keyboard_in()).await?
        {
            run.begin_action().await?;
            reached.0.press("F2").await?;
            if let Some(editor) = editor_over(run, &reached.0).await? {
                return Ok(editor);
            }
        }
    })
}

/// A cell's editor is either in it, or drawn over it with the focus.
async fn editor_over(run: &mut StepRun<'_>, cell: &Control) -> Result<Option<(Control, Aimed)>, Stop> {
    run.settle(Cause::Action).await?;
    run.judge().await?;
    let Some(editor) = cell.editor_over_it().await? else { return Ok(None) };
    Ok(editor.aim_now().await?.map(|aimed| (editor, aimed)))
}

pub(super) async fn fill_in(
    run: &mut StepRun<'_>,
    mut search: Search,
    control: Control,
    value: &str,
    press_enter: bool,
) -> Result<(), Stop> {
    run.facts.value_used = Some(value.to_owned()).filter(|_| !control.is_secret);
    run.page.note_entered(&search.query.label, run.facts.value_used.as_deref());
    let mut control = type_in(run, &mut search, control, value, Duration::ZERO).await?;
    if !control.is_secret && run.variables.secrets().is_in(value) && run.page.require_no_box().is_ok() {
        // The field may have cut it, and what is left is a secret too.
        let left = control.ask(bridge::typed_text()).await?;
        run.secrets_shown.extend(left.filter(|left| left.len() >= 4 && !run.variables.secrets().is_in(left)));
    }
    let stays = !press_enter && stays_in(run, &control).await?;
    let skips_confirm = matches!(run.step.action, Action::Fill(Fill { skip_confirm: true, .. }));
    if press_enter {
        // Enter may send the form, so a wrong value must be noticed first.
        match control.ask(bridge::typed_text()).await? {
            _ if control.kind == Kind::Date || skips_confirm => {}
            Some(typed) => require_value(run, &search, &control, value, &typed)?,
            None => return Err(run.unconfirmed(&search)),
        }
        control.press("Enter").await?;
    } else if !stays {
        run.page.leave(&control).await?;
    }
    run.conclude(Some(&control)).await?;
    if skips_confirm || run.is_beyond_confirming() {
        return if skips_confirm || press_enter { Ok(()) } else { run.confirm_later(&search) };
    }
    let in_hand = if stays && control.kind != Kind::Date { control.ask(bridge::typed_text()).await? } else { None };
    let shown = match in_hand {
        Some(typed) => typed,
        // A field that Enter has emptied, or taken away, has handed its value over.
        None if press_enter => match control.read().await?.filter(|reading| !reading.value.is_empty()) {
            Some(reading) => reading.value,
            None => return Ok(()),
        },
        None => run.read_again(&mut control, &mut search, Control::read).await?.value,
    };
    confirm_value(run, &search, &control, value, &shown).await
}

pub(super) async fn confirm_value(
    run: &mut StepRun<'_>,
    search: &Search,
    control: &Control,
    value: &str,
    shown: &str,
) -> Result<(), Stop> {
    let confirmed = require_value(run, search, control, value, shown);
    // A field of several values turns each into a chip, and is then empty again.
    if confirmed.is_err() && control.read_choice().await?.is_some_and(|choice| choice.is_drawn(&[value.to_owned()])) {
        run.remark("it became one of the field's values");
        return Ok(());
    }
    confirmed
}

fn require_value(run: &StepRun<'_>, search: &Search, control: &Control, value: &str, shown: &str) -> Result<(), Stop> {
    // An empty date shows its parts' names.
    let is_emptied = control.kind == Kind::Date && value.is_empty() && !shown.contains(char::is_numeric);
    let format = run.page.settings.formats.number;
    if is_formatting_of(value, shown, format) || is_emptied || !run.step.expect_error.is_empty() {
        return Ok(());
    }
    let fitting = NumberFormat::NAMES.iter().find(|(_, other)| is_formatting_of(value, shown, *other));
    let cure =
        fitting.map(|(name, _)| format!("\nIf the application writes amounts like {name}, set NUMBER_FORMAT={name}."));
    Err(Stop::check_failed(match control.is_secret || run.variables.secrets().is_in(value) {
        true => format!("{} did not take what was typed.", search.query),
        false => {
            let (shown, value) = (quoted(shown), quoted(value));
            format!("{} holds {shown} after {value} was typed.{}", search.query, cure.unwrap_or_default())
        }
    }))
}

async fn stays_in(run: &mut StepRun<'_>, control: &Control) -> Result<bool, Stop> {
    match run.next.map(|next| &next.action) {
        Some(Action::PressKey(PressKey { target: None, .. })) => run.settle(Cause::Typing).await.map(|()| true),
        Some(Action::Click(Click { target, .. })) if run.page.require_no_box().is_ok() => {
            let query = Query::new(target, Want::Press);
            let sought = query.sought();
            let (page, frame) = (run.page, &control.frame);
            let capture = || Box::pin(page.capture(frame, sought.as_ref()));
            // Suggestions are only waited for if what is to be clicked is not there already.
            if control.is_list() || unless_gone(capture().await)?.is_some_and(|screen| !screen.has_pressable(&query)) {
                run.settle(Cause::Typing).await?;
            }
            if run.page.require_no_box().is_err() {
                return Ok(false);
            }
            Ok(unless_gone(Box::pin(page.is_suggested(control, &query)).await)? == Some(true))
        }
        _ => Ok(false),
    }
}

/// Gives the field the keyboard, and replaces what it holds.
pub(super) async fn type_in(
    run: &mut StepRun<'_>,
    search: &mut Search,
    mut control: Control,
    text: &str,
    between_keys: Duration,
) -> Result<Control, Stop> {
    if control.is_secret {
        run.page.note_secret_typed();
    }
    run.begin_action().await?;
    control.call(bridge::focus_control()).await?;
    run.settle(Cause::Focus).await?;
    let mut field = control.ready_to_type().await?;
    if field.is_none() {
        // Some fields open only to the pointer, and some are redrawn when they are entered.
        control = run.reach_and_press(search).await?;
        run.settle(Cause::Action).await?;
        field = control.ready_to_type().await?;
    }
    let Some(field) = field else {
        let message = format!("{} does not take the keyboard.", search.query);
        return Err(Stop::repairable(FailureKind::NotActionable, message));
    };
    if let Some(format) = native_format(&control) {
        if !control.call(bridge::set_native_value(text)).await? {
            let message = format!("{} takes {format}, which {} is not.", search.query, quoted(text));
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
    } else if control.kind == Kind::Date {
        type_segments(&control, text).await?;
    } else {
        control.type_over(&field, text, between_keys).await?;
    }
    Ok(control)
}

async fn type_segments(date: &Control, text: &str) -> Result<(), Stop> {
    let count: usize = date.call(bridge::focus_segment(0)).await?;
    let parts = parts(text);
    for position in 0..if parts.is_empty() { count } else { parts.len().min(count) } {
        date.call(bridge::focus_segment(position)).await?;
        match parts.get(position) {
            Some(part) => {
                for key in part.chars() {
                    date.frame.type_keys(&key.to_string()).await?;
                    bridge::after_key().in_frame(&date.frame).await?;
                }
            }
            // Some take away one digit at a time.
            None => {
                for _ in 0..4 {
                    date.press("Delete").await?;
                }
            }
        }
    }
    Ok(())
}
