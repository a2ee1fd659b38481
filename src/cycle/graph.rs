//! A bipartite graph, and how much of it the cycle must visit. Building it is linear in its edges.

use std::ops::Range;

use crate::answer::Cause;
use crate::memory::filled;

/// A cell's vertex is its number. The dummies come after the last cell.
pub type Vertex = usize;
/// An edge as seen from one of its ends, the *source*. Its *twin* is the same edge from the other.
pub type HalfEdge = usize;
/// Calls its argument once with the two ends of each edge.
pub type Edges<'a> = &'a dyn Fn(&mut dyn FnMut(Vertex, Vertex));

pub struct Graph {
    /// For each vertex, where its half-edges begin in `targets` and `twins`.
    first_edge: Vec<u32>,
    targets: Vec<u32>,
    twins: Vec<u32>,
    colours: Vec<u8>,
    /// The open cells and the dummies.
    pub vertices: Vec<u32>,
    /// Every vertex below this is a cell. There may be no dummies.
    pub first_dummy: Vertex,
    /// For each colour, how many of its vertices the cycle may leave out. It visits every dummy.
    spare: [usize; 2],
}

impl Graph {
    /// The cycle must visit every one of `vertices`, so the two colours must be equally many.
    pub fn new(
        colours: &[u8],
        vertices: Vec<u32>,
        first_dummy: Vertex,
        each_edge: Edges,
    ) -> Result<Self, Cause> {
        // One pass counts the edges at each vertex, and a second writes them in place.
        let mut first_edge = filled(0_u32, colours.len() + 1)?;
        each_edge(&mut |a, b| {
            first_edge[a + 1] += 1;
            first_edge[b + 1] += 1;
        });
        for vertex in 0..colours.len() {
            first_edge[vertex + 1] += first_edge[vertex];
        }
        let mut next_edge = filled(0, first_edge.len())?;
        next_edge.copy_from_slice(&first_edge);
        let half_edges = first_edge[colours.len()] as usize;
        let (mut targets, mut twins) = (filled(0, half_edges)?, filled(0, half_edges)?);
        each_edge(&mut |a, b| {
            let (there, back) = (next_edge[a], next_edge[b]);
            (targets[there as usize], twins[there as usize]) = (b as u32, back);
            (targets[back as usize], twins[back as usize]) = (a as u32, there);
            (next_edge[a], next_edge[b]) = (there + 1, back + 1);
        });
        Ok(Self {
            first_edge,
            targets,
            twins,
            colours: colours.to_vec(),
            vertices,
            first_dummy,
            spare: [0; 2],
        })
    }

    /// Asks only for a cycle of at least `length` vertices, an even number, through the dummies.
    /// Returns false if a colour has too few vertices for that.
    pub fn settle_for(&mut self, length: usize) -> bool {
        let mut counts = [0_usize; 2];
        for &vertex in &self.vertices {
            counts[usize::from(self.colour(vertex as usize))] += 1;
        }
        self.spare = counts.map(|count| count.saturating_sub(length / 2));
        counts[0].min(counts[1]) >= length / 2
    }

    /// The fewest vertices that the cycle may have.
    #[inline(always)]
    pub fn shortest_cycle(&self) -> usize {
        self.vertices.len() - self.spare[0] - self.spare[1]
    }

    pub fn has_spare(&self) -> bool {
        self.spare != [0; 2]
    }

    /// How many edges the vertices of colour 0 may lack between them.
    pub fn spare_edges(&self) -> usize {
        2 * self.spare[0]
    }

    #[inline(always)]
    pub fn is_optional(&self, vertex: Vertex) -> bool {
        vertex < self.first_dummy && self.spare[usize::from(self.colour(vertex) & 1)] > 0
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
