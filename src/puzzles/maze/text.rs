//! Mazes as text: judge input, or a bare grid.

use super::Maze;
use crate::error::{Error, Fault, Place};
use crate::grid::{Cell, Size};
use crate::text::header::{self, Found};
use crate::text::rows::Cells;
use crate::text::tokens::Tokens;
use crate::text::{self, Note, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    pub size: Size,
    pub steps: u32,
    pub start: Cell,
    pub door: Cell,
}

/// The cases of a text, packed so that millions of small ones stay small.
#[derive(Debug, Default)]
pub struct Cases {
    pub heads: Vec<Head>,
    /// The walls of every case, one after another.
    pub walls: Vec<bool>,
    pub notes: Vec<Note>,
    /// The text was one grid with no header, so its `steps` means nothing.
    pub bare: bool,
}

impl Cases {
    /// Each maze with its T.
    pub fn iter(&self) -> impl Iterator<Item = (Maze, u32)> {
        self.heads.iter().scan(0, |offset, &Head { size, steps, start, door }| {
            let walls = self.walls[*offset..][..size.area()].to_vec();
            *offset += size.area();
            Some((Maze { size, walls, start, door }, steps))
        })
    }
}

/// What a text may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Any number of cases, each with a header.
    Judge,
    /// That, or a bare grid.
    Any,
    /// One maze, with or without a header.
    One,
}

pub fn read_judge_input(text: &str) -> Result<Cases, Error> {
    read(text, Form::Judge)
}

pub fn read_one(text: &str) -> Result<Maze, Error> {
    let first = read(text, Form::One)?.iter().next();
    Ok(first.ok_or(Fault::NoMaze)?.0)
}

pub fn read(text: &str, form: Form) -> Result<Cases, Error> {
    let mut reader = Reader { tokens: text::tokens(text)?, cases: Cases::default() };
    if let Err((fault, offset)) = reader.read_all(text, form) {
        // Cells past a maze's last row belong to the case that was just read.
        let is_overflow = matches!(fault, Fault::TooManyRows { .. });
        let case = reader.cases.heads.len() as u32 + u32::from(!is_overflow);
        let case = (!reader.cases.bare && fault != Fault::NoMaze).then_some(case);
        return Err(Error { fault, case, place: Some(Place::of(text, offset)) });
    }
    reader.cases.notes = text::notes(text, &reader.tokens);
    Ok(reader.cases)
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    cases: Cases,
}

impl<'a> Reader<'a> {
    fn read_all(&mut self, text: &'a str, form: Form) -> Result<(), Refusal> {
        loop {
            let last = self.cases.heads.last().copied();
            match (header::find(&mut self.tokens)?, last) {
                (Found::Header { at, .. }, Some(_)) if form == Form::One => {
                    return Err((Fault::ManyCases, at));
                }
                (Found::Header { size, steps, at }, _) => {
                    let mut cells = Cells::new(&mut self.tokens, &mut self.cases.walls);
                    cells.read_sized(size)?;
                    let (start, door) = cells.marks(at)?;
                    self.cases.heads.push(Head { size, steps, start, door });
                }
                (Found::Terminator, None) if form != Form::Judge => return Err((Fault::NoMaze, 0)),
                (Found::Terminator, _) | (Found::End, Some(_)) => return Ok(()),
                (Found::Cells { at }, Some(Head { size, .. })) => {
                    return Err((Fault::TooManyRows { need: size.rows }, at));
                }
                (_, None) if form != Form::Judge => return self.read_bare(text),
                (Found::Cells { at }, None) => return Err((Fault::NoHeader, at)),
                (Found::End, None) => return Err((Fault::NoMaze, 0)),
            }
        }
    }

    fn read_bare(&mut self, text: &'a str) -> Result<(), Refusal> {
        self.cases.bare = true;
        self.tokens = Tokens::new(text);
        header::skip_titles(&mut self.tokens);
        let at = self.tokens.peek().at;
        let mut cells = Cells::new(&mut self.tokens, &mut self.cases.walls);
        let size = cells.read_bare()?;
        let (start, door) = cells.marks(at)?;
        self.cases.heads.push(Head { size, steps: 0, start, door });
        Ok(())
    }
}
