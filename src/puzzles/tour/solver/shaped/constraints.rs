//! Which edges the cycle must use and which it cannot, with all that follows at once, and undo.
//!
//! A vertex with two possible edges needs both; one with two forced edges can have no other; and a
//! forced path must not be closed before it holds every vertex.

use super::graph::{Arc, Graph, Vertex};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Open,
    Forced,
    Banned,
}

/// An edge that was settled. A forced one keeps the two path ends that it joined.
pub struct Settled {
    pub arc: Arc,
    ends: [u32; 2],
}

pub struct Constraints<'a> {
    graph: &'a Graph,
    states: Vec<State>,
    forced: Vec<u8>,
    possible: Vec<u32>,
    /// For an end of a forced path, its other end. A lone vertex is such a path.
    other_end: Vec<u32>,
    forced_edges: usize,
    pub trail: Vec<Settled>,
    pending: Vec<u32>,
}

impl<'a> Constraints<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            states: vec![State::Open; graph.arc_count()],
            forced: vec![0; graph.order()],
            possible: (0..graph.order()).map(|vertex| graph.arcs(vertex).len() as u32).collect(),
            other_end: (0..graph.order() as u32).collect(),
            forced_edges: 0,
            trail: Vec::new(),
            pending: graph.vertices.clone(),
        }
    }

    #[inline(always)]
    pub fn state(&self, arc: Arc) -> State {
        self.states[arc]
    }

    fn set(&mut self, arc: Arc, state: State) -> [Vertex; 2] {
        self.states[arc] = state;
        self.states[self.graph.twin(arc)] = state;
        [self.graph.source(arc), self.graph.target(arc)]
    }

    /// `arc` must be open. Call `propagate` afterwards.
    pub fn ban(&mut self, arc: Arc) {
        for vertex in self.set(arc, State::Banned) {
            self.possible[vertex] -= 1;
            self.pending.push(vertex as u32);
        }
        self.trail.push(Settled { arc, ends: [0; 2] });
    }

    /// `arc` must be open. It is banned instead if it cannot be added. Call `propagate` afterwards.
    pub fn force(&mut self, arc: Arc) {
        let [a, b] = [self.graph.source(arc), self.graph.target(arc)];
        let ends = [self.other_end[a], self.other_end[b]];
        let is_last = self.forced_edges + 1 == self.graph.vertices.len();
        if self.forced[a] == 2 || self.forced[b] == 2 || (ends[0] as usize == b && !is_last) {
            return self.ban(arc);
        }
        for vertex in self.set(arc, State::Forced) {
            self.forced[vertex] += 1;
            self.pending.push(vertex as u32);
        }
        self.forced_edges += 1;
        self.trail.push(Settled { arc, ends });
        self.other_end[ends[0] as usize] = ends[1];
        self.other_end[ends[1] as usize] = ends[0];
        if self.forced_edges + 1 < self.graph.vertices.len()
            && let Some(closing) = self.graph.between(ends[0] as usize, ends[1] as usize)
            && self.states[closing] == State::Open
        {
            self.ban(closing);
        }
    }

    /// Fails with a vertex that is left fewer than two edges.
    pub fn propagate(&mut self) -> Result<(), Vertex> {
        while let Some(vertex) = self.pending.pop().map(|vertex| vertex as usize) {
            if self.possible[vertex] < 2 {
                self.pending.clear();
                return Err(vertex);
            }
            let is_full = self.forced[vertex] == 2;
            if is_full == (self.possible[vertex] == 2) {
                continue;
            }
            for arc in self.graph.arcs(vertex) {
                match self.states[arc] {
                    State::Open if is_full => self.ban(arc),
                    State::Open => self.force(arc),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Takes back everything after the first `length` entries of the trail.
    pub fn undo(&mut self, length: usize) {
        while let Some(Settled { arc, ends }) =
            (self.trail.len() > length).then(|| self.trail.pop()).flatten()
        {
            let was_forced = self.states[arc] == State::Forced;
            for (vertex, end) in self.set(arc, State::Open).into_iter().zip(ends) {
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
