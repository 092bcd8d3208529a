//! Controls. Each sends its command, with the new value as the argument.

use maud::{Markup, html};

use super::Icon;
use crate::app::{command::Command, context::Context};

/// Its value is `true` or `false`.
pub(in crate::app) fn switch(command: impl Command, label: &str, about: &str, on: bool) -> Markup {
    let name = command.verb();
    html! {
        label.row {
            span.row-text { strong { (label) } @if !about.is_empty() { small { (about) } } }
            input.switch type="checkbox" role="switch" id={ "field-" (name) } name=(name) checked[on];
        }
    }
}

/// One of a few values, each with its label.
pub(in crate::app) fn choice(command: impl Command, label: &str, options: &[(&str, String)], chosen: &str) -> Markup {
    let name = command.verb();
    html! {
        fieldset.choice {
            legend { (label) }
            div {
                @for (value, text) in options {
                    label { input type="radio" name=(name) value=(value) checked[*value == chosen]; span { (text) } }
                }
            }
        }
    }
}

/// One of a few commands that share a verb, each with its label.
pub(in crate::app) fn pick<C: Command>(
    label: &str,
    options: impl IntoIterator<Item = (C, String)>,
    chosen: C,
) -> Markup {
    let options: Vec<_> = options.into_iter().map(|(command, text)| (value_of(&command), text)).collect();
    let options: Vec<_> = options.iter().map(|(value, text)| (value.as_str(), text.clone())).collect();
    let value = value_of(&chosen);
    choice(chosen, label, &options, &value)
}

/// The same, for more options than fit in a row.
pub(in crate::app) fn select<C: Command + PartialEq>(
    label: &str,
    options: impl IntoIterator<Item = (C, String)>,
    chosen: C,
) -> Markup {
    html! {
        label.row {
            span.row-text { strong { (label) } }
            select.field id={ "field-" (chosen.verb()) } name=(chosen.verb()) {
                @for (command, text) in options { option value=(value_of(&command)) selected[command == chosen] { (text) } }
            }
        }
    }
}

/// The command's arguments, as a control sends them.
fn value_of(command: &impl Command) -> String {
    command.to_string().split_once(' ').map_or_else(String::new, |(_, value)| value.to_owned())
}

/// A whole number, typed or stepped. The shell keeps it within the range, and a number at a limit has that beside it.
pub(in crate::app) fn stepper(
    command: impl Command,
    label: &str,
    value: u32,
    (least, most): (u32, u32),
    cx: &Context,
) -> Markup {
    let name = command.verb();
    let step = |icon: Icon, by: i8, text: &'static str, is_at_limit: bool| {
        html! {
            button.icon-button type="button" data-step=(by) aria-label=(say!(cx, text, what = label))
                aria-disabled=[is_at_limit.then_some(true)] { (icon) }
        }
    };
    html! {
        .row id={ "number-" (name) } {
            label.row-text for={ "field-" (name) } {
                strong { (label) } " "
                @if value >= most {
                    small.limit { (say!(cx, "limit-most", most = most)) }
                } @else if value <= least && least > 0 {
                    small.limit { (say!(cx, "limit-least", least = least)) }
                }
            }
            .stepper {
                (step(Icon::Minus, -1, "step-down", value <= least))
                input type="number" inputmode="numeric" id={ "field-" (name) } name=(name) value=(value) min=(least) max=(most);
                (step(Icon::Plus, 1, "step-up", value >= most))
            }
        }
    }
}
