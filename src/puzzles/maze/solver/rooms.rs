//! The rooms that a walk must pass through, in order. Linear in the maze.
//!
//! A *room* is a biconnected block on the way from the start to the door. A walk enters and leaves
//! it by fixed cells, so each room can be bounded, counted and solved alone, and no walk uses a cell
//! outside the rooms and the corridors between them.
//!
//! ```text
//!   S . X . .      two rooms, joined by a corridor;
//!   . . . . D      the cell marked ? is in neither
//!   ? X X X X
//! ```

use crate::answer::Cause;
use crate::budget::Budget;
use crate::grid::Cell;
use crate::occupancy::Occupancy;
use crate::puzzles::maze::Maze;

const UNSEEN: u32 = 0;
const NOWHERE: u32 = u32::MAX;
const CORRIDOR: u32 = u32::MAX - 1;

pub struct Room {
    pub entry: Cell,
    pub exit: Cell,
    /// In reading order, the entry and the exit included.
    pub cells: Vec<Cell>,
    /// No walk through it is longer, as steps alternate colours. Every walk has this parity.
    pub bound: u32,
    /// The colour that runs out first, and how many cells of it a walk of `bound` steps takes.
    pub scarce: usize,
    pub scarce_cells: u32,
}

pub struct Rooms {
    pub list: Vec<Room>,
    /// The steps between rooms, which every walk takes.
    pub corridor_steps: u32,
    /// Per cell, the room that it is in other than as the entry.
    labels: Vec<u32>,
    /// Cells that can be reached, but not on the way to the door.
    pub unusable: Vec<Cell>,
}

impl Rooms {
    /// The door must be reachable.
    pub fn of(maze: &Maze, occupancy: &Occupancy<4>, budget: &mut Budget) -> Result<Self, Cause> {
        let (order, parent, heads) = blocks(maze, occupancy, budget)?;
        let mut sizes = vec![0_u32; maze.size.area()];
        order[1..].iter().for_each(|&cell| sizes[heads[cell as usize] as usize] += 1);

        let (mut rooms, mut corridor_steps) = (Vec::new(), 0);
        let mut label_of_head = vec![NOWHERE; maze.size.area()];
        let mut exit = maze.door;
        while exit != maze.start {
            let head = heads[exit as usize] as usize;
            let entry = parent[head];
            if sizes[head] == 1 {
                label_of_head[head] = CORRIDOR;
                corridor_steps += 1;
            } else {
                label_of_head[head] = rooms.len() as u32;
                rooms.push(Room {
                    entry,
                    exit,
                    cells: Vec::new(),
                    bound: 0,
                    scarce: 0,
                    scarce_cells: 0,
                });
            }
            exit = entry;
        }

        let (mut labels, mut unusable) = (vec![NOWHERE; maze.size.area()], Vec::new());
        for cell in maze.size.cells().filter(|&cell| heads[cell as usize] != NOWHERE) {
            let label = label_of_head[heads[cell as usize] as usize];
            labels[cell as usize] = label;
            if let Some(room) = rooms.get_mut(label as usize) {
                room.cells.push(cell);
            } else if label == NOWHERE {
                unusable.push(cell);
            }
        }
        for room in &mut rooms {
            budget.spend(room.cells.len())?;
            room.cells.insert(room.cells.partition_point(|&cell| cell < room.entry), room.entry);
            room.count_colours(maze);
        }
        Ok(Self { list: rooms, corridor_steps, labels, unusable })
    }

    /// No walk from the start to the door is longer.
    pub fn bound(&self) -> u32 {
        self.corridor_steps + self.list.iter().map(|room| room.bound).sum::<u32>()
    }

    /// A bit for each direction from `cell` that stays in room `index`.
    #[inline]
    pub fn exits(&self, index: usize, occupancy: &Occupancy<4>, cell: Cell) -> u8 {
        let (open, entry) = (occupancy.exits(cell), self.list[index].entry);
        let stays = |direction: usize| {
            let next = occupancy.follow(cell, direction);
            let stays = open >> direction & 1 == 1
                && (self.labels[next as usize] == index as u32 || next == entry);
            u8::from(stays) << direction
        };
        stays(0) | stays(1) | stays(2) | stays(3)
    }
}

impl Room {
    fn count_colours(&mut self, maze: &Maze) {
        let own = maze.size.colour(self.entry);
        let of_own =
            self.cells.iter().filter(|&&cell| maze.size.colour(cell) == own).count() as u32;
        let of_other = self.cells.len() as u32 - of_own;
        let is_odd = maze.size.colour(self.exit) != own;
        // A walk of 2k steps takes k + 1 cells of the entry's colour and k of the other.
        let by_own = 2 * (of_own - 1) + u32::from(is_odd);
        let by_other = 2 * of_other - u32::from(is_odd);
        (self.bound, self.scarce, self.scarce_cells) =
            if by_own <= by_other { (by_own, own, of_own) } else { (by_other, 1 - own, of_other) };
    }

    /// The length of a walk through the room that takes `cells` cells of the scarce colour.
    pub fn length_with(&self, cells: u32) -> u32 {
        self.bound - 2 * (self.scarce_cells - cells)
    }

    /// The fewest cells of the scarce colour that a walk of at least `length` steps takes.
    pub fn cells_for(&self, length: u32) -> u32 {
        self.scarce_cells.saturating_sub((self.bound - length) / 2)
    }
}

type Blocks = (Vec<Cell>, Vec<Cell>, Vec<Cell>);

/// Hopcroft and Tarjan's search, without recursion. Gives the cells in the order found, each one's
/// parent, and each one's *head*: the first cell of its block after the block's entry.
fn blocks(maze: &Maze, occupancy: &Occupancy<4>, budget: &mut Budget) -> Result<Blocks, Cause> {
    let area = maze.size.area();
    let (mut found, mut low, mut parent) = (vec![UNSEEN; area], vec![0; area], vec![0; area]);
    let mut untried = vec![0_u8; area];
    let (mut order, mut cell) = (vec![maze.start], maze.start as usize);
    (found[cell], low[cell], untried[cell]) = (1, 1, occupancy.exits(maze.start));
    while untried[cell] != 0 || cell != maze.start as usize {
        if untried[cell] == 0 {
            let above = parent[cell] as usize;
            low[above] = low[above].min(low[cell]);
            cell = above;
            continue;
        }
        let next = occupancy.follow(cell as Cell, untried[cell].trailing_zeros() as usize) as usize;
        untried[cell] &= untried[cell] - 1;
        if found[next] == UNSEEN {
            budget.spend(4)?;
            order.push(next as Cell);
            (found[next], low[next]) = (order.len() as u32, order.len() as u32);
            (parent[next], untried[next]) = (cell as Cell, occupancy.exits(next as Cell));
            cell = next;
        } else {
            low[cell] = low[cell].min(found[next]);
        }
    }
    let mut heads = vec![NOWHERE; area];
    for &cell in &order[1..] {
        let above = parent[cell as usize] as usize;
        heads[cell as usize] = if low[cell as usize] >= found[above] { cell } else { heads[above] };
    }
    Ok((order, parent, heads))
}
