//! What a toolchain reports of a program: its build, and each run with the calls that it made.

use serde::{Deserialize, Serialize};

/// With no message and no lack, the program is ready to run.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Built {
    pub messages: Vec<CompileMessage>,
    /// What is known without running it.
    pub risks: Vec<Risk>,
    /// What may differ on the judge, though most programs that do it are accepted.
    #[serde(default)]
    pub notes: Vec<Risk>,
    /// The line of the largest array, if that is large.
    #[serde(default)]
    pub largest: Option<u32>,
    #[serde(default)]
    pub lack: Option<Lack>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CompileMessage {
    #[serde(default)]
    pub line: Option<u32>,
    pub text: String,
}

/// Something that a program uses and the page does not have.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lack {
    /// As a programmer would write it, in any language: `numpy`, `<thread>`, `throw`.
    pub name: String,
    #[serde(default)]
    pub line: Option<u32>,
}

/// What a judge may not forgive in a program that runs here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Risk {
    pub kind: RiskKind,
    #[serde(default)]
    pub line: Option<u32>,
    /// The variable, function or header that it is about.
    #[serde(default)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RiskKind {
    NoReturn,
    Unset,
    UnsetMemory,
    OpensFile,
    UsesFile,
    NotImported,
    NoPython,
    SetOrder,
    SmallObjects,
    MixedStreams,
    StrayRead,
    StrayWrite,
    WideShift,
    Overflow,
    PointerSize,
    Memory,
    ArgumentOrder,
    LargeLocal,
    Refused,
    MissingHeader,
    NameClash,
    NotOffered,
    VoidMain,
    Format,
    TooNew,
    WindowsOnly,
    LibraryOrder,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub output: String,
    /// What it wrote to standard error.
    pub errors: String,
    pub ending: Ending,
    pub milliseconds: f64,
    /// The memory that it asked for.
    pub megabytes: f64,
    pub has_read: bool,
    /// It asked for input past the end.
    pub is_starved: bool,
    /// What it was seen to do in this run.
    pub risks: Vec<Risk>,
    pub notes: Vec<Risk>,
    /// It was stopped at something that the page lacks, so its ending means nothing.
    #[serde(default)]
    pub lack: Option<Lack>,
    /// The first line that used an index outside its array.
    #[serde(default)]
    pub stray_line: Option<u32>,
    pub functions: Vec<FunctionCalls>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Ending {
    pub kind: EndingKind,
    #[serde(default)]
    pub line: Option<u32>,
    /// The numbers which that line names, as `name=value`. Only Python tells them.
    #[serde(default)]
    pub locals: Option<String>,
    /// The status, or the exception in its language's words.
    #[serde(default)]
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EndingKind {
    #[default]
    Finished,
    /// An exit status other than 0.
    Status,
    Stack,
    Division,
    Abort,
    BadAddress,
    Memory,
    Exception,
    TimedOut,
    Flooded,
    /// Our own stop, with enough calls noted.
    Recorded,
    /// Pasted prints that stop before the answer, and do not say why.
    CutOff,
}

/// The calls of one function in one run.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FunctionCalls {
    pub name: String,
    /// Its code can call itself, whether or not it did.
    pub is_recursive: bool,
    pub fields: Vec<Field>,
    pub calls: Vec<RawCall>,
    /// Those that were not kept included.
    pub total: usize,
    /// The index of the innermost call that was under way when the run ended, if it was kept.
    #[serde(default)]
    pub unfinished: Option<usize>,
    /// Those of the call that was probed.
    #[serde(default)]
    pub tests: Vec<Test>,
}

/// One part of a condition, as it was worked out once.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Test {
    pub line: u32,
    pub subject: TestSubject,
    /// Its variables, as `name=value`.
    pub values: String,
    /// How many calls had been recorded by then.
    pub calls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TestSubject {
    /// It holds a number against a limit.
    Bound,
    /// It looks something up.
    Cell,
    Other,
}

/// One number in a function's arguments.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Field {
    pub name: String,
    /// It was read through a pointer, and may mean nothing.
    #[serde(default)]
    pub is_guess: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RawCall {
    pub depth: usize,
    /// One for each field.
    pub values: Vec<f64>,
    /// The line that made the call, or 0.
    pub from: u32,
    /// The line at which it returned, if it did.
    #[serde(default)]
    pub line: Option<u32>,
    /// The variables which that line tested, as `name=value`.
    #[serde(default)]
    pub locals: Option<String>,
}

/// A toolchain gives 0 for a line that it does not know.
pub fn known(line: Option<u32>) -> Option<u32> {
    line.filter(|&line| line > 0)
}

impl Built {
    pub fn is_ready(&self) -> bool {
        self.messages.is_empty() && self.lack.is_none()
    }
}

impl Run {
    /// Nothing can be learnt from a run that met something which the page lacks.
    pub fn without_lack(mut self) -> Result<Self, Lack> {
        self.lack.take().map_or(Ok(self), Err)
    }
}

impl Risk {
    /// With such a risk, what the program does here need not be what it does on the judge.
    pub fn is_stray(&self) -> bool {
        matches!(self.kind, RiskKind::StrayRead | RiskKind::StrayWrite)
    }
}

impl From<EndingKind> for Ending {
    fn from(kind: EndingKind) -> Self {
        Self { kind, ..Self::default() }
    }
}

impl EndingKind {
    /// Whether it came to an end of its own choosing, with any status.
    pub fn has_exited(self) -> bool {
        matches!(self, Self::Finished | Self::Status)
    }
}
