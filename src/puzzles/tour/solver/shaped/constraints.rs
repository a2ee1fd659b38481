//! Which edges the cycle must use and which it cannot, with their consequences, and a way to undo.
//!
//! Three rules draw the consequences. A vertex with only two possible edges needs both. A vertex
//! with two forced edges can have no other. A path of forced edges must not close before it holds
//! every vertex. The cost is linear in the edges that get settled.

use super::graph::{Graph, HalfEdge, Vertex};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Undecided,
    Forced,
    Banned,
}

/// An edge that was forced or banned.
pub struct Settled {
    pub edge: HalfEdge,
    /// For a forced edge, the far ends of the two paths that it joined. Undoing it needs them.
    ends: [u32; 2],
}

pub struct Constraints<'a> {
    graph: &'a Graph,
    states: Vec<State>,
    /// For each vertex, how many of its edges are forced, and how many are not banned.
    forced: Vec<u8>,
    possible: Vec<u32>,
    /// For an end of a forced path, its other end. A lone vertex is such a path.
    other_end: Vec<u32>,
    forced_edges: usize,
    /// The settled edges, oldest first.
    pub trail: Vec<Settled>,
    /// The vertices to which the rules have yet to be applied.
    pending: Vec<u32>,
}

impl<'a> Constraints<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            states: vec![State::Undecided; graph.half_edge_count()],
            forced: vec![0; graph.vertex_limit()],
            possible: (0..graph.vertex_limit())
                .map(|vertex| graph.edges(vertex).len() as u32)
                .collect(),
            other_end: (0..graph.vertex_limit() as u32).collect(),
            forced_edges: 0,
            trail: Vec::new(),
            pending: graph.vertices.clone(),
        }
    }

    #[inline(always)]
    pub fn state(&self, edge: HalfEdge) -> State {
        self.states[edge]
    }

    fn set(&mut self, edge: HalfEdge, state: State) -> [Vertex; 2] {
        self.states[edge] = state;
        self.states[self.graph.twin(edge)] = state;
        [self.graph.source(edge), self.graph.target(edge)]
    }

    /// `edge` must be undecided. Call `propagate` afterwards.
    pub fn ban(&mut self, edge: HalfEdge) {
        for vertex in self.set(edge, State::Banned) {
            self.possible[vertex] -= 1;
            self.pending.push(vertex as u32);
        }
        self.trail.push(Settled { edge, ends: [0; 2] });
    }

    /// `edge` must be undecided. If it cannot be used, it is banned. Call `propagate` afterwards.
    pub fn force(&mut self, edge: HalfEdge) {
        let [a, b] = [self.graph.source(edge), self.graph.target(edge)];
        let ends = [self.other_end[a], self.other_end[b]];
        let is_last = self.forced_edges + 1 == self.graph.vertices.len();
        let closes_too_early = ends[0] as usize == b && !is_last;
        if self.forced[a] == 2 || self.forced[b] == 2 || closes_too_early {
            return self.ban(edge);
        }
        for vertex in self.set(edge, State::Forced) {
            self.forced[vertex] += 1;
            self.pending.push(vertex as u32);
        }
        self.forced_edges += 1;
        self.trail.push(Settled { edge, ends });
        self.other_end[ends[0] as usize] = ends[1];
        self.other_end[ends[1] as usize] = ends[0];
        if self.forced_edges + 1 < self.graph.vertices.len()
            && let Some(closing) = self.graph.between(ends[0] as usize, ends[1] as usize)
            && self.states[closing] == State::Undecided
        {
            self.ban(closing);
        }
    }

    /// Applies the rules until nothing changes. The error is a vertex left with under two edges.
    pub fn propagate(&mut self) -> Result<(), Vertex> {
        while let Some(vertex) = self.pending.pop().map(|vertex| vertex as usize) {
            if self.possible[vertex] < 2 {
                self.pending.clear();
                return Err(vertex);
            }
            let is_full = self.forced[vertex] == 2;
            let has_none_to_spare = self.possible[vertex] == 2;
            // With both, the vertex is settled already. With neither, no rule applies.
            if is_full == has_none_to_spare {
                continue;
            }
            for edge in self.graph.edges(vertex) {
                match self.states[edge] {
                    State::Undecided if is_full => self.ban(edge),
                    State::Undecided => self.force(edge),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Takes back everything after the first `length` entries of the trail.
    pub fn undo(&mut self, length: usize) {
        while self.trail.len() > length
            && let Some(Settled { edge, ends }) = self.trail.pop()
        {
            let was_forced = self.states[edge] == State::Forced;
            for (vertex, end) in self.set(edge, State::Undecided).into_iter().zip(ends) {
                if was_forced {
                    self.forced[vertex] -= 1;
                    self.other_end[end as usize] = vertex as u32;
                } else {
                    self.possible[vertex] += 1;
                }
            }
            self.forced_edges -= usize::from(was_forced);
        }
    }
}
