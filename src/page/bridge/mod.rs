//! Every call to the page's scripts, with its argument and result types.
//!
//! A test writes these out as `engine/api/bridge.d.ts`, and `tsc` holds the scripts to that file.

mod answers;
mod call;
#[cfg(test)]
pub(crate) mod declarations;
pub(crate) mod scripts;

pub(crate) use answers::*;
pub(crate) use call::calls;
pub(crate) use call::{Call, OfControl, unless_gone};

use crate::journal::{Outline, RowName};
use crate::screen::find::Part;
use crate::screen::list::ListParts;
use crate::screen::snapshot::{ElementId, Sought, Stamp};

calls! {
    object = "clockwork";

    in a document {
        fn are_selectors(selector: &str) -> bool;
        fn take(taking: &Taking, step: u32) -> Option<Taken>;
        fn is_at_rest_as(known: &Stamp, longest_timer_ms: u32) -> bool;
        fn scroll_rows(records: Vec<ElementId>, from_top: bool) -> bool;
        fn capture_unless(sought: Option<&Sought>, known: Option<&Stamp>) -> Option<String>;
        fn watch(sought: &Sought, known: Option<&Stamp>, begins: bool) -> Watched;
        fn stamp_now() -> Stamp;
        fn is_unchanged(known: &Stamp, is_markup_enough: bool) -> bool;
        fn scroll_pane(id: ElementId, left: Option<f32>, top: Option<f32>) -> bool;
        fn await_growth(id: ElementId, height: f32, at_most_ms: u32) -> ();
        fn reveal_element(id: ElementId) -> Option<Outline>;
        fn has_selected_look(row: Vec<ElementId>) -> bool;
        fn hidden_labels(label: &str) -> Vec<String>;
        fn shown_frames(ids: Vec<&str>) -> Children;
        fn aim_through_frame(id: &str, spot: Spot) -> Aim<Spot>;
        fn outline_through_frame(id: &str, outline: Outline) -> Option<Outline>;
        fn boxes_through_frame(id: &str, boxes: Vec<Outline>) -> Option<Vec<Outline>>;
        fn sight_secrets(words: Vec<&str>, marked: Vec<(ElementId, String)>, wants_text: bool) -> SecretsHere;
        fn reveal_text(part: &Part, words: Option<&str>) -> Option<Outline>;
        fn busy_after_turn(longest_timer_ms: u32, has_fetched: bool, needs_content: bool) -> Option<PageSign>;
        fn accept_busy_marks() -> ();
        fn idle_marks(quiet_ms: u32) -> Option<Vec<ElementId>>;
        fn pass_over_marks(doubt_ms: u32, needs_content: bool) -> ();
        fn next_change(at_most_ms: u32) -> ();
        fn has_keyboard() -> bool;
        fn after_key() -> bool;
        fn press_verdict() -> PressVerdict;
    }

    of a control {
        fn aim_at(must_be_enabled: bool) -> Aim<Spot>;
        fn reveal() -> Option<Outline>;
        fn outline_now() -> Option<Outline>;
        fn row_name() -> Option<RowName>;
        fn expect_press() -> ();
        fn read_control(wants_texts: bool) -> Option<ControlNow>;
        fn usability() -> Option<Usability>;
        fn focus_control() -> bool;
        fn is_keyboard_in() -> bool;
        fn can_be_typed_in() -> bool;
        fn ready_to_type() -> Option<Typable>;
        fn typed_text() -> Option<String>;
        fn guard_keys(on: bool) -> ();
        fn focus_segment(position: usize) -> usize;
        fn set_native_value(value: &str) -> bool;
        fn expect_tab() -> bool;
        fn leave_field() -> ();
        fn editor_over() -> Option<Traits>;
        fn begin_choosing() -> ();
        fn focus_filter() -> ();
        fn wake_native_list() -> ();
        fn begin_pick(option: &Handle) -> ();
        fn was_key_refused(option: &Handle) -> bool;
        fn end_pick(is_list_open: bool) -> bool;
        fn watch_writes() -> ();
        fn was_written() -> bool;
        fn scroll_options(last_option: ElementId, to_top: bool) -> bool;
        fn list_parts() -> ListParts;
        fn native_options() -> Option<Vec<NativeOption>>;
        fn take_native_option(id: ElementId) -> Option<Handle>;
        fn approach_native_option(option: &Handle) -> Option<String>;
    }
}

#[test]
fn the_scripts_have_todays_declarations() {
    use crate::browser::Point;
    use crate::screen::find::{Evidence, Want};
    use crate::screen::snapshot::{
        About, ControlPiece, Font, Kind, Marking, Piece, Rect, Role, Scroll, Severity, Snapshot, Text, Tone,
    };
    let types = declarations::types!(
        Aim<Spot>,
        Child,
        Children,
        Handle,
        Severity,
        Tone,
        Obstacle,
        Outline,
        PageSign,
        Point,
        PressVerdict,
        ControlNow,
        RowName,
        SecretsHere,
        Spot,
        Traits,
        Typable,
        Usability,
        Want,
        ListParts,
        NativeOption,
        Watched,
        About,
        Stamp,
        Evidence,
        Font,
        Kind,
        Part,
        Sought,
        Taken,
        Taking,
        ControlPiece,
        Marking,
        Piece,
        Rect,
        Role,
        Scroll,
        Snapshot,
        Text
    );
    declarations::require_file("api/bridge.d.ts", &format!("{types}export type Calls = {{\n{}}};\n", signatures()));
}
