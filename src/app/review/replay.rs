//! The whole game, a move at a time, over a plot of the time that each took.

use maud::{Markup, html};

use super::moments::{Moment, time_taken};
use crate::{
    app::{
        board::{illustration, tint},
        context::Context,
        game::Source,
        protocol::Effect,
        ui::{self, Seek, Transport},
        verdicts::{Judged, Verdict},
    },
    basics::{Move, Rect, Value},
    draw,
};

const MS_PER_MOVE: u64 = 700;
/// In pixels. The marks of mistakes and leaps go under the bars.
const BARS_HEIGHT: u64 = 56;

#[derive(Default)]
pub(super) struct Replay {
    /// The move on show.
    pub at: usize,
    is_playing: bool,
}

impl Replay {
    pub fn seek(&mut self, command: &Seek, game: &Judged, cx: &mut Context) {
        let last = game.moves.len() - 1;
        let at = match *command {
            Seek::First => 0,
            Seek::Back => self.at.saturating_sub(1),
            Seek::Next => self.at + 1,
            Seek::Last => last,
            Seek::Play if self.at == last => 0,
            Seek::Play => self.at,
            Seek::To(index) => index,
        };
        self.show(at.min(last), *command == Seek::Play && !self.is_playing, game, cx);
        cx.announce(format!("{} {}", self.place(game, cx), Moment::of_move(self.at).sentence(game, cx)));
    }

    pub fn wake(&mut self, game: &Judged, cx: &mut Context) {
        if self.is_playing {
            self.show(self.at + 1, cx.visible, game, cx);
        }
    }

    fn show(&mut self, at: usize, is_playing: bool, game: &Judged, cx: &mut Context) {
        (self.at, self.is_playing) = (at, is_playing && at + 1 < game.moves.len());
        if self.is_playing {
            cx.effect(Effect::Wake { after: MS_PER_MOVE });
        }
    }

    /// Where the move is, for a screen reader.
    fn place(&self, game: &Judged, cx: &Context) -> String {
        say!(cx, "review-place", place = Value::Place(cells_of(game.moves[self.at].placed).first()))
    }

    pub fn view(&self, game: &Judged, cx: &Context) -> Markup {
        let (moment, last) = (Moment::of_move(self.at), game.moves.len() - 1);
        let number = say!(cx, "review-move", number = self.at + 1, all = last + 1);
        let transport = Transport { at: self.at, last, can_go_back: self.at > 0, is_playing: self.is_playing };
        html! {
            .card.replay #replay {
                (self.board(game))
                .replay-controls {
                    .replay-caption #caption {
                        strong { (number) }
                        a.text-button #closer href={ "#/" (moment.route(game)) } { (say!(cx, "review-closer")) }
                        p { span.unseen { (self.place(game, cx)) " " } (moment.sentence(game, cx)) }
                    }
                    (self.plot(game, cx))
                    (transport.render(&say!(cx, "review-whole"), &number, cx))
                }
            }
        }
    }

    /// The right moves so far, and this one.
    fn board(&self, game: &Judged) -> Markup {
        let (puzzle, placed) = (&game.puzzle, game.moves[self.at].placed);
        let entries = puzzle.entries_after(game.right_before(self.at).into_iter().chain([placed]));
        let class = format!("latest {}", Moment::of_move(self.at).name(game));
        illustration("replayed", &draw::board(puzzle, Some(&entries)), tint(&class, puzzle.kind(), cells_of(placed)))
    }

    fn plot(&self, game: &Judged, cx: &Context) -> Markup {
        let count = game.moves.len();
        let Some(longest) = (0..count).filter_map(|index| time_taken(game, index)).max() else {
            return html! { p.aside #untimed { (say!(cx, "review-untimed")) } };
        };
        let percent = |moves: f32| format!("{:.2}%", 100.0 * moves / count as f32);
        let shown = time_taken(game, self.at).filter(|_| cx.settings.clock);
        let place = say!(cx, "review-move", number = self.at + 1, all = count);
        html! {
            figure.plot #plot {
                figcaption { small { (say!(cx, "review-plot")) } @if let Some(time) = shown { small { (place) ": " (ui::duration(time)) } } }
                svg aria-hidden="true" {
                    rect.cursor x=(percent(self.at as f32)) width=(percent(1.0)) height=(BARS_HEIGHT) {}
                    @for (index, played) in game.moves.iter().enumerate() {
                        @let time = time_taken(game, index).unwrap_or(0);
                        @let height = (time.saturating_mul(BARS_HEIGHT) / longest.max(1)).max(2);
                        @let class = if played.source == Source::Own { Moment::of_move(index).name(game) } else { "helped" };
                        rect class=(class) x=(percent(index as f32 + 0.12)) y=(BARS_HEIGHT - height) width=(percent(0.76)) height=(height) {}
                        @if let Some(sign) = sign_of(game.verdicts[index]).filter(|_| played.source == Source::Own) {
                            text class=(class) x=(percent(index as f32 + 0.5)) y=(BARS_HEIGHT + 13) { (sign) }
                        }
                    }
                }
            }
        }
    }
}

fn sign_of(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Wrong => Some("×"),
        Verdict::Leap => Some("?"),
        Verdict::Proved(_) | Verdict::Undecided => None,
    }
}

fn cells_of(placed: Move) -> Rect {
    match placed {
        Move::Digit(cell, _) => Rect::spanning(cell, cell),
        Move::Patch(rect) => rect,
    }
}
