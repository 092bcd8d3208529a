//! Kakuro's reference page: a look-up, and the sums with a single combination.

use maud::{Markup, html};

use crate::{
    app::{
        context::Context,
        protocol::Event,
        screen::{Page, Screen},
        ui,
    },
    basics::Digits,
    kakuro::combos::{combos, sums},
};

const LENGTHS: std::ops::RangeInclusive<u8> = 2..=9;

pub(in crate::app) struct Combinations {
    sum: u8,
    length: u8,
}

impl Default for Combinations {
    fn default() -> Self {
        Self { sum: 20, length: 3 }
    }
}

impl Screen for Combinations {
    type Command = crate::app::command::NoCommand;

    fn update(&mut self, event: &Event, _: &mut Context) {
        let Event::Input(name, value) = event else { return };
        match (name.as_str(), value.parse::<u8>()) {
            ("sum", Ok(sum)) => self.sum = sum.clamp(3, 45),
            ("length", Ok(length)) => self.length = length.clamp(*LENGTHS.start(), *LENGTHS.end()),
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let found = combos(self.length, Some(self.sum));
        let singles = |length| {
            sums(length)
                .filter_map(move |sum| if let [only] = combos(length, Some(sum)) { Some((sum, *only)) } else { None })
        };
        let possible = sums(self.length);
        let content = html! {
            section {
                h2.overline { (say!(cx, "combinations-look-up")) }
                .card.rows {
                    (ui::stepper("sum", &say!(cx, "combinations-sum"), self.sum.into(), (3, 45), cx))
                    (ui::stepper("length", &say!(cx, "combinations-length"), self.length.into(), (2, 9), cx))
                    .found #found role="status" {
                        @for &set in found { span.set { (added(set)) } " " }
                        @if found.is_empty() {
                            (say!(cx, "combinations-none", length = self.length, least = *possible.start(), most = *possible.end()))
                        }
                    }
                }
            }
            section #singles {
                h2.overline { (say!(cx, "combinations-single", count = LENGTHS.flat_map(singles).count())) }
                .singles {
                    @for length in LENGTHS {
                        .card.prose {
                            h3 { (say!(cx, "combinations-cells", count = length)) }
                            dl { @for (sum, set) in singles(length) { div { dt { (sum) } dd { (added(set)) } } } }
                        }
                    }
                }
            }
        };
        ui::page(say!(cx, "combinations"), "kakuro/learn", "kakuro", content, cx)
    }
}

fn added(set: Digits) -> Markup {
    html! { @for (index, digit) in set.iter().enumerate() { @if index > 0 { "+" } (digit) } }
}
