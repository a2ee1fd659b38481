//! Merges a cover's cycles wherever an edge of one lies alongside an edge of another.
//!
//! ```text
//!   a - b        a   b
//!           ->   |   |
//!   c - d        c   d
//! ```
//!
//! Passes over the vertices outside the main cycle repeat until one merges nothing. Each pass is
//! near linear in those vertices.

use super::constraints::{Constraints, State};
use super::cover::Cover;
use super::graph::{Graph, HalfEdge, Vertex};
use crate::answer::Cause;
use crate::budget::Budget;

const UNSEEN: u32 = u32::MAX;

/// Which cycle each vertex is on, as a union-find forest over the cycles first found.
struct Cycles {
    first_cycle_of: Vec<u32>,
    parent: Vec<u32>,
    length: Vec<u32>,
}

impl Cycles {
    #[inline(always)]
    fn find(&mut self, vertex: Vertex) -> usize {
        self.root(self.first_cycle_of[vertex] as usize)
    }

    #[inline(always)]
    fn root(&mut self, mut cycle: usize) -> usize {
        while self.parent[cycle] as usize != cycle {
            self.parent[cycle] = self.parent[self.parent[cycle] as usize];
            cycle = self.parent[cycle] as usize;
        }
        cycle
    }

    fn join(&mut self, a: usize, b: usize) {
        let (long, short) = if self.length[a] < self.length[b] { (b, a) } else { (a, b) };
        self.parent[short] = long as u32;
        self.length[long] += self.length[short];
    }

    fn longest(&self) -> usize {
        (0..self.length.len()).max_by_key(|&cycle| self.length[cycle]).unwrap_or(0)
    }
}

/// Merges all that it can. The *main* cycle is the one that was longest at first. For each other
/// cycle that is left, returns its *exits*: the undecided edges that lead out of it.
pub fn merge(
    graph: &Graph,
    cover: &mut Cover,
    constraints: &Constraints,
    budget: &mut Budget,
) -> Result<Vec<Vec<HalfEdge>>, Cause> {
    let mut cycles = Cycles {
        first_cycle_of: vec![UNSEEN; graph.vertex_limit()],
        parent: Vec::new(),
        length: Vec::new(),
    };
    for vertex in graph.vertices.iter().map(|&vertex| vertex as usize) {
        if cycles.first_cycle_of[vertex] == UNSEEN {
            let (cycle, mut length) = (cycles.parent.len() as u32, 0);
            for member in cover.cycle(vertex, cover.links(vertex)[0]) {
                cycles.first_cycle_of[member] = cycle;
                length += 1;
            }
            budget.spend(2 * length as usize)?;
            cycles.parent.push(cycle);
            cycles.length.push(length);
        }
    }

    let mut outside_main = graph.vertices.clone();
    let (main, mut has_merged) = (cycles.longest(), true);
    while std::mem::take(&mut has_merged) {
        let main = cycles.root(main);
        outside_main.retain(|&vertex| cycles.find(vertex as usize) != main);
        for &vertex in &outside_main {
            budget.spend(8)?;
            has_merged |= merge_at(vertex as usize, graph, cover, constraints, &mut cycles);
        }
    }

    let mut exits: Vec<Vec<HalfEdge>> = Vec::new();
    let mut index_in_exits = vec![UNSEEN; cycles.parent.len()];
    for vertex in outside_main.into_iter().map(|vertex| vertex as usize) {
        let cycle = cycles.find(vertex);
        if index_in_exits[cycle] == UNSEEN {
            index_in_exits[cycle] = exits.len() as u32;
            exits.push(Vec::new());
        }
        let leads_out = |&edge: &HalfEdge| {
            constraints.state(edge) == State::Undecided && cycles.find(graph.target(edge)) != cycle
        };
        exits[index_in_exits[cycle] as usize].extend(graph.edges(vertex).filter(leads_out));
    }
    Ok(exits)
}

/// Tries to merge the cycle through `a` with another, as drawn above. Returns whether it did.
fn merge_at(
    a: Vertex,
    graph: &Graph,
    cover: &mut Cover,
    constraints: &Constraints,
    cycles: &mut Cycles,
) -> bool {
    let is_undecided = |&edge: &HalfEdge| constraints.state(edge) == State::Undecided;
    let own = cycles.find(a);
    for a_c in graph.edges(a) {
        let other = cycles.find(graph.target(a_c));
        if other == own || !is_undecided(&a_c) {
            continue;
        }
        for a_b in cover.links(a).into_iter().filter(is_undecided) {
            for c_d in cover.links(graph.target(a_c)).into_iter().filter(is_undecided) {
                if let Some(b_d) =
                    graph.between(graph.target(a_b), graph.target(c_d)).filter(is_undecided)
                {
                    cover.unlink(a_b);
                    cover.unlink(c_d);
                    cover.link(a_c);
                    cover.link(b_d);
                    cycles.join(own, other);
                    return true;
                }
            }
        }
    }
    false
}
