use super::{Cell, Change, Piece, Step, Trace};

/// A trace replayed up to some step.
pub(crate) struct Board<'a> {
    trace: &'a Trace,
    pieces: Vec<Piece>,
    /// For each cell, who scented it last and at which step number.
    scents: Vec<Option<(usize, usize)>>,
    /// The number of the last numbered step.
    now: usize,
    steps_played: usize,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Water,
    Piece(Piece),
    Scent { owner: Piece, time_left: usize },
}

impl<'a> Board<'a> {
    /// The board after the step at this place in the trace.
    pub fn after(trace: &'a Trace, step: usize) -> Self {
        let mut board = Board {
            trace,
            pieces: trace.pieces.clone(),
            scents: vec![None; trace.size * trace.size],
            now: 0,
            steps_played: 0,
        };
        board.play_through(step);
        board
    }

    /// Replays forwards, up to and including `step`.
    pub fn play_through(&mut self, step: usize) {
        for step in self.trace.steps.iter().take(step + 1).skip(self.steps_played) {
            for &change in &step.changes {
                self.pieces[change.piece()].apply(change);
            }
            self.now = step.number.unwrap_or(self.now);
            if self.trace.scent_lasts.is_some() {
                for (index, piece) in self.pieces.iter().enumerate().filter(|(_, it)| it.on_board) {
                    self.scents[piece.cell.index(self.trace.size)] = Some((index, self.now));
                }
            }
            self.steps_played += 1;
        }
    }

    /// Goes through the changes of the next step, each with its piece as it was just before.
    pub fn preview(&self, step: &Step, mut visit: impl FnMut(Piece, Change)) {
        let mut pieces = self.pieces.clone();
        for &change in &step.changes {
            visit(pieces[change.piece()], change);
            pieces[change.piece()].apply(change);
        }
    }

    pub fn piece(&self, index: usize) -> Piece {
        self.pieces[index]
    }

    /// Every cell's tile, in reading order.
    pub fn tiles(&self) -> Vec<Tile> {
        let size = self.trace.size;
        let mut tiles: Vec<Tile> = Cell::all(size).map(|cell| self.scent_at(cell)).collect();
        for piece in self.pieces.iter().filter(|piece| piece.on_board) {
            tiles[piece.cell.index(size)] = Tile::Piece(*piece);
        }
        tiles
    }

    fn scent_at(&self, cell: Cell) -> Tile {
        let lasts = usize::from(self.trace.scent_lasts.unwrap_or(0));
        match self.scents[cell.index(self.trace.size)] {
            Some((owner, laid)) if laid + lasts > self.now => {
                Tile::Scent { owner: self.trace.pieces[owner], time_left: laid + lasts - self.now }
            }
            _ => Tile::Water,
        }
    }
}
