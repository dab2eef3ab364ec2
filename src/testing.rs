//! What the project's own tests reach. It is no promise, and all the rest is private so that unused code is found.

pub mod assist {
    pub use crate::assist::{Heading, record, repair};
}

pub mod blueprint {
    pub use crate::blueprint::{Blueprint, Suite, edit, load, schema};
}

pub mod browser {
    pub use crate::browser::{Browser, Chord, Fault, Frame, Point};
}

pub mod demo {
    pub use crate::demo::{Labels, Options, PASSCODE, PASSWORD, PracticeApp, STALE_LABEL, unpack_examples};
}

pub mod journal {
    pub use crate::journal::{Activity, FailureKind};
}

pub mod keywords {
    pub use crate::keywords::{Action, Click, Context, Navigate, Origin, Outcome, SourceFile, Step, Watcher, run};
}

pub mod legacy {
    pub use crate::legacy::{Export, MAX_EXPORT_BYTES, convert, report, split};
}

pub mod oracle {
    pub use crate::oracle::Oracle;
}

pub mod page {
    pub use crate::page::{Cause, Moment, Page, PageOptions, Query, Showing, Stop, WaitTimer, Want};
}

pub mod reason {
    pub use crate::reason::Reason;
}

#[cfg(feature = "corpus")]
pub mod screen {
    pub use crate::screen::score::{Tally, score, score_variants};
}

pub mod supervisor {
    pub use crate::supervisor::saved_session;
}

pub mod syntax {
    pub use crate::syntax::{Hints, Profile, Target, Variables, escape, spelling};
}

pub mod workspace {
    pub use crate::workspace::{Settings, Workspace, env_file, text};
}
