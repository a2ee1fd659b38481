//! Two edges at every vertex, found by bipartite matching. They make cycles that cover the graph.

use super::constraints::{Constraints, State};
use super::graph::{Arc, Graph, Vertex};
use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Size;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Reached {
    round: u32,
    /// The arc that it was reached by, and the vertex that its tree grew from.
    by: u32,
    root: u32,
}

pub struct Cover<'a> {
    graph: &'a Graph,
    /// The arcs in use from each vertex.
    links: Vec<[u32; 2]>,
    /// Holds every vertex of colour 0 that lacks an edge, and perhaps others.
    lacking: Vec<u32>,
    reached: Vec<Reached>,
    round: u32,
}

impl<'a> Cover<'a> {
    /// Starts from the moves that stay inside a 2x4 or a 4x2 tile. A square of a whole tile has
    /// one of each, so edges are lacking only near holes and borders, and are mended close by.
    pub fn new(graph: &'a Graph, size: Size) -> Self {
        let mut cover = Self {
            graph,
            links: vec![[NONE; 2]; graph.order()],
            lacking: graph.vertices.clone(),
            reached: vec![Reached::default(); graph.order()],
            round: 0,
        };
        let share_a_tile = |a: Vertex, b: Vertex| {
            let (a, b) = (size.row_col(a as u32), size.row_col(b as u32));
            let (rows, cols) = (a.0 ^ b.0, a.1 ^ b.1);
            rows.min(cols) < 2 && rows.max(cols) < 4
        };
        for vertex in graph.vertices.iter().map(|&vertex| vertex as usize) {
            for arc in graph.arcs(vertex) {
                let next = graph.target(arc);
                if next > vertex && next < graph.chain && share_a_tile(vertex, next) {
                    cover.link(arc);
                }
            }
        }
        cover
    }

    #[inline(always)]
    pub fn lacks(&self, vertex: Vertex) -> bool {
        self.links[vertex][1] == NONE
    }

    #[inline(always)]
    pub fn uses(&self, vertex: Vertex, arc: Arc) -> bool {
        let [first, second] = self.links[vertex];
        first == arc as u32 || second == arc as u32
    }

    /// Both arcs of a vertex that lacks none.
    #[inline(always)]
    pub fn links(&self, vertex: Vertex) -> [Arc; 2] {
        let [first, second] = self.links[vertex];
        [first as usize, second as usize]
    }

    pub fn link(&mut self, arc: Arc) {
        for arc in [arc, self.graph.twin(arc)] {
            let links = &mut self.links[self.graph.source(arc)];
            links[usize::from(links[0] != NONE)] = arc as u32;
        }
    }

    pub fn unlink(&mut self, arc: Arc) {
        for arc in [arc, self.graph.twin(arc)] {
            let links = &mut self.links[self.graph.source(arc)];
            *links = [links[usize::from(links[0] == arc as u32)], NONE];
        }
    }

    fn loosen(&mut self, arc: Arc) {
        self.unlink(arc);
        self.lacking.extend([self.graph.source(arc) as u32, self.graph.target(arc) as u32]);
    }

    /// Takes up what was settled from entry `from` of the trail on.
    pub fn obey(&mut self, constraints: &Constraints, from: usize) {
        for arc in constraints.trail[from..].iter().map(|settled| settled.arc) {
            let ends = [self.graph.source(arc), self.graph.target(arc)];
            match (constraints.state(arc), self.uses(ends[0], arc)) {
                (State::Banned, true) => self.loosen(arc),
                (State::Forced, false) => {
                    for vertex in ends {
                        if !self.lacks(vertex) {
                            let [first, second] = self.links(vertex);
                            self.loosen(if constraints.state(first) == State::Forced {
                                second
                            } else {
                                first
                            });
                        }
                    }
                    self.link(arc);
                }
                _ => {}
            }
        }
    }

    /// Whether every vertex can be given two edges. If not, as many as possible have been.
    pub fn complete(
        &mut self,
        constraints: &Constraints,
        budget: &mut Budget,
    ) -> Result<bool, Cause> {
        loop {
            let mut roots = std::mem::take(&mut self.lacking);
            roots
                .retain(|&root| self.graph.colour(root as usize) == 0 && self.lacks(root as usize));
            self.lacking.clone_from(&roots);
            if roots.is_empty() {
                return Ok(true);
            }
            if !self.grow(&mut roots, constraints, budget)? {
                return Ok(false);
            }
        }
    }

    /// The vertices of `root`'s colour that it could take an edge from. When `root` lacks one and
    /// the cover is as complete as it can be, they are together short of edges.
    pub fn rivals(
        &mut self,
        root: Vertex,
        constraints: &Constraints,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Cause> {
        let mut queue = vec![root as u32];
        self.grow(&mut queue, constraints, budget)?;
        Ok(queue)
    }

    /// Grows a tree of alternating paths from each root in `queue`, all at once. A tree that meets
    /// another lacking vertex gains an edge by it, and stops. Returns whether any did.
    fn grow(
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
            budget.spend(graph.arcs(vertex).len())?;
            for arc in graph.arcs(vertex) {
                let other = graph.target(arc);
                if self.reached[other].round == round
                    || constraints.state(arc) != State::Open
                    || self.uses(vertex, arc)
                {
                    continue;
                }
                self.reached[other] = Reached { round, by: arc as u32, root };
                if self.lacks(other) {
                    self.augment(arc);
                    self.reached[root as usize].root = NONE;
                    has_gained = true;
                    break;
                }
                for link in self.links(other) {
                    let rival = graph.target(link);
                    if self.reached[rival].round != round && constraints.state(link) == State::Open
                    {
                        self.reached[rival] = Reached { round, by: link as u32, root };
                        queue.push(rival as u32);
                    }
                }
            }
        }
        Ok(has_gained)
    }

    /// Swaps used and unused edges along the tree's path that ends with `arc`.
    fn augment(&mut self, mut arc: Arc) {
        loop {
            let given_up = self.reached[self.graph.source(arc)].by;
            if given_up == NONE {
                return self.link(arc);
            }
            self.unlink(given_up as usize);
            self.link(arc);
            arc = self.reached[self.graph.source(given_up as usize)].by as usize;
        }
    }

    /// The cycle through `start` that sets out along `arc`. The cover must be complete.
    pub fn cycle(&self, start: Vertex, arc: Arc) -> impl Iterator<Item = Vertex> {
        let onward = move |&arc: &Arc| {
            let vertex = self.graph.target(arc);
            let [first, second] = self.links(vertex);
            (vertex != start).then(|| if first == self.graph.twin(arc) { second } else { first })
        };
        std::iter::successors(Some(arc), onward).map(|arc| self.graph.source(arc))
    }
}
