//! Slow solvers that follow the rules word by word, and share no code with the real ones.

pub mod adult;
pub mod baby;
pub mod teen;

/// A row and a column, from 0.
pub type Cell = (i64, i64);

/// What stands where: each cell with its piece's number (0 for a lone shark) and direction.
pub type Position = std::collections::BTreeMap<Cell, (i64, Option<&'static str>)>;

/// The answer, and the position after each meal or second.
pub struct Game {
    pub answer: i64,
    pub positions: Vec<Position>,
}

pub fn cells(size: i64) -> impl Iterator<Item = Cell> + Clone {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

/// One grid as `trace --format grids` prints it.
pub fn grid(heading: &str, size: i64, value: impl Fn(Cell) -> i64) -> String {
    let end = |(_, column): Cell| if column == size - 1 { '\n' } else { ' ' };
    let rows: String = cells(size).map(|cell| format!("{}{}", value(cell), end(cell))).collect();
    format!("# step {heading}\n{rows}")
}

pub fn neighbour((row, column): Cell, direction: &str, size: i64) -> Option<Cell> {
    let towards = |word| i64::from(direction.contains(word));
    let next = (row + towards("down") - towards("up"), column + towards("right") - towards("left"));
    ((0..size).contains(&next.0) && (0..size).contains(&next.1)).then_some(next)
}
