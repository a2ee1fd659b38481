//! Recognises the lines that consoles, IDEs and Markdown put around a pasted output.

/// How such lines start, in lower case.
const CONSOLE_LINES: [&str; 16] = [
    "```",
    "-----",
    "$ ",
    "[program finished",
    "^z",
    "process exited",
    "process returned",
    "process finished",
    "press any key",
    "press enter",
    "...program finished",
    "to automatically close",
    "要在调试停止时",
    "请按任意键",
    "按任意键",
    "进程已结束",
];

pub fn is_from_console(line: &str) -> bool {
    let leads =
        |start: &&str| line.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    let is_windows_path = line.contains(":\\");
    let is_prompt = line.contains('@') && line.contains(['$', '%', '#']);
    CONSOLE_LINES.iter().any(leads) || is_windows_path || is_prompt
}
