//! A *cycle cover*: two edges at every vertex, which makes cycles that together visit each once.
//!
//! The graph is bipartite, so finding one is a matching problem, solved by augmenting paths. The
//! cover is repaired after each change of the constraints, and never built again. A repair usually
//! stays near the change; at worst, each edge gained costs a search of the whole graph.

use super::constraints::{Constraints, State};
use super::graph::{Graph, HalfEdge, Vertex};
use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Size;

const NONE: u32 = u32::MAX;

/// How the search for augmenting paths came to a vertex.
#[derive(Clone, Copy, Default)]
struct Reached {
    /// The entry is stale unless this is the current round.
    round: u32,
    /// The edge that it was reached by, and the vertex that its tree grew from.
    by: u32,
    root: u32,
}

pub struct Cover<'a> {
    graph: &'a Graph,
    /// The half-edges in use from each vertex. The first is filled before the second.
    links: Vec<[u32; 2]>,
    /// Holds every vertex of colour 0 that lacks an edge, and perhaps others.
    lacking: Vec<u32>,
    reached: Vec<Reached>,
    round: u32,
}

impl<'a> Cover<'a> {
    /// Tiles the board with 2x4 tiles, and again with 4x2 tiles, and starts from the moves that
    /// stay inside a tile. Each tiling gives a square one move, so edges are lacking only near
    /// holes and borders, and short paths repair them.
    pub fn new(graph: &'a Graph, size: Size) -> Self {
        let mut cover = Self {
            graph,
            links: vec![[NONE; 2]; graph.vertex_limit()],
            lacking: graph.vertices.clone(),
            reached: vec![Reached::default(); graph.vertex_limit()],
            round: 0,
        };
        let share_a_tile = |a: Vertex, b: Vertex| {
            let (a, b) = (size.row_col(a as u32), size.row_col(b as u32));
            // Two lines share a tile of side 2 or 4 if only their low 1 or 2 bits differ.
            let (rows, cols) = (a.0 ^ b.0, a.1 ^ b.1);
            rows.min(cols) < 2 && rows.max(cols) < 4
        };
        for vertex in graph.vertices.iter().map(|&vertex| vertex as usize) {
            for edge in graph.edges(vertex) {
                let next = graph.target(edge);
                if next > vertex && next < graph.first_dummy && share_a_tile(vertex, next) {
                    cover.link(edge);
                }
            }
        }
        cover
    }

    #[inline(always)]
    pub fn lacks_edge(&self, vertex: Vertex) -> bool {
        self.links[vertex][1] == NONE
    }

    #[inline(always)]
    pub fn uses(&self, vertex: Vertex, edge: HalfEdge) -> bool {
        let [first, second] = self.links[vertex];
        first == edge as u32 || second == edge as u32
    }

    /// Both edges of a vertex that lacks none.
    #[inline(always)]
    pub fn links(&self, vertex: Vertex) -> [HalfEdge; 2] {
        let [first, second] = self.links[vertex];
        [first as usize, second as usize]
    }

    pub fn link(&mut self, edge: HalfEdge) {
        for edge in [edge, self.graph.twin(edge)] {
            let links = &mut self.links[self.graph.source(edge)];
            links[usize::from(links[0] != NONE)] = edge as u32;
        }
    }

    pub fn unlink(&mut self, edge: HalfEdge) {
        for edge in [edge, self.graph.twin(edge)] {
            let links = &mut self.links[self.graph.source(edge)];
            *links = [links[usize::from(links[0] == edge as u32)], NONE];
        }
    }

    fn unlink_for_repair(&mut self, edge: HalfEdge) {
        self.unlink(edge);
        self.lacking.extend([self.graph.source(edge) as u32, self.graph.target(edge) as u32]);
    }

    /// Drops the banned edges and adds the forced ones, from entry `from` of the trail on. That may
    /// leave vertices lacking an edge, for `complete` to repair.
    pub fn apply(&mut self, constraints: &Constraints, from: usize) {
        for edge in constraints.trail[from..].iter().map(|settled| settled.edge) {
            let ends = [self.graph.source(edge), self.graph.target(edge)];
            match (constraints.state(edge), self.uses(ends[0], edge)) {
                (State::Banned, true) => self.unlink_for_repair(edge),
                (State::Forced, false) => {
                    for vertex in ends {
                        if !self.lacks_edge(vertex) {
                            let [first, second] = self.links(vertex);
                            let must_keep_first = constraints.state(first) == State::Forced;
                            self.unlink_for_repair(if must_keep_first { second } else { first });
                        }
                    }
                    self.link(edge);
                }
                _ => {}
            }
        }
    }

    /// Gives as many vertices as possible two edges, and returns whether all have them.
    pub fn complete(
        &mut self,
        constraints: &Constraints,
        budget: &mut Budget,
    ) -> Result<bool, Cause> {
        loop {
            let mut roots = std::mem::take(&mut self.lacking);
            roots.retain(|&root| {
                self.graph.colour(root as usize) == 0 && self.lacks_edge(root as usize)
            });
            self.lacking.clone_from(&roots);
            if roots.is_empty() {
                return Ok(true);
            }
            if !self.grow_trees(&mut roots, constraints, budget)? {
                return Ok(false);
            }
        }
    }

    /// `root`, and the vertices of its colour that it could take an edge from. If `root` still
    /// lacks one after `complete`, then together they have too few neighbours.
    pub fn competitors(
        &mut self,
        root: Vertex,
        constraints: &Constraints,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Cause> {
        let mut queue = vec![root as u32];
        self.grow_trees(&mut queue, constraints, budget)?;
        Ok(queue)
    }

    /// Grows a tree of alternating paths from each root in `queue`, all at once. A tree that meets
    /// another lacking vertex gains an edge by it, and stops. Returns whether any did.
    fn grow_trees(
        &mut self,
        queue: &mut Vec<u32>,
        constraints: &Constraints,
        budget: &mut Budget,
    ) -> Result<bool, Cause> {
        let graph = self.graph;
        self.round += 1;
        let round = self.round;
        for &root in queue.iter() {
            self.reached[root as usize] = Reached { round, by: NONE, root };
        }
        let (mut next, mut has_gained) = (0, false);
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            let (vertex, root) = (vertex as usize, self.reached[vertex as usize].root);
            // A root that has gained its edge is marked by having no root.
            if root == NONE || self.reached[root as usize].root == NONE {
                continue;
            }
            budget.spend(graph.edges(vertex).len())?;
            for edge in graph.edges(vertex) {
                let other = graph.target(edge);
                if self.reached[other].round == round
                    || constraints.state(edge) != State::Undecided
                    || self.uses(vertex, edge)
                {
                    continue;
                }
                self.reached[other] = Reached { round, by: edge as u32, root };
                if self.lacks_edge(other) {
                    self.augment(edge);
                    self.reached[root as usize].root = NONE;
                    has_gained = true;
                    break;
                }
                for link in self.links(other) {
                    let competitor = graph.target(link);
                    if self.reached[competitor].round != round
                        && constraints.state(link) == State::Undecided
                    {
                        self.reached[competitor] = Reached { round, by: link as u32, root };
                        queue.push(competitor as u32);
                    }
                }
            }
        }
        Ok(has_gained)
    }

    /// Swaps used and unused edges along the tree's path that ends with `edge`.
    fn augment(&mut self, mut edge: HalfEdge) {
        loop {
            let given_up = self.reached[self.graph.source(edge)].by;
            if given_up == NONE {
                return self.link(edge);
            }
            self.unlink(given_up as usize);
            self.link(edge);
            edge = self.reached[self.graph.source(given_up as usize)].by as usize;
        }
    }

    /// The cycle through `start` that sets out along `edge`. The cover must be complete.
    pub fn cycle(&self, start: Vertex, edge: HalfEdge) -> impl Iterator<Item = Vertex> {
        let onward = move |&edge: &HalfEdge| {
            let vertex = self.graph.target(edge);
            let [first, second] = self.links(vertex);
            (vertex != start).then(|| if first == self.graph.twin(edge) { second } else { first })
        };
        std::iter::successors(Some(edge), onward).map(|edge| self.graph.source(edge))
    }
}
