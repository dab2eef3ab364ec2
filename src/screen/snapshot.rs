//! What a capture gives: the text, controls and boxes that are drawn in one document.

use serde::{Deserialize, Serialize};

pub(crate) use super::marking::{Marking, Severity, Tone};
pub(crate) use super::rect::Rect;

/// Names an element or a text of a document, and stays the same from one capture to the next.
pub(crate) type ElementId = u32;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Snapshot {
    pub about: About,
    /// The window first, and each piece before those that it holds.
    pub pieces: Vec<Piece>,
    /// The first words of the links that open a group, and of those that close one.
    pub verbs: (Vec<String>, Vec<String>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct About {
    pub stamp: Stamp,
    pub focused: Option<ElementId>,
    /// What the last action pressed.
    pub pressed: Option<ElementId>,
    pub is_frame: bool,
    pub was_redirected: bool,
}

/// Which document was captured, and how often it had changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stamp {
    pub document: String,
    markup: u32,
    /// Such as scrolling and typing.
    events: u32,
}

/// What a capture is for. It may leave out what cannot have these words.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sought {
    /// Only controls that could have one of these are given their names. With none, all are.
    pub labels: Vec<String>,
    /// Of a long list, only the ends and the records with one of these are captured.
    pub keys: Vec<String>,
    /// A title among the records may begin or end it, so a list that has the section's title or a key is captured whole.
    pub section: Option<String>,
    pub options: Vec<String>,
}

/// An element that only wraps another is left out.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Piece {
    pub id: ElementId,
    /// The position of the nearest piece that holds it.
    pub parent: usize,
    pub rect: Rect,
    pub text: Option<Text>,
    pub control: Option<Box<ControlPiece>>,
    /// Present if it clips what it holds.
    pub scroll: Option<Scroll>,
    pub role: Option<Role>,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub marks: Vec<Marking>,
    /// Those that are not drawn.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub names: Vec<String>,
    pub tooltip: Option<String>,
    /// The tooltips that a script would draw.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub tips: Vec<String>,
    /// These need not be drawn.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub labelled_by: Vec<ElementId>,
    /// What describes it, and what says that its value is wrong.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub notes: Vec<ElementId>,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub error_notes: Vec<ElementId>,
    /// By its markup, and by the name of the picture that it is.
    pub severity: Option<Severity>,
    pub icon: Option<Severity>,
    /// Of its border or its background, and of the picture that it is.
    pub tone: Option<Tone>,
    pub ink: Option<Tone>,
    /// Its panel or its menu.
    pub opens: Option<ElementId>,
    /// Of a heading.
    pub level: Option<u8>,
    /// A modal dialog shuts it off.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_behind: bool,
    /// It was not there before the last action.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_new: bool,
    pub row_index: Option<u32>,
    pub column_index: Option<u32>,
    pub row_count: Option<u32>,
    pub column_count: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Text {
    pub words: String,
    /// No space parts it from the text before.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_joined: bool,
    /// No block, control or line break does.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_inline: bool,
    /// No block does.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_in_block: bool,
    /// A line is drawn through it.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_struck: bool,
    pub font: Font,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(
    test,
    ts(
        type = "[size: number, weight: number, colour: number, isCapitals: boolean, styling: number, tone: Tone | null]"
    )
)]
pub(crate) struct Font {
    pub size: f32,
    pub weight: u16,
    /// Only its equality means anything.
    pub colour: u32,
    pub is_capitals: bool,
    /// Equal for texts with the same tag and classes.
    pub styling: u32,
    pub tone: Option<Tone>,
}

impl Font {
    pub(super) fn is_bold(self) -> bool {
        self.weight >= 600
    }

    pub(super) fn looks_like(self, other: Self) -> bool {
        Self { styling: other.styling, ..self } == other
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ControlPiece {
    pub kind: Kind,
    /// A secret has none.
    pub value: Option<String>,
    /// Its value cannot have been typed, and so reads as the page's own text.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_value_page_text: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_disabled: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_read_only: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub takes_text: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_required: bool,
    /// Of the browser's own list, if its chosen option has no value: whether a person could choose that again.
    pub is_blank_offered: Option<bool>,
    /// The texts in and round a list, where what is chosen is drawn.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub shows: Vec<ElementId>,
    /// As a font has it.
    pub colour: Option<u32>,
    /// By a step.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub was_typed_in: bool,
    pub input_name: Option<String>,
    pub autocomplete: Option<String>,
    /// The value and the label of each option of a short list, whether or not that is open.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub choices: Vec<(String, String)>,
    /// The name and the value of a checkbox or a radio button.
    pub set: Option<(String, String)>,
    /// Since the last action began.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_edited: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_restyled: bool,
    /// What a style sheet draws before and after its words.
    pub drawn_words: Option<(String, String)>,
    /// It is the browser's own box of one line.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_input: bool,
    /// What the markup gives a field as its label, read in each way that a person might.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub labels: Vec<String>,
    /// What a screen reader calls it, if that is not just its words.
    pub spoken: Option<String>,
    /// Equal for two links or buttons that do the same.
    pub effect: Option<u32>,
    /// Its placeholder.
    pub prompt: Option<String>,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_prompt_unseen: bool,
    /// What a list says while nothing is chosen, such as "Choose a country".
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub asks: Vec<String>,
    /// Of the browser's own list: the first ones, and those that are sought.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub options: Vec<String>,
}

/// What kind of control a piece is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Kind {
    Field,
    List,
    /// Typed in parts.
    Date,
    Checkbox,
    #[serde(rename = "radio button")]
    RadioButton,
    Switch,
    /// Of radio buttons or options, all shown.
    Group,
    #[serde(rename = "file field")]
    FileField,
    Slider,
    /// A meter or a computed result.
    Value,
    Button,
    Link,
    Tab,
    #[serde(rename = "menu entry")]
    MenuEntry,
    Option,
    /// At most its cursor shows that it is a control.
    #[default]
    Text,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scroll {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    pub view_width: f32,
    pub view_height: f32,
    pub has_bar_across: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Role {
    /// By its tag alone, which many pages use for layout.
    Table,
    Grid,
    Caption,
    Row,
    Cell,
    /// It may head a column or a row.
    Header,
    ColumnHeader,
    /// A dialog or a tab's panel.
    Region,
    Heading,
    /// A canvas or a frame, whose contents are not captured.
    Embedded,
    Label,
    Progress,
}
