//! Every call to the banner's and the recorder's scripts. A test writes them out as `engine/assist/bridge.d.ts`.

use super::view::{Catching, View};
use crate::page::Handle;
use crate::page::bridge::calls;
use crate::screen::find::Part;

calls! {
    object = "clockworkAssist";

    in a document {
        fn assist_mode_version() -> i64;
        fn set_assist_mode(version: i64, catching: Option<Catching>, view: Option<View>, open_list: Option<Handle>) -> ();
        fn end_assist_mode() -> ();
        fn leave_entered() -> ();
        fn number_rivals(rivals: Vec<&Part>, first: usize) -> bool;
        fn forget_rivals() -> ();
        fn outline_part(part: &Part, is_centred: bool) -> bool;
        fn clear_outline() -> ();
    }

    of a control {}
}

#[test]
fn the_scripts_have_todays_declarations() {
    use super::answers::Pointed;
    use super::view::{Button, Change, ListedAction, ListedLabel, ShownButton};
    use crate::oracle::Lesson;
    use crate::page::bridge::declarations::{require_file, types};
    let imports = "import type { Handle, Part, Want } from '../api/bridge.js';";
    let types = types!(Button, Catching, Change, Lesson, Pointed, ListedAction, ListedLabel, ShownButton, View);
    require_file(
        "assist/bridge.d.ts",
        &format!("{imports}\n{types}export type AssistCalls = {{\n{}}};\n", signatures()),
    );
}
