//! A board as a bipartite graph in which every kind of tour is a cycle through all vertices.
//!
//! An open tour is closed by a chain of three or four extra vertices. The chain's first is joined
//! to every square that may be the start, and its last to every square that may be the end.

use std::ops::Range;

use crate::grid::Cell;
use crate::puzzles::tour::Board;

/// Squares keep their cell's number; the chain comes after them.
pub type Vertex = usize;
/// One direction of an edge.
pub type Arc = usize;

pub struct Graph {
    first_arc: Vec<u32>,
    targets: Vec<u32>,
    twins: Vec<u32>,
    colours: Vec<u8>,
    /// Holes aside.
    pub vertices: Vec<u32>,
    /// The chain's first vertex, or where it would be.
    pub chain: Vertex,
}

impl Graph {
    /// `board` must pass the colour count.
    pub fn new(board: &Board) -> Self {
        let (size, occupancy, chain) = (board.size, board.occupancy(), board.size.area());
        let is_odd = board.squares % 2 == 1;
        let counts = board.colour_counts();
        let start_colour = match (board.start, board.end) {
            (Some(start), _) => size.colour(start),
            (None, Some(end)) => size.colour(end) ^ usize::from(!is_odd),
            (None, None) => usize::from(counts[1] > counts[0]),
        };
        let end_colour = start_colour ^ usize::from(!is_odd);
        let links = if board.closed { 0 } else { 4 - usize::from(is_odd) };
        let mut colours: Vec<u8> = size.cells().map(|cell| size.colour(cell) as u8).collect();
        colours.extend((1..=links).map(|link| ((start_colour + link) % 2) as u8));
        let last = colours.len() - 1;
        let may_be = |cell: Cell, own: Option<Cell>, other, colour| {
            let is_right_colour = usize::from(colours[cell as usize]) == colour;
            links > 0 && own.map_or(is_right_colour && other != Some(cell), |own| own == cell)
        };
        let each_edge = |visit: &mut dyn FnMut(Vertex, Vertex)| {
            for cell in board.open_squares() {
                for next in occupancy.neighbours(cell).filter(|&next| next > cell) {
                    visit(cell as usize, next as usize);
                }
                if may_be(cell, board.start, board.end, start_colour) {
                    visit(cell as usize, chain);
                }
                if may_be(cell, board.end, board.start, end_colour) {
                    visit(cell as usize, last);
                }
            }
            (chain..last).for_each(|link| visit(link, link + 1));
        };

        let mut first_arc = vec![0_u32; colours.len() + 1];
        each_edge(&mut |a, b| {
            first_arc[a + 1] += 1;
            first_arc[b + 1] += 1;
        });
        for vertex in 0..colours.len() {
            first_arc[vertex + 1] += first_arc[vertex];
        }
        let mut next_arc = first_arc.clone();
        let mut targets = vec![0; first_arc[colours.len()] as usize];
        let mut twins = targets.clone();
        each_edge(&mut |a, b| {
            let (there, back) = (next_arc[a], next_arc[b]);
            (targets[there as usize], twins[there as usize]) = (b as u32, back);
            (targets[back as usize], twins[back as usize]) = (a as u32, there);
            (next_arc[a], next_arc[b]) = (there + 1, back + 1);
        });
        let vertices = board.open_squares().chain(chain as u32..=last as u32).collect();
        Self { first_arc, targets, twins, colours, vertices, chain }
    }

    /// One more than the greatest vertex.
    pub fn order(&self) -> usize {
        self.colours.len()
    }

    pub fn arc_count(&self) -> usize {
        self.targets.len()
    }

    #[inline(always)]
    pub fn arcs(&self, vertex: Vertex) -> Range<Arc> {
        self.first_arc[vertex] as usize..self.first_arc[vertex + 1] as usize
    }

    #[inline(always)]
    pub fn target(&self, arc: Arc) -> Vertex {
        self.targets[arc] as usize
    }

    #[inline(always)]
    pub fn twin(&self, arc: Arc) -> Arc {
        self.twins[arc] as usize
    }

    #[inline(always)]
    pub fn source(&self, arc: Arc) -> Vertex {
        self.target(self.twin(arc))
    }

    #[inline(always)]
    pub fn colour(&self, vertex: Vertex) -> u8 {
        self.colours[vertex]
    }

    /// An arc that joins the two, in either direction.
    pub fn between(&self, a: Vertex, b: Vertex) -> Option<Arc> {
        let (from, to) = if self.arcs(a).len() <= self.arcs(b).len() { (a, b) } else { (b, a) };
        self.arcs(from).find(|&arc| self.target(arc) == to)
    }
}
