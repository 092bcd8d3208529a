//! One device's copy of a room's board: what the room has confirmed, and on top of it the moves that it has not yet.

use serde::{Deserialize, Serialize};

use super::{Edit, Request, SharedBoard, SharedMove, State};
use crate::{basics::Random, position::Position, puzzle::Puzzle};

/// These keep a message within what a room takes.
const EDITS_IN_A_MESSAGE: usize = 1_000;
const MOVES_IN_A_MESSAGE: usize = 200;
const UNDO_STEPS: usize = 200;

/// What is serialized outlasts a reload.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Replica {
    /// Which of the room's boards this is.
    number: u64,
    seen: usize,
    pending: Vec<SharedMove>,
    undo: Vec<Reversal>,
    redo: Vec<Reversal>,
    /// With this device's seat. None until the room has been heard from.
    #[serde(skip)]
    confirmed: Option<(SharedBoard, usize)>,
}

/// What takes a move back. It has that move's `seen`, so it loses to whatever others have done there since.
#[derive(Serialize, Deserialize)]
struct Reversal {
    seen: usize,
    edits: Vec<Edit>,
}

/// What a state from the room has brought.
#[derive(Default)]
pub(crate) struct Heard {
    /// This device's edits that lost a clash.
    pub lost: Vec<Edit>,
    /// Others' moves that are new here.
    pub moves: Vec<(usize, SharedMove)>,
    /// Whether the pending moves should be sent now.
    pub is_time_to_send: bool,
}

impl Replica {
    pub fn board(&self) -> Option<&SharedBoard> {
        self.confirmed.as_ref().map(|(board, _)| board)
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// What the player should see.
    pub fn position(&self) -> Option<Position> {
        let (board, seat) = self.confirmed.as_ref()?;
        let mut position = board.position().clone();
        self.pending.iter().for_each(|shared| board.preview(&mut position, *seat, shared));
        Some(position)
    }

    /// Brings in all that a position has and an earlier one lacks, as a move that is not to be undone.
    pub fn add(&mut self, puzzle: &Puzzle, earlier: &Position, position: &Position, random: &mut Random) {
        let mut edits = Edit::between(puzzle, earlier, position);
        edits.retain(|&edit| edit != edit.spot());
        self.queue(self.seen, &edits, random);
    }

    /// The player has changed the position.
    pub fn moved(&mut self, puzzle: &Puzzle, before: &Position, after: &Position, random: &mut Random) {
        self.queue(self.seen, &Edit::between(puzzle, before, after), random);
        self.undo.push(Reversal { seen: self.seen, edits: Edit::between(puzzle, after, before) });
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        self.redo.clear();
    }

    /// Takes back the player's last move, or with `is_redo` the last undo, and returns the position after that. None
    /// if others have since changed all that it would.
    pub fn reverse(
        &mut self,
        is_redo: bool,
        puzzle: &Puzzle,
        shown: &Position,
        random: &mut Random,
    ) -> Option<Position> {
        let Reversal { seen, edits } = if is_redo { &mut self.redo } else { &mut self.undo }.pop()?;
        let unheard = (SharedBoard::new(puzzle.clone()), 0);
        let (board, seat) = self.confirmed.as_ref().unwrap_or(&unheard);
        let mut after = shown.clone();
        board.preview(&mut after, *seat, &SharedMove { id: 0, seen, edits });
        // A digit that comes back strikes notes, which may be someone's later ones.
        let edits = Edit::between(puzzle, shown, &after);
        if edits.is_empty()
            || edits.iter().flat_map(|edit| edit.singly()).any(|edit| board.is_contested(*seat, seen, edit))
        {
            return None;
        }
        self.queue(seen, &edits, random);
        let back = Reversal { seen: self.seen, edits: Edit::between(puzzle, &after, shown) };
        if is_redo { &mut self.undo } else { &mut self.redo }.push(back);
        Some(after)
    }

    fn queue(&mut self, seen: usize, edits: &[Edit], random: &mut Random) {
        // 53 bits are what a number holds in JavaScript.
        let shared = |edits: &[Edit]| SharedMove { id: random.next_u64() >> 11, seen, edits: edits.to_vec() };
        self.pending.extend(edits.chunks(EDITS_IN_A_MESSAGE).map(shared));
    }

    /// Always from the oldest pending move, so that none can overtake one that was lost on its way.
    pub fn request(&self) -> Option<Request> {
        let moves = self.pending[..self.in_a_message()].to_vec();
        (!moves.is_empty()).then_some(Request::Moves { board: self.number, moves })
    }

    fn in_a_message(&self) -> usize {
        let mut edits = 0;
        let fits = |shared: &&SharedMove| {
            edits += shared.edits.len();
            edits <= EDITS_IN_A_MESSAGE
        };
        self.pending.iter().take(MOVES_IN_A_MESSAGE).take_while(fits).count()
    }

    /// None if the state does not follow on from what is known, and the connection must be made anew.
    pub fn hear(&mut self, state: &State) -> Option<Heard> {
        let seat = state.you?;
        if let Some(puzzle) = &state.puzzle {
            if state.board != self.number {
                *self = Self { number: state.board, ..Self::default() };
            }
            self.confirmed = Some((SharedBoard::from_code(puzzle)?, seat));
        }
        let (waiting, had_more) = (self.pending.len(), self.in_a_message() < self.pending.len());
        let (board, _) = self.confirmed.as_mut().filter(|_| state.board == self.number)?;
        let mut heard = Heard::default();
        for (maker, shared) in state.moves.iter().skip(board.log().len().checked_sub(state.from)?) {
            let is_new = board.log().len() >= self.seen;
            let lost = board.play(*maker, shared.clone());
            match self.pending.iter().position(|own| own.id == shared.id && *maker == seat) {
                Some(index) => {
                    self.pending.remove(index);
                    heard.lost.extend(lost);
                }
                None if is_new => heard.moves.push((*maker, shared.clone())),
                None => {}
            }
        }
        self.seen = board.log().len();
        if board.is_solved() {
            self.pending.clear();
        }
        heard.is_time_to_send = state.puzzle.is_some() || (had_more && self.pending.len() < waiting);
        Some(heard)
    }
}
