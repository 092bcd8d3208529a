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

/// A whole number, typed or stepped. The value that comes back is within the range.
pub(in crate::app) fn stepper(
    command: impl Command,
    label: &str,
    value: u32,
    range: (u32, u32),
    cx: &Context,
) -> Markup {
    let name = command.verb();
    let step = |icon: Icon, to: u32, text: &'static str| {
        let to = to.clamp(range.0, range.1);
        html! {
            button.icon-button type="button" name=(name) value=(to) aria-label=(say!(cx, text, what = label))
                aria-disabled=[(to == value).then_some(true)] { (icon) }
        }
    };
    html! {
        .row {
            label.row-text for={ "field-" (name) } { strong { (label) } }
            .stepper {
                (step(Icon::Minus, value.saturating_sub(1), "step-down"))
                input type="number" inputmode="numeric" id={ "field-" (name) } name=(name) value=(value) min=(range.0) max=(range.1);
                (step(Icon::Plus, value.saturating_add(1), "step-up"))
            }
        }
    }
}
