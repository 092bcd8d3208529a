//! Kakuro's reference page: a look-up, and the sums with a single combination.

use maud::{Markup, html};

use crate::{
    app::{
        command::{Argument, commands},
        context::Context,
        screen::{Page, Screen},
        ui,
    },
    basics::Digits,
    kakuro::combos::{combos, sums},
};

const SUMS: (u32, u32) = (3, 45);
const LENGTHS: (u32, u32) = (2, 9);

commands! {
    pub(in crate::app) enum Command { Sum(sum: u32) = "sum", Length(length: u32) = "length" }
}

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
    type Command = Command;

    fn act(&mut self, command: Command, _: &mut Context) {
        match command {
            Command::Sum(sum) => self.sum = sum.clamp(SUMS.0, SUMS.1) as u8,
            Command::Length(length) => self.length = length.clamp(LENGTHS.0, LENGTHS.1) as u8,
        }
    }

    fn suspend(&self) -> String {
        format!("{} {}", self.sum, self.length)
    }

    fn resume(&mut self, mut suspended: &str, cx: &mut Context) {
        if let (Some(sum), Some(length)) = (u32::take(&mut suspended), u32::take(&mut suspended)) {
            self.act(Command::Sum(sum), cx);
            self.act(Command::Length(length), cx);
        }
    }

    fn view(&self, cx: &Context) -> Page {
        let found = combos(self.length, Some(self.sum));
        let singles = |length| {
            sums(length)
                .filter_map(move |sum| if let [only] = combos(length, Some(sum)) { Some((sum, *only)) } else { None })
        };
        let lengths = || LENGTHS.0 as u8..=LENGTHS.1 as u8;
        let possible = sums(self.length);
        let content = html! {
            section {
                h2.overline { (say!(cx, "combinations-look-up")) }
                .card.rows {
                    (ui::stepper(Command::Sum(0), &say!(cx, "combinations-sum"), self.sum.into(), SUMS, cx))
                    (ui::stepper(Command::Length(0), &say!(cx, "combinations-length"), self.length.into(), LENGTHS, cx))
                    .found #found role="status" {
                        @for &set in found { span.set { (added(set)) } " " }
                        @if found.is_empty() {
                            (say!(cx, "combinations-none", length = self.length, least = *possible.start(), most = *possible.end()))
                        }
                    }
                }
            }
            section #singles {
                h2.overline { (say!(cx, "combinations-single", count = lengths().flat_map(singles).count())) }
                .singles {
                    @for length in lengths() {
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
