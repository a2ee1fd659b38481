//! Gathers what a judge may not forgive, from the build and from each run of a test.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::clues::clock_line;
use super::run::{Built, EndingKind, Risk, RiskKind, Run, known};
use crate::problems::Judge;

/// What the build and the runs showed, apart from the answers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Warnings {
    /// Stray indices come first, and then the order is the source's.
    pub risks: Vec<Risk>,
    /// Differences that most programs get away with. They do not change the verdict.
    pub notes: Vec<Risk>,
    /// The first line that used an index outside its array.
    pub stray_line: Option<u32>,
    pub overtime: Option<Overtime>,
}

/// A run that took longer than the judge allows, and ended within the allowance for the page.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overtime {
    pub milliseconds: f64,
    /// The judge's.
    pub limit: f64,
    /// A line that reads the clock or sleeps. Waiting is no faster on a judge.
    pub clock_line: Option<u32>,
}

#[derive(Default)]
pub struct WarningLog {
    warnings: Warnings,
    largest_array: Option<u32>,
    /// By input. A late run is made again, as the machine may have been busy, and the later one counts.
    times: BTreeMap<String, f64>,
    megabytes: f64,
}

impl WarningLog {
    pub fn new(built: Built) -> Self {
        let mut log = Self { largest_array: built.largest, ..Self::default() };
        log.warnings.notes = built.notes;
        log.add_risks(&built.risks);
        log
    }

    fn add_risks(&mut self, risks: &[Risk]) {
        for risk in risks {
            if !self.warnings.risks.contains(risk) {
                self.warnings.risks.push(risk.clone());
            }
        }
    }

    pub fn add(&mut self, input: &str, run: &Run) {
        self.add_risks(&run.risks);
        let mut notes = run.notes.clone();
        notes.retain(|note| self.warnings.notes.iter().all(|earlier| earlier.kind != note.kind));
        self.warnings.notes.extend(notes);
        self.megabytes = self.megabytes.max(run.megabytes);
        self.warnings.stray_line = self.warnings.stray_line.or(known(run.stray_line));
        if run.ending.kind == EndingKind::Finished {
            self.times.insert(input.to_owned(), run.milliseconds);
        }
    }

    /// `judge` is the one whose limits hold for these runs.
    pub fn finish(mut self, source: &str, judge: Option<&Judge>) -> Warnings {
        let most = judge.and_then(|judge| judge.megabytes);
        if let Some(most) = most.filter(|&most| self.megabytes > f64::from(most)) {
            let name = Some(format!("{} MB > {most} MB", self.megabytes.ceil() as u32));
            self.add_risks(&[Risk { kind: RiskKind::Memory, line: self.largest_array, name }]);
        }
        self.warnings.risks.sort_by_key(|risk| (!risk.is_stray(), risk.line));
        let milliseconds = self.times.into_values().fold(0.0, f64::max);
        let limit = judge.map(Judge::milliseconds);
        let overtime = limit.filter(|&limit| milliseconds > limit).map(|limit| Overtime {
            milliseconds,
            limit,
            clock_line: clock_line(source),
        });
        Warnings { overtime, ..self.warnings }
    }
}
