//! One call to the page's scripts, and the macro that declares calls.

use std::marker::PhantomData;

use heck::ToLowerCamelCase;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Handle;
use crate::browser::{Fault, Frame};

/// What a call gives for a handle of another document, or of a step that is over.
const STALE: &str = "clockwork: gone";

/// A call that any document can answer with a `T`.
pub struct Call<T> {
    object: &'static str,
    name: &'static str,
    arguments: Vec<Value>,
    answer: PhantomData<fn() -> T>,
}

/// A call that still needs the handle of its control.
pub struct OfControl<T>(pub(crate) Call<T>);

impl<T: DeserializeOwned> Call<T> {
    pub(crate) fn new(object: &'static str, name: &'static str, arguments: Vec<Value>) -> Self {
        Self { object, name, arguments, answer: PhantomData }
    }

    pub async fn in_frame(&self, frame: &Frame) -> Result<T, Fault> {
        // The arguments are JSON, so no text ever becomes code.
        let (name, arguments) = (self.name.to_lower_camel_case(), json!(self.arguments));
        // Boxed, because every step's future holds many of these, and together they would overflow a thread's stack.
        match Box::pin(frame.evaluate(&format!("{}.call('{name}', {arguments})", self.object))).await? {
            answer if answer == STALE => Err(Fault::Gone),
            answer => serde_json::from_value(answer).map_err(|error| Fault::Refused(error.to_string())),
        }
    }
}

impl<T: DeserializeOwned> OfControl<T> {
    pub fn of(&self, handle: &Handle) -> Call<T> {
        let Call { object, name, arguments, .. } = &self.0;
        Call::new(object, name, std::iter::once(json!(handle)).chain(arguments.iter().cloned()).collect())
    }
}

/// For a question to which a document that has gone has no answer.
pub(crate) fn unless_gone<T>(result: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(Fault::Gone) => Ok(None),
        other => other.map(Some),
    }
}

/// Makes a function for each call and, for tests, `signatures`, which says the same in TypeScript.
macro_rules! calls {
    (
        object = $object:literal;
        in a document { $(fn $name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)* }
        of a control { $(fn $own_name:ident($($own_argument:ident: $own_type:ty),*) -> $own_answer:ty;)* }
    ) => {
        $(pub(crate) fn $name($($argument: $type),*) -> $crate::page::bridge::Call<$answer> {
            $crate::page::bridge::Call::new($object, stringify!($name), vec![$(serde_json::json!($argument)),*])
        })*
        $(pub(crate) fn $own_name($($own_argument: $own_type),*) -> $crate::page::bridge::OfControl<$own_answer> {
            let arguments = vec![$(serde_json::json!($own_argument)),*];
            $crate::page::bridge::OfControl($crate::page::bridge::Call::new($object, stringify!($own_name), arguments))
        })*

        #[cfg(test)]
        fn signatures() -> String {
            use $crate::page::bridge::declarations::{name_of, signature};
            [
                $(signature(stringify!($name), &[$((stringify!($argument), name_of::<$type>())),*], name_of::<$answer>()),)*
                $(signature(
                    stringify!($own_name),
                    &[("control", "Handle".to_owned()), $((stringify!($own_argument), name_of::<$own_type>())),*],
                    name_of::<$own_answer>(),
                ),)*
            ]
            .concat()
        }
    };
}
pub(crate) use calls;
