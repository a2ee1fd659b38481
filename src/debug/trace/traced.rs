//! A program's search of one case, with all that was found out about it.

use serde::{Deserialize, Serialize};

use super::coordinates::Coordinates;
use super::evidence::{Evidence, EvidenceKind};
use super::hints::Hint;
use super::order::MoveOrder;
use super::search::{Call, Search};
use crate::debug::limits::{MANY_CALLS, shortened};
use crate::debug::run::{EndingKind, Run, known};
use crate::walk::grid::Size;
use crate::walk::limits::SEARCH_SIDE;

/// The fields from `fault` on are worked out by [`Traced::completed`].
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Traced {
    /// The case is the last of this input.
    pub input: String,
    pub output: String,
    pub search: Search,
    pub evidence: Option<Evidence>,
    pub crash: Option<Crash>,
    /// Only for a search that takes too long: its calls on each cell, recorded or not.
    pub heat: Option<Vec<u32>>,
    /// Likewise, and only if it keeps to one order of moves.
    pub order: Option<MoveOrder>,
    /// Absent if the program cannot be run again.
    #[serde(skip)]
    pub recording: Option<Recording>,
    /// The call of the evidence, or else the first that goes on from an illegal step.
    pub fault: Option<usize>,
    /// The line that made the evidence's illegal call, or at which its call returned.
    pub line: Option<u32>,
    /// The call that left the cell which is never entered again.
    pub earlier_call: Option<usize>,
    /// The traced run itself was stopped, and had hardly searched by then.
    pub is_stuck: bool,
}

/// How to record the same search again.
#[derive(Clone, Copy)]
pub struct Recording {
    pub coordinates: Coordinates,
    /// The calls that belong to earlier cases.
    pub skip: usize,
}

/// Where a program broke off, inside its search.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Crash {
    /// The index of the innermost call that was under way.
    pub call: usize,
    pub line: u32,
    pub locals: Option<String>,
}

/// Whether a search of such a board can be shown.
pub fn is_small(size: Size) -> bool {
    size.rows.max(size.cols) <= SEARCH_SIDE
}

impl Crash {
    /// Only an ending that one call brings about counts. Tracing deepens the stack, so not an overflow.
    pub fn of(run: &Run, function: usize, search: &Search) -> Option<Self> {
        use EndingKind::{Abort, BadAddress, Division, Exception, Memory};
        let is_crash =
            matches!(run.ending.kind, Division | Abort | BadAddress | Memory | Exception);
        let function = run.functions.get(function).filter(|_| is_crash)?;
        // The search may begin with a start that no call stands on.
        let call = function.unfinished? + search.calls.len() - function.calls.len();
        Some(Self { call, line: known(run.ending.line)?, locals: run.ending.locals.clone() })
    }
}

impl Traced {
    pub fn new(input: &str, output: &str, search: Search, crash: Option<Crash>) -> Self {
        Self {
            input: input.to_owned(),
            output: output.to_owned(),
            search,
            evidence: None,
            crash,
            heat: None,
            order: None,
            recording: None,
            fault: None,
            line: None,
            earlier_call: None,
            is_stuck: false,
        }
    }

    #[must_use]
    pub fn completed(mut self) -> Self {
        self.output = shortened(&self.output);
        let Search { calls, total, is_whole, .. } = &self.search;
        self.fault = calls.iter().position(Call::goes_on_illegally);
        if let Some(evidence) = &self.evidence {
            self.fault = evidence.call;
            self.line = evidence.call.and_then(|index| match evidence.kind {
                EvidenceKind::MoveNotTried => None,
                kind if kind.is_offence() => calls[index].from,
                _ => calls[index].line,
            });
            let miss =
                evidence.miss(&self.search).filter(|_| evidence.hint == Some(Hint::NeverReenters));
            self.earlier_call = miss.and_then(super::hints::Miss::earlier_call);
        }
        self.is_stuck =
            !is_whole && *total < MANY_CALLS && self.fault.is_none() && self.crash.is_none();
        self
    }
}
