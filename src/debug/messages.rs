//! A stress test's report, in words.

use super::report::{Counterexample, Report, Symptom, excerpt};
use super::run::Ending;
use crate::judges::{Advice, Mistake, ProgramJudge};
use crate::printable::is_hidden;
use crate::sentence;
use crate::sentence::Sentence;

/// The whole report, in several lines. The last has no line break.
pub fn describe<J: ProgramJudge>(report: &Report<J>) -> Sentence {
    let Some(found) = &report.counterexample else {
        let (cases, limit) = (report.cases_passed, report.time_limit);
        let took = report.slow_file_took.unwrap_or_default();
        return sentence!(
            "All {cases} cases passed. The slow file took {took:.1?} of its {limit:?}.",
            "{cases} 组数据全部通过。卡时数据用时 {took:.1?}，限时 {limit:?}。"
        );
    };
    let lines = [counterexample(report.judge, found), mistakes(report, found.symptom)].concat();
    let joined =
        |text: fn(&Sentence) -> &str| lines.iter().map(text).collect::<Vec<_>>().join("\n");
    Sentence::new(joined(|line| &line.en), joined(|line| &line.zh))
}

/// How the program failed, in one line.
pub fn headline<J: ProgramJudge>(judge: J, found: &Counterexample<J>) -> Sentence {
    match (&found.run.ending, found.symptom) {
        (Ending::Crashed(how), _) => {
            sentence!("Crash: the program ended with {how}.", "崩溃：程序异常结束（{how}）。")
        }
        (Ending::Flooded(bytes), _) => {
            let size = bytes >> 20;
            sentence!(
                "Flood of output: stopped after {size} MiB.",
                "输出过多：输出 {size} MiB 后被终止。"
            )
        }
        (Ending::TimedOut(limit), Symptom::TooSlow) => sentence!(
            "Too slow: no wrong answer was found, but this input timed out after {limit:?}.",
            "太慢：没有发现错误答案，但下面的输入运行 {limit:?} 后超时。"
        ),
        (Ending::TimedOut(limit), _) => sentence!(
            "Time-out: the program was still running after {limit:?}, on an input that needs no pruning.",
            "超时：在不需要剪枝的输入上，程序运行 {limit:?} 后仍未结束。"
        ),
        (Ending::Finished, Symptom::WrongAnswer) => sentence!("Wrong answer.", "答案错误。"),
        (Ending::Finished, _) => {
            let wanted = judge.output_format();
            sentence!(
                "Wrong output: the judge wants {wanted}.",
                "输出格式错误：评测要求{wanted}。",
                wanted
            )
        }
    }
}

/// The headline, the input and the outputs. Each ends in a line break, to leave a blank line.
fn counterexample<J: ProgramJudge>(judge: J, found: &Counterexample<J>) -> Vec<Sentence> {
    let Counterexample { symptom, cases, run, is_cut_short } = found;
    let headline = headline(judge, found);
    let mut parts = vec![sentence!("{headline}\n", "{headline}\n", headline)];

    let (en, zh) = match cases.len() {
        _ if *is_cut_short => (" (shrinking ran out of time)", "（缩小输入的时间已用完）"),
        2.. if *symptom == Symptom::WrongAnswer => {
            (" (every case of it is needed)", "（每一组都不能少）")
        }
        _ => ("", ""),
    };
    let (input, expected) = (judge.write(cases), judge.answer(cases));
    parts.push(sentence!("Input{en}:\n{input}", "输入{zh}：\n{input}"));
    parts.push(sentence!("Expected output:\n{expected}", "期望输出：\n{expected}"));

    let Sentence { en, zh } = printable(&run.output);
    parts.push(sentence!("Actual output:\n{en}\n", "实际输出：\n{zh}\n"));
    if *symptom == Symptom::Crash && !run.errors.is_empty() {
        let Sentence { en, zh } = printable(&run.errors);
        parts.push(sentence!("Standard error:\n{en}\n", "标准错误：\n{zh}\n"));
    }
    parts
}

/// The start of what a program wrote, without the control characters that could upset a terminal.
fn printable(text: &str) -> Sentence {
    let is_unsafe = |character: char| is_hidden(character) && !matches!(character, '\n' | '\t');
    let shown = |more, nothing: &str| {
        let text = excerpt(text, more).replace("\r\n", "\n").replace(is_unsafe, "\u{fffd}");
        if text.trim().is_empty() { nothing } else { text.trim_end() }.to_owned()
    };
    Sentence::new(shown("[and more]", "(nothing)"), shown("[以下省略]", "（无）"))
}

/// A line for each mistake. Slowness comes last and apart, unless it is the symptom.
fn mistakes<J: ProgramJudge>(report: &Report<J>, symptom: Symptom<J::Mistake>) -> Vec<Sentence> {
    let is_about_time = matches!(symptom, Symptom::TooSlow | Symptom::Hang);
    let (apart, likely): (Vec<J::Mistake>, _) = (report.mistakes.iter())
        .partition(|&&mistake| mistake == J::Mistake::TOO_SLOW && !is_about_time);
    let mut lines = Vec::new();
    if symptom == Symptom::WrongAnswer && !likely.iter().any(|mistake| mistake.explains_answers()) {
        lines.push(sentence!(
            "No known mistake fits these verdicts. Trace the input above by hand.",
            "没有哪种已知的错误符合这些答案。请用上面的输入手动跟踪程序。"
        ));
    }
    for mistake in likely {
        let Sentence { en, zh } = advice(report.judge.advice(mistake));
        lines.push(sentence!("Likely mistake: {en}", "可能的错误：{zh}"));
    }
    for mistake in apart {
        let (Sentence { en, zh }, limit) =
            (advice(report.judge.advice(mistake)), report.time_limit);
        lines.push(sentence!(
            "\nApart from that, the slow file took over {limit:?}: {en}",
            "\n此外，卡时数据用时超过 {limit:?}：{zh}"
        ));
    }
    lines
}

/// For a bad format, a crash or a time-out, the headline has already given the cause.
fn advice(Advice { mistake, cause, fix, .. }: Advice<impl Mistake>) -> Sentence {
    if mistake.explains_answers() {
        sentence!("{mistake}. {cause} {fix}", "{mistake}。{cause}{fix}", cause, fix)
    } else {
        sentence!("{mistake}. {fix}", "{mistake}。{fix}", fix)
    }
}
