//! The knight as the teaching search sees it, with its three orders of moves.

use super::Board;
use crate::error::Error;
use crate::grid::Cell;
use crate::occupancy::Occupancy;
use crate::search::{Decision, Moves, Rules, Search, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Clockwise, from two left and one up.
    Plain,
    /// Fewest moves that stay on the board first, visited or not: the tutorial's "greedy".
    StaticDegree,
    /// Fewest unvisited squares onward first.
    Warnsdorff,
}

pub(super) const ORDERS: [Order; 3] = [Order::Plain, Order::StaticDegree, Order::Warnsdorff];
pub(super) const ORDER_NAMES: [&str; 3] = ["plain", "static-degree", "warnsdorff"];

impl Order {
    pub fn parse(name: &str) -> Result<Self, Error> {
        Settings::parse_order(&ORDER_NAMES, name).map(|order| ORDERS[order])
    }

    #[inline(never)]
    fn sorted(self, occupancy: &Occupancy<8>, cell: Cell, exits: u8) -> Moves {
        Moves::sorted_by(exits, |direction| {
            self.degree(occupancy, occupancy.follow(cell, direction))
        })
    }

    /// What a candidate square is sorted by.
    #[inline(always)]
    fn degree(self, occupancy: &Occupancy<8>, cell: Cell) -> u32 {
        let exits = if self == Self::Warnsdorff {
            occupancy.free_exits(cell)
        } else {
            occupancy.exits(cell)
        };
        exits.count_ones()
    }
}

pub struct KnightRules {
    order: Order,
    last_depth: usize,
    /// The squares on which a tour may end, if that is restricted.
    endings: Option<Vec<Cell>>,
}

pub type KnightSearch = Search<KnightRules, 8>;

/// With no start given, the search starts on the first square.
pub fn search(board: &Board, order: Order) -> KnightSearch {
    let (occupancy, start) = (board.occupancy(), board.start_or_first());
    let endings = if board.closed {
        Some(occupancy.neighbours(start).collect())
    } else {
        board.end.map(|end| vec![end])
    };
    let rules = KnightRules { order, last_depth: board.squares - 1, endings };
    Search::new(rules, occupancy, start, board.squares)
}

impl KnightRules {
    #[cold]
    fn may_end_on(&self, cell: Cell) -> bool {
        self.endings.as_ref().is_none_or(|endings| endings.contains(&cell))
    }
}

impl Rules<8> for KnightRules {
    #[inline(always)]
    fn decide(&mut self, occupancy: &Occupancy<8>, cell: Cell, depth: usize) -> Decision {
        if depth == self.last_depth && self.may_end_on(cell) {
            return Decision::Found;
        }
        let free = occupancy.free_exits(cell);
        Decision::Try(match self.order {
            Order::Plain => Moves::in_order(free),
            order => order.sorted(occupancy, cell, free),
        })
    }

    fn degree(&self, occupancy: &Occupancy<8>, candidate: Cell) -> Option<u32> {
        (self.order != Order::Plain).then(|| self.order.degree(occupancy, candidate))
    }

    fn work_per_call(&self) -> usize {
        if self.order == Order::Plain { 1 } else { 4 }
    }
}
