//! Turns a failed matching into a reason that can be checked by counting on the board.

use super::constraints::Constraints;
use super::cover::Cover;
use super::graph::Graph;
use crate::answer::{Cause, Reason, ReasonKind};
use crate::budget::Budget;
use crate::grid::Cell;
use crate::puzzles::tour::Board;

/// The lacking vertices of each colour whose rivals are looked at.
const SAMPLES: usize = 4;

/// The smallest set found of squares that need more moves than their neighbours can give.
pub fn bottleneck(
    board: &Board,
    graph: &Graph,
    cover: &mut Cover,
    constraints: &Constraints,
    budget: &mut Budget,
) -> Result<Reason, Cause> {
    let mut best = Reason::exhausted();
    for colour in 0..2 {
        let vertices = graph.vertices.iter().map(|&vertex| vertex as usize);
        let lacking =
            vertices.filter(|&vertex| graph.colour(vertex) == colour && cover.lacks(vertex));
        for root in lacking.take(SAMPLES).collect::<Vec<_>>() {
            let mut squares = cover.rivals(root, constraints, budget)?;
            squares.retain(|&vertex| (vertex as usize) < graph.chain);
            let (need, have) = count_moves(board, graph, &squares);
            if need > have && (best.cells.is_empty() || squares.len() < best.cells.len()) {
                best = Reason::new(ReasonKind::Bottleneck, squares).clash(need, have);
            }
        }
    }
    Ok(best)
}

/// Each square takes two moves of the tour, and gives at most two; an end, one.
fn count_moves(board: &Board, graph: &Graph, squares: &[Cell]) -> (u32, u32) {
    let mut given = vec![0; graph.order()];
    let (mut need, mut have) = (2 * squares.len() as u32, 0);
    for next in
        squares.iter().flat_map(|&square| graph.arcs(square as usize)).map(|arc| graph.target(arc))
    {
        let is_end = !board.closed && [board.start, board.end].contains(&Some(next as Cell));
        let is_chain = next >= graph.chain;
        if given[next] < if is_end || is_chain { 1 } else { 2 } {
            given[next] += 1;
            if is_chain { need -= 1 } else { have += 1 }
        }
    }
    (need, have)
}
