//! A board as a bipartite graph in which every kind of tour is a cycle through all vertices.
//!
//! An open tour is closed by a chain of *dummy* vertices: three or four, whichever keeps the
//! colours alternating. The first is joined to every square that may be the start, and the last to
//! every square that may be the end. Building the graph is linear in the board.

use std::ops::Range;

use crate::grid::Cell;
use crate::puzzles::tour::Board;

/// A square's vertex is its cell. The dummies come after the last cell.
pub type Vertex = usize;
/// An edge as seen from one of its ends, the *source*. Its *twin* is the same edge from the other.
pub type HalfEdge = usize;

pub struct Graph {
    /// For each vertex, where its half-edges begin in `targets` and `twins`.
    first_edge: Vec<u32>,
    targets: Vec<u32>,
    twins: Vec<u32>,
    colours: Vec<u8>,
    /// The squares and the dummies. Holes are left out.
    pub vertices: Vec<u32>,
    /// Every vertex below this is a square. A closed tour has no dummies.
    pub first_dummy: Vertex,
}

impl Graph {
    /// `board` must have as many squares of each colour as its tour needs.
    pub fn new(board: &Board) -> Self {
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
            let is_right_colour = usize::from(colours[cell as usize]) == colour;
            dummies > 0 && own.map_or(is_right_colour && other != Some(cell), |own| own == cell)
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

        // One pass counts the edges at each vertex, and a second writes them in place.
        let mut first_edge = vec![0_u32; colours.len() + 1];
        each_edge(&mut |a, b| {
            first_edge[a + 1] += 1;
            first_edge[b + 1] += 1;
        });
        for vertex in 0..colours.len() {
            first_edge[vertex + 1] += first_edge[vertex];
        }
        let mut next_edge = first_edge.clone();
        let mut targets = vec![0; first_edge[colours.len()] as usize];
        let mut twins = targets.clone();
        each_edge(&mut |a, b| {
            let (there, back) = (next_edge[a], next_edge[b]);
            (targets[there as usize], twins[there as usize]) = (b as u32, back);
            (targets[back as usize], twins[back as usize]) = (a as u32, there);
            (next_edge[a], next_edge[b]) = (there + 1, back + 1);
        });
        let vertices = board.open_squares().chain(first_dummy as u32..=last as u32).collect();
        Self { first_edge, targets, twins, colours, vertices, first_dummy }
    }

    /// One more than the greatest vertex.
    pub fn vertex_limit(&self) -> usize {
        self.colours.len()
    }

    pub fn half_edge_count(&self) -> usize {
        self.targets.len()
    }

    #[inline(always)]
    pub fn edges(&self, vertex: Vertex) -> Range<HalfEdge> {
        self.first_edge[vertex] as usize..self.first_edge[vertex + 1] as usize
    }

    #[inline(always)]
    pub fn target(&self, edge: HalfEdge) -> Vertex {
        self.targets[edge] as usize
    }

    #[inline(always)]
    pub fn twin(&self, edge: HalfEdge) -> HalfEdge {
        self.twins[edge] as usize
    }

    #[inline(always)]
    pub fn source(&self, edge: HalfEdge) -> Vertex {
        self.target(self.twin(edge))
    }

    #[inline(always)]
    pub fn colour(&self, vertex: Vertex) -> u8 {
        self.colours[vertex]
    }

    /// An edge that joins the two, in either direction.
    pub fn between(&self, a: Vertex, b: Vertex) -> Option<HalfEdge> {
        let (from, to) = if self.edges(a).len() <= self.edges(b).len() { (a, b) } else { (b, a) };
        self.edges(from).find(|&edge| self.target(edge) == to)
    }
}
