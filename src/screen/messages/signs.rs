//! An action, and what a screen shows of the application's answer to it.

pub(crate) use crate::screen::snapshot::{Severity, Tone};

#[derive(Default)]
pub(crate) struct Action {
    /// The label or key that it pressed. Absent if it filled, picked or hovered.
    pub pressed: Option<String>,
    pub has_written: bool,
    /// It sent a form, which was answered with a document.
    pub has_posted: bool,
    pub has_failed: bool,
    pub expects_error: bool,
    /// The messages that pages have shown of their own accord, as `Screen::banners` gave them.
    pub banners: Vec<String>,
    pub refusals: Vec<Refusal>,
}

/// An error that a step expected.
#[derive(Clone, PartialEq)]
pub(crate) struct Refusal {
    pub text: String,
    pub pressed: Option<String>,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub messages: Vec<Message>,
    pub marks: Vec<Mark>,
    /// The first words of a new document, if a request failed.
    pub gist: String,
    /// A timer that an action started has yet to run, or a message is fading in.
    pub may_answer_late: bool,
    /// No line of text has come or gone since the action began.
    pub is_unchanged: bool,
}

/// Words that may be a message.
#[derive(Clone, Default)]
pub(crate) struct Message {
    pub text: String,
    pub lines: Vec<String>,
    /// The lines that are in no link, option or other control.
    pub prose: Vec<String>,
    pub signs: MessageSigns,
    pub context: MessageContext,
}

#[derive(Clone, Default)]
pub(crate) struct MessageSigns {
    pub place: Place,
    /// The workspace or a family of widgets says that it is an error.
    pub is_declared: bool,
    /// It has the role of an alert.
    pub is_announced: bool,
    /// Its role or its markup calls it a message.
    pub is_marked: bool,
    /// By its markup or its icon.
    pub severity: Option<Severity>,
    /// By its first line.
    pub title: Option<Severity>,
    pub tone: Option<Tone>,
    /// The tone is that of its background or border.
    pub is_boxed: bool,
    pub buttons: Vec<String>,
    pub has_fields: bool,
    /// A dialog with a table or a list in it.
    pub is_list: bool,
    /// A heading or an item with a badge such as "Failed".
    pub shows_state: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Place {
    #[default]
    Dialog,
    Toast,
    /// Beside one.
    Field,
    Heading,
    /// In a list or a record.
    Data,
    Page,
}

impl MessageSigns {
    pub(super) fn at(place: Place) -> Self {
        Self { place, ..Self::default() }
    }
}

/// How a message came to be on the screen.
#[derive(Clone, Default)]
pub(crate) struct MessageContext {
    /// By itself, and not as part of a page, a panel or a form.
    pub is_alone: bool,
    /// It was there before, but for its numbers, and the action has drawn it again.
    pub is_repeat: bool,
    /// As part of a dialog that has more in it.
    pub is_with_dialog: bool,
    /// What was pressed is a tab, or unfolds something.
    pub is_disclosure: bool,
    /// A form was sent, and is still there.
    pub is_form_back: bool,
    /// The action wrote to the server, or the server sent the browser on.
    pub was_sent: bool,
    /// The page is short, and has no field.
    pub is_bare_page: bool,
    /// The window has nothing else but its menus, headings and links.
    pub is_only_content: bool,
}

/// A sign of a refusal that is no new message.
pub(crate) struct Mark {
    pub kind: MarkKind,
    /// The field's name, or the words of the message that is still showing.
    pub name: String,
    /// What the page or the browser says is wrong with the field.
    pub note: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MarkKind {
    Invalid,
    /// The same, of an empty field that nobody typed in.
    Required,
    RedEdge,
    /// The refusal that the same button got before is still there, and so is the button.
    StillShown,
    /// The same, of a message that lingers whatever happens next.
    Lingering,
}
