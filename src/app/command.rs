//! What a player can ask of a screen.
//!
//! A command is text only in the page: the `data-act` of a button ("cell 2 3"), or the name and value of a form control.
//! [`commands!`] derives both the writing and the parsing from one enum, so a view cannot offer what its screen ignores.

use std::fmt::{self, Display, Formatter};

use crate::basics::{Cell, Grade, Kind};

pub(super) trait Command: Display + Sized {
    /// Also the name of a form control that sends this command.
    fn verb(&self) -> &str;

    fn parse(verb: &str, arguments: &str) -> Option<Self>;
}

/// A value that follows a verb.
pub(super) trait Argument: Sized {
    /// Writes a space and the value.
    fn write(&self, f: &mut Formatter) -> fmt::Result;

    /// Takes the value from the front of `text`.
    fn take(text: &mut &str) -> Option<Self>;
}

/// Declares a screen's commands, each with its verb. Those of a part of the screen follow `and`.
///
/// ```text
/// commands! {
///     enum Command { Undo = "undo", Select(cell: Cell) = "cell" } and Form(FormCommand)
/// }
/// ```
macro_rules! commands {
    (
        $(#[$about:meta])* $visibility:vis enum $name:ident {
            $($(#[$doc:meta])* $variant:ident $(($($field:ident: $type:ty),+))? = $verb:literal),* $(,)?
        } $(and $part:ident($inner:ty))*
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($(#[$doc])* $variant $(($($type),+))?,)*
            $($part($inner),)*
        }

        #[allow(unused_variables, unused_mut, reason = "not every enum has arguments")]
        impl $crate::app::command::Command for $name {
            fn verb(&self) -> &str {
                match *self {
                    $(Self::$variant { .. } => $verb,)*
                    $(Self::$part(ref inner) => $crate::app::command::Command::verb(inner),)*
                }
            }

            fn parse(verb: &str, mut arguments: &str) -> Option<Self> {
                $(if verb == $verb {
                    let command = Self::$variant $(($(<$type as $crate::app::command::Argument>::take(&mut arguments)?),+))?;
                    return arguments.is_empty().then_some(command);
                })*
                None$(.or_else(|| <$inner as $crate::app::command::Command>::parse(verb, arguments).map(Self::$part)))*
            }
        }

        #[allow(unused_variables, reason = "an enum may be empty")]
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                match *self {
                    $(Self::$variant $(($(ref $field),+))? => {
                        f.write_str($verb)?;
                        $($($crate::app::command::Argument::write($field, f)?;)+)?
                        Ok(())
                    })*
                    $(Self::$part(ref inner) => std::fmt::Display::fmt(inner, f),)*
                }
            }
        }
    };
}
pub(super) use commands;

commands! {
    /// For a screen that has only links.
    pub(super) enum NoCommand {}
}

pub(super) fn take_word<'a>(text: &mut &'a str) -> &'a str {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    *text = rest;
    word
}

macro_rules! plain_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn write(&self, f: &mut Formatter) -> fmt::Result {
                write!(f, " {self}")
            }

            fn take(text: &mut &str) -> Option<Self> {
                take_word(text).parse().ok()
            }
        }
    )*};
}
plain_arguments!(bool, u8, u32, usize);

/// All that is left, so it comes last.
impl Argument for String {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, " {self}")
    }

    fn take(text: &mut &str) -> Option<Self> {
        Some(std::mem::take(text).to_owned())
    }
}

impl Argument for Cell {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, " {} {}", self.row, self.col)
    }

    fn take(text: &mut &str) -> Option<Self> {
        Some(Self::new(u8::take(text)?, u8::take(text)?))
    }
}

/// For types with `ALL` and `name()`: in a command, they are written as their names.
macro_rules! named_arguments {
    ($($type:ty),*) => {$(
        impl $crate::app::command::Argument for $type {
            fn write(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, " {}", self.name())
            }

            fn take(text: &mut &str) -> Option<Self> {
                let name = $crate::app::command::take_word(text);
                Self::ALL.into_iter().find(|value| value.name() == name)
            }
        }
    )*};
}
pub(super) use named_arguments;
named_arguments!(Kind, Grade);

/// Left out when it is `None`, so it comes last.
impl<T: Argument> Argument for Option<T> {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |value| value.write(f))
    }

    fn take(text: &mut &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::take(text).map(Some) }
    }
}

/// All that is left, so it comes last.
impl<T: Argument> Argument for Vec<T> {
    fn write(&self, f: &mut Formatter) -> fmt::Result {
        self.iter().try_for_each(|value| value.write(f))
    }

    fn take(text: &mut &str) -> Option<Self> {
        std::iter::from_fn(|| (!text.is_empty()).then(|| T::take(text))).collect()
    }
}

#[test]
fn a_command_is_read_as_it_is_written_and_nothing_else_is() {
    commands! { enum Form { Title(text: String) = "title" } }
    commands! {
        enum Sample { Undo = "undo", Corner(at: Option<Cell>) = "corner", Note(digit: u8, cells: Vec<Cell>) = "note" }
        and Form(Form)
    }
    let parse = |mut text: &str| Sample::parse(take_word(&mut text), text);
    for (command, text) in [
        (Sample::Undo, "undo"),
        (Sample::Corner(None), "corner"),
        (Sample::Corner(Some(Cell::new(2, 3))), "corner 2 3"),
        (Sample::Note(7, vec![Cell::new(0, 1), Cell::new(4, 5)]), "note 7 0 1 4 5"),
        (Sample::Form(Form::Title("Class 4 b".into())), "title Class 4 b"),
    ] {
        assert_eq!((command.to_string().as_str(), text.starts_with(command.verb())), (text, true));
        assert_eq!(parse(text), Some(command));
    }
    for text in ["", "undo 1", "corner 2", "corner 2 256", "note 7 0", "redo"] {
        assert_eq!(parse(text), None, "{text}");
    }
}
