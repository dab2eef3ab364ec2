//! What can be wrong with the call of a generator.

/// Why a call gives no value. Its text follows "cannot be worked out:".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GeneratorError {
    #[error("it must end with `)`")]
    UnclosedCall,
    #[error("it has too many arguments")]
    TooManyArguments,
    #[error("it has too many arguments; a format with a comma goes in quotes")]
    TooManyArgumentsOrUnquotedFormat,
    #[error("`{name}` is \"{value}\", which {fault}")]
    BadOperand { name: String, value: String, fault: String },
    #[error("`{word}` is not {wanted}")]
    BadArgument { word: String, wanted: String },
    #[error("`{0}` is not a date format, such as \"%d/%m/%Y\"")]
    BadDateFormat(String),
    #[error("`{word}` {fault}")]
    BadDate { word: String, fault: String },
    #[error("it needs the name of a date, as in `date(due, 30)`")]
    MissingDate,
    #[error("the date is beyond the calendar")]
    DateOutOfRange,
    #[error("`+`, `-`, `*` or `/` is missing before `{0}`")]
    MissingOperator(String),
    #[error("a number or a name is missing")]
    MissingValue,
    #[error("a bracket is never closed")]
    UnclosedBracket,
    #[error("a quotation mark is never closed")]
    UnclosedQuote,
    #[error("it is too long")]
    FormulaTooLong,
    #[error("it divides by zero")]
    DivisionByZero,
    #[error("the result is too large")]
    ResultTooLarge,
}

impl GeneratorError {
    pub(super) fn bad_argument(word: &str, wanted: impl Into<String>) -> Self {
        Self::BadArgument { word: word.to_owned(), wanted: wanted.into() }
    }
}
