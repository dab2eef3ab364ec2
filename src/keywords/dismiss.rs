//! `dismiss`: leaves no dialog or notice that holds a text. It never closes an error.

use super::click::answer_box;
use super::{Context, Keyword, Spec, StepRun};
use crate::journal::{FailureKind, words};
use crate::page::{Answer, Cause, Stop, keep_looking, quoted};
use crate::syntax::Problem;
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::text::has_words;

const EXAMPLE: &str = r#"
- action: dismiss             # does nothing if no dialog or notice says this
  text: "Take a tour"
  with: "Skip"
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dismiss {
    pub text: String,
    pub button: String,
}

impl Keyword for Dismiss {
    fn spec() -> Spec {
        Spec {
            name: "dismiss",
            help: "Closes a dialog or notice, if it shows. It never closes an error.",
            keys: vec![
                Key::words("text", "A part of what the dialog or notice says.").required(),
                Key::words("with", "The label of the button that closes it.").required(),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self { text: fields.required("text")?, button: fields.required("with")? })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.text("text", &self.text).text("with", &self.button)
    }

    fn sentence(&self) -> String {
        let Self { text, button } = self;
        format!("Close any notice that says {} with {}", words::quoted(text), words::quoted(button))
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        dismiss(run, self).await
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        vec![&mut self.text, &mut self.button]
    }

    fn subject(&self) -> Option<String> {
        Some(self.text.clone())
    }

    fn further_labels(&self) -> Vec<&str> {
        vec![&self.button]
    }

    fn pressed(&self) -> Option<String> {
        Some(self.button.clone())
    }
}

async fn dismiss(run: &mut StepRun<'_>, Dismiss { text, button }: &Dismiss) -> Result<(), Stop> {
    // How many showed at the last press. Another press needs that one to have gone.
    let mut pressed_among = None;
    keep_looking!(run.page, run.timer, |is_last| {
        // A notice may follow on a timer, and after typing the longest timers are waited for.
        run.page.settle(&mut run.timer, Cause::Typing).await?;
        if let Some(said) = run.page.window()?.dialog().map(|dialog| dialog.message)
            && has_words(&said, text)
            && pressed_among.replace(usize::MAX).is_none()
        {
            Box::pin(dismiss_box(run, button)).await?;
            continue;
        }
        run.page.ready(&mut run.timer).await?;
        let mut notices = run.page.notices_with(text, button).await?;
        for notice in notices.iter_mut().flatten() {
            Box::pin(require_no_error_in(run, std::mem::take(&mut notice.answer))).await?;
        }
        let fault = match notices.as_deref() {
            None => "kept being redrawn".to_owned(),
            Some([]) if pressed_among.is_some() => return Ok(()),
            Some([first, ..]) if !first.is_marked && pressed_among.is_some() => return Ok(()),
            Some([first, ..]) if !first.is_marked => {
                let message = format!(
                    "{} is in no dialog or notice, so `dismiss` does not press its {}.\nIf it always shows, use `click`.",
                    quoted(text),
                    quoted(button)
                );
                return Err(Stop::new(FailureKind::NotActionable, message));
            }
            Some([]) => {
                run.remark("no such notice was showing");
                return require_no_expected_error(run);
            }
            Some(all) if pressed_among.is_some_and(|count| all.len() >= count) => {
                format!("is still there, though {} was pressed", quoted(button))
            }
            Some(all @ [first, ..]) => match &first.buttons[..] {
                [only] => match Box::pin(run.click_part(only)).await? {
                    Ok(()) => {
                        pressed_among = Some(all.len());
                        run.note_found(only);
                        run.remark(format!("closed {}", quoted(&first.text)));
                        Box::pin(run.conclude(None)).await?;
                        continue;
                    }
                    Err(obstacle) => format!("has the button {}, but that {obstacle}", quoted(button)),
                },
                [] => format!("has no button {} that can be reached", quoted(button)),
                several => format!("has {} buttons {}", several.len(), quoted(button)),
            },
        };
        if is_last {
            let message = format!("The notice that says {} {fault}.", quoted(text));
            return Err(Stop { repairable: pressed_among.is_none(), ..Stop::new(FailureKind::NotActionable, message) });
        }
    })
}

/// An error that was expected of the button cannot have come.
fn require_no_expected_error(run: &StepRun<'_>) -> Result<(), Stop> {
    if run.step.expect_error.is_empty() {
        return Ok(());
    }
    let error = run.step.expected_errors();
    Err(Stop::check_failed(format!("An error with {error} was expected, and nothing was pressed.")))
}

async fn require_no_error_in(run: &mut StepRun<'_>, mut notice: Answer) -> Result<(), Stop> {
    if notice.is_refusal() {
        return Err(notice.as_stop("The notice is an error, which `dismiss` never closes:"));
    }
    run.take_expected(&mut notice, Some(run.step)).await?;
    run.require_harmless(notice).await
}

async fn dismiss_box(run: &mut StepRun<'_>, button: &str) -> Result<(), Stop> {
    require_no_error_in(run, run.page.judge_box()?).await?;
    match run.page.window()?.dialog().and_then(|dialog| dialog.is_accepted_by(button)) {
        Some(accept) => answer_box(run, accept).await,
        None => {
            let message = format!("The browser's box has no button {}: it takes OK or Cancel.", quoted(button));
            Err(Stop::new(FailureKind::NotActionable, message))
        }
    }
}
