//! What one flood from the start can settle. Linear in the maze.

use super::Maze;
use super::flood::Flood;
use crate::answer::{Answer, Reason, ReasonKind};

/// The first cheap proof that applies, or the shortest route if that is the walk asked for.
pub fn cheap_answer(maze: &Maze, steps: u32) -> Option<Answer> {
    let mut ground = maze.ground();
    ground.take(maze.start);
    let mut flood = Flood::new(maze.size.area(), maze.door);
    flood.spread(&ground, maze.start);

    let Some(shortest) = flood.door_distance() else {
        let region = [&[maze.start], flood.cells()].concat();
        return Some(Reason::new(ReasonKind::Unreachable, region).into());
    };
    let reason = if shortest == steps {
        return Some(Answer::Yes { path: flood.route(&ground) });
    } else if shortest > steps {
        Reason::new(ReasonKind::TooFar, flood.route(&ground)).clash(shortest, steps)
    } else if shortest % 2 != steps % 2 {
        Reason::new(ReasonKind::Parity, vec![maze.start, maze.door]).clash(shortest, steps)
    } else if flood.cells().len() < steps as usize {
        let have = flood.cells().len() as u32;
        Reason::new(ReasonKind::TooFewCells, flood.cells().to_vec()).clash(steps, have)
    } else if let Some(short) = flood.shortage(steps) {
        Reason::new(ReasonKind::Colour, flood.cells_of_colour(short.colour))
            .clash(short.need, short.have)
    } else {
        flood.drop_dead_ends(&ground);
        let short = flood.shortage(steps)?;
        Reason::new(ReasonKind::DeadEnds, flood.dead_ends().to_vec()).clash(short.need, short.have)
    };
    Some(reason.into())
}
