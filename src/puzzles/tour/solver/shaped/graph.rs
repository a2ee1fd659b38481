//! A board as a bipartite graph in which every kind of tour is a cycle through all vertices.
//!
//! An open tour is closed by a chain of *dummy* vertices: three or four, whichever keeps the
//! colours alternating. The first is joined to every square that may be the start, and the last to
//! every square that may be the end. Building the graph is linear in the board.

use crate::answer::Cause;
use crate::cycle::{Graph, Vertex};
use crate::grid::Cell;
use crate::puzzles::tour::Board;

/// `board` must have as many squares of each colour as its tour needs.
pub fn of(board: &Board) -> Result<Graph, Cause> {
    let (size, occupancy, first_dummy) = (board.size, board.occupancy(), board.size.area());
    let is_odd = board.squares % 2 == 1;
    let counts = board.colour_counts();
    let start_colour = match (board.start, board.end) {
        (Some(start), _) => size.colour(start),
        (None, Some(end)) => size.colour(end) ^ usize::from(!is_odd),
        (None, None) => usize::from(counts[1] > counts[0]),
    };
    let end_colour = start_colour ^ usize::from(!is_odd);
    let dummies = if board.closed { 0 } else { 4 - usize::from(is_odd) };
    let mut colours: Vec<u8> = size.cells().map(|cell| size.colour(cell) as u8).collect();
    colours.extend((1..=dummies).map(|dummy| ((start_colour + dummy) % 2) as u8));
    let last = colours.len() - 1;
    // Whether `cell` may be one end of the tour, given the squares fixed for the two ends.
    let may_be = |cell: Cell, own: Option<Cell>, other, colour| {
        dummies > 0
            && own.map_or_else(
                || usize::from(colours[cell as usize]) == colour && other != Some(cell),
                |own| own == cell,
            )
    };
    let each_edge = |visit: &mut dyn FnMut(Vertex, Vertex)| {
        for cell in board.open_squares() {
            for next in occupancy.neighbours(cell).filter(|&next| next > cell) {
                visit(cell as usize, next as usize);
            }
            if may_be(cell, board.start, board.end, start_colour) {
                visit(cell as usize, first_dummy);
            }
            if may_be(cell, board.end, board.start, end_colour) {
                visit(cell as usize, last);
            }
        }
        (first_dummy..last).for_each(|dummy| visit(dummy, dummy + 1));
    };
    let vertices = board.open_squares().chain(first_dummy as u32..=last as u32).collect();
    Graph::new(&colours, vertices, first_dummy, &each_edge)
}
