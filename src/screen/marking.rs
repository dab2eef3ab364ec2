//! What a capture notes about a piece, from its markup, its class names and its styles.

use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Marking {
    // What the markup declares.
    /// It came, or got new words, since the last action began.
    Added,
    AnimatedPicture,
    /// A screen reader is to say it at once.
    Announced,
    /// It has no role, but a script or the keyboard can press it.
    AnswersClick,
    Article,
    Busy,
    /// Ticked, pressed or selected.
    Checked,
    Closed,
    Component,
    /// By the workspace, or by a family of widgets.
    DeclaredError,
    DeclaredMessage,
    Dialog,
    /// A field of several lines.
    Editor,
    /// A log, or a stream of posts.
    Feed,
    Focusable,
    Footer,
    Form,
    Frame,
    /// A table with a place for rows under its head.
    HasBody,
    HeadsColumn,
    /// A file field is in it, of which nothing can be seen.
    HidesFileField,
    InFoot,
    InHead,
    Invalid,
    /// Of a list.
    Item,
    /// A form, or a region that may have a name.
    Landmark,
    Layout,
    /// A link whose address ends in a record's number.
    LeadsToRecord,
    /// A link to another address.
    Leaves,
    LeftToRight,
    Legend,
    /// A screen reader is to say its changes.
    Live,
    Main,
    /// The page's header, or a column at its side.
    Margin,
    /// A progress bar that has a value.
    Measured,
    Menu,
    Navigation,
    Notice,
    Open,
    OpensDialog,
    Option,
    Picture,
    Placeholder,
    /// It opens a menu, a list or a dialog.
    Popup,
    /// A button that stays down or up.
    Pressed,
    RightToLeft,
    /// It has so many records that only some were captured.
    Sampled,
    Search,
    /// Its words have a password in them.
    Secret,
    /// It ends where its element does, even if it is folded shut.
    Section,
    Selectable,
    Selected,
    /// By the workspace.
    SignInField,
    /// A cell that is wider than one column.
    Spans,
    Subgroup,
    Submits,
    Summary,
    Tabs,
    TakesOneLetter,
    /// Its rows or options can be selected, and several at once.
    TakesSelection,
    TakesSeveral,
    /// It names the value that follows it.
    Term,
    /// A picture of a checkbox.
    Tick,
    Toolbar,
    Tooltip,
    TreeItem,
    Unselected,

    // What class names suggest.
    Arrow,
    Badge,
    Caption,
    Card,
    Commands,
    Count,
    DropsDown,
    Filter,
    Help,
    LinkAsButton,
    Loading,
    LooksUp,
    MenuButton,
    Message,
    NamedChosen,
    NamedDialog,
    NamedPlaceholder,
    NamedSelected,
    NamedTable,
    NamedTooltip,
    Pager,
    Pinned,
    Removes,
    Title,
    Toast,
    Total,
    /// Links to where one has been.
    Trail,
    /// It goes to the next or the previous of something.
    Turns,

    // How it is drawn.
    /// Text flows round it.
    Aside,
    Filled,
    /// It stays in place when the page scrolls.
    Fixed,
    /// It is placed over the page.
    Floats,
    Inline,
    /// It floats, and is raised well above the page.
    Lifted,
    LineAbove,
    LineBelow,
    LineBeside,
    /// Its outline or its shadow is red.
    RedGlow,
    Scrolls,
    Shadow,
    /// It floats at a stated level.
    Stacked,
}

/// From the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Severity {
    Error,
    /// This may be no more than a colour.
    Danger,
    Warning,
    Success,
    Info,
}

/// The colours that carry a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Tone {
    Red,
    Amber,
    Green,
}
