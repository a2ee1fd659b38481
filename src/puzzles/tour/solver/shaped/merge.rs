//! Merges a cover's cycles wherever an edge of one lies alongside an edge of another.
//!
//! ```text
//!   a - b        a   b
//!           ->   |   |
//!   c - d        c   d
//! ```

use super::constraints::{Constraints, State};
use super::cover::Cover;
use super::graph::{Arc, Graph, Vertex};
use crate::answer::Cause;
use crate::budget::Budget;

const UNSEEN: u32 = u32::MAX;

/// Which cycle each vertex is on, as a union-find forest over the cycles first found.
struct Cycles {
    of: Vec<u32>,
    parent: Vec<u32>,
    length: Vec<u32>,
}

impl Cycles {
    #[inline(always)]
    fn find(&mut self, vertex: Vertex) -> usize {
        self.root(self.of[vertex] as usize)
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

/// For each cycle that is left besides the main one, the open arcs that lead out of it.
pub fn merge(
    graph: &Graph,
    cover: &mut Cover,
    constraints: &Constraints,
    budget: &mut Budget,
) -> Result<Vec<Vec<Arc>>, Cause> {
    let mut cycles =
        Cycles { of: vec![UNSEEN; graph.order()], parent: Vec::new(), length: Vec::new() };
    for vertex in graph.vertices.iter().map(|&vertex| vertex as usize) {
        if cycles.of[vertex] == UNSEEN {
            let (cycle, mut length) = (cycles.parent.len() as u32, 0);
            for member in cover.cycle(vertex, cover.links(vertex)[0]) {
                cycles.of[member] = cycle;
                length += 1;
            }
            budget.spend(2 * length as usize)?;
            cycles.parent.push(cycle);
            cycles.length.push(length);
        }
    }

    let mut strays = graph.vertices.clone();
    let (main, mut has_merged) = (cycles.longest(), true);
    while std::mem::take(&mut has_merged) {
        let main = cycles.root(main);
        strays.retain(|&vertex| cycles.find(vertex as usize) != main);
        for &vertex in &strays {
            budget.spend(8)?;
            has_merged |= merge_at(vertex as usize, graph, cover, constraints, &mut cycles);
        }
    }

    let mut exits: Vec<Vec<Arc>> = Vec::new();
    let mut slots = vec![UNSEEN; cycles.parent.len()];
    for vertex in strays.into_iter().map(|vertex| vertex as usize) {
        let cycle = cycles.find(vertex);
        if slots[cycle] == UNSEEN {
            slots[cycle] = exits.len() as u32;
            exits.push(Vec::new());
        }
        let leads_out = |&arc: &Arc| {
            constraints.state(arc) == State::Open && cycles.find(graph.target(arc)) != cycle
        };
        exits[slots[cycle] as usize].extend(graph.arcs(vertex).filter(leads_out));
    }
    Ok(exits)
}

fn merge_at(
    a: Vertex,
    graph: &Graph,
    cover: &mut Cover,
    constraints: &Constraints,
    cycles: &mut Cycles,
) -> bool {
    let is_open = |&arc: &Arc| constraints.state(arc) == State::Open;
    let own = cycles.find(a);
    for a_c in graph.arcs(a) {
        let other = cycles.find(graph.target(a_c));
        if other == own || !is_open(&a_c) {
            continue;
        }
        for a_b in cover.links(a).into_iter().filter(is_open) {
            for c_d in cover.links(graph.target(a_c)).into_iter().filter(is_open) {
                if let Some(b_d) =
                    graph.between(graph.target(a_b), graph.target(c_d)).filter(is_open)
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
