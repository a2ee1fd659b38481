// Prints as they are copied from a console. tests/consoles/ holds what a terminal showed of Main.java
// on JDK 17; for exception.txt, its `a < n` was `a <= n`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pointName } from "../../www/words/squares.ts";
import { linkedDiagnosis, spellDiagnosis } from "../../www/workbench/diagnosis/link.ts";
import { drawnSearch } from "../../www/workbench/diagnosis/trace/scene.ts";
import { printedDiagnosis } from "../../www/workbench/prints/diagnose.ts";

const { signal } = new AbortController();
const INPUT = "2 2 1\nSD\n..\n3 2 3\n..\nXS\nD.\n2 2 2\nS.\n.D\n0 0 0\n";
const copied = (name) => readFileSync(`tests/consoles/${name}.txt`, "utf8");
const read = (text, wanted, input = INPUT) =>
  printedDiagnosis("hdoj-1010", input, text, signal, wanted);

const withoutPrompts = (text) => text.replace(/^ada@.*\n?/gm, "");
const TYPED = withoutPrompts(copied("typed"));
const PASTED = withoutPrompts(copied("pasted-unended")).replace("0@", "0\n@");
const JAVA = '"C:\\Program Files\\Java\\jdk-17.0.2\\bin\\java.exe"';
const CONSOLES = {
  IntelliJ: (text) =>
    `${JAVA} -javaagent:idea_rt.jar=5021 Main\n${text}\nProcess finished with exit code 0\n`,
  "IntelliJ on a Mac, in Chinese": (text) =>
    `/Library/Java/jdk-17.0.2.jdk/bin/java Main\n${text}\n进程已结束，退出代码为 0\n`,
  Eclipse: (text) => `<terminated> Main [Java Application] (Mar 3, 2026, 10:15)\n${text}`,
  "VS Code": (text) => `PS D:\\oj> & ${JAVA} '-cp' 'bin' 'Main'\n${text}PS D:\\oj> `,
  "Code Runner": (text) =>
    `[Running] cd "/oj/" && java Main\n${text}\n[Done] exited with code=0 in 0.52 seconds`,
  zsh: (text) => `(base) ada@air-2 1010 % java Main\n${text}(base) ada@air-2 1010 % `,
};

/** Each case's rows, and its calls. */
async function boardsOf(text, input) {
  const boards = [];
  for (const wanted of [0, 1, 2]) {
    const diagnosis = await read(text, wanted, input);
    assert.equal(diagnosis.verdict, "passed", text);
    const { board, calls } = diagnosis.traced.search;
    boards.push([board.rows, calls.map(({ point }) => point.join("")).join(" ")]);
  }
  return boards;
}

const BOARDS = [
  [2, "00 01"],
  [3, "11 21 20 01 00"],
  [2, "00 01 11"],
];

test("each case is drawn on its own board, whatever the console adds", async () => {
  const unmarked = [TYPED, PASTED].map((text) => text.replaceAll("@ ", ""));
  for (const text of [copied("typed"), copied("pasted-unended")])
    assert.deepEqual(await boardsOf(text), BOARDS, text);
  for (const frame of Object.values(CONSOLES))
    for (const text of [TYPED, PASTED, ...unmarked].map(frame))
      assert.deepEqual(await boardsOf(text), BOARDS, text);
});

test("an echo of another input than the field's is the one that is drawn", async () => {
  for (const text of [TYPED, PASTED])
    assert.deepEqual(await boardsOf(CONSOLES.IntelliJ(text), "2 3 1\nSD.\n...\n0 0 0\n"), BOARDS);
});

test("a wrong answer is traced on its case, and prompts do not part the cases", async () => {
  const text = TYPED.replace(/^(?=\d \d \d)/gm, "Enter the maze:\n").replace(/@ 1 1 2\nYES/, "NO");
  const diagnosis = await read(CONSOLES.IntelliJ(text));
  assert.deepEqual(diagnosis.observed.basis.cases, { count: 3, shown: 2, decisive: 2 });
  assert.deepEqual([diagnosis.verdict, diagnosis.traced.evidence.kind], ["wrong", "gave-up"]);
});

test("prints that end in Java's exception are a crash, at its line and in its call", async () => {
  const exception = copied("exception");
  for (const text of [
    exception,
    `${withoutPrompts(exception)}\nProcess finished with exit code 1`,
  ]) {
    const pasted = await read(text);
    for (const diagnosis of [pasted, await linkedDiagnosis("hdoj-1010", spellDiagnosis(pasted))]) {
      const { traced } = diagnosis;
      const { printout } = diagnosis.observed;
      assert.equal(diagnosis.verdict, "crash");
      assert.match(printout.ending.detail, /^java.lang.ArrayIndexOutOfBoundsException: Index 3/);
      assert.match(printout.errors, /at Main.main\(Main.java:31\)$/);
      assert.deepEqual(
        [traced.search.board.rows, traced.crash.call, traced.crash.line],
        [3, 1, 14],
      );
    }
  }
});

const START = "@ 0 0 0\n@ 0 1 1\n";

test("each way in which a console says that a program ended is read", async () => {
  const python = (last) => `Traceback (most recent call last):
  File "/oj/a.py", line 25, in <module>
    dfs(0, 0, 0)
  File "/oj/a.py", line 3, in dfs
    if g[x][y] == 'D':
       ~~~~^^^
${last}`;
  const overflow = `@ 0Exception in thread "main" java.lang.StackOverflowError
\tat java.base/java.io.PrintStream.println(PrintStream.java:1028)
\tat Main.dfs(Main.java:9)
\tat Main.dfs(Main.java:14)`;
  for (const [end, verdict, kind, line] of [
    [python("IndexError: list index out of range"), "crash", "exception", 3],
    [python("RecursionError: maximum recursion depth exceeded"), "crash", "stack", 3],
    [overflow, "crash", "stack", 9],
    ["Segmentation fault (core dumped)", "crash", "bad-address"],
    [
      "panic: runtime error: index out of range [2] with length 2\n\ngoroutine 1",
      "crash",
      "exception",
    ],
    ["Process finished with exit code 3", "crash", "status"],
    [`^C${python("KeyboardInterrupt")}`, "slow", "timed-out"],
    ["@ 1 1^C\nada@lab:~$ ", "slow", "timed-out"],
    ["Process finished with exit code 130 (interrupted by signal 2:SIGINT)", "slow", "timed-out"],
    ["", "cannot-tell", "cut-off"],
    ["@ 1", "cannot-tell", "cut-off"],
    ["Process finished with exit code 0", "wrong", "finished"],
  ]) {
    const diagnosis = await read(START + end);
    const { ending } = diagnosis.observed.printout;
    assert.deepEqual([diagnosis.verdict, ending.kind, ending.line], [verdict, kind, line], end);
    assert.equal(diagnosis.traced.search.calls.length, 2, end);
  }
});

test("a prompt is not the answer of prints that never end", async () => {
  const diagnosis = await read(`Enter the maze:\n${START}`, undefined, "2 2 1\nSD\n..\n0 0 0\n");
  assert.deepEqual([diagnosis.verdict, diagnosis.traced.search.isWhole], ["cannot-tell", false]);
});

test("a trace for POJ names squares as its output does, however the program counts", async () => {
  for (const calls of ["@ 0 0 0\n@ 1 2 1\n", "@ 1 1 1\n@ 2 3 2\n"]) {
    const { traced } = await printedDiagnosis("poj-2488", "1\n4 3\n", calls, signal);
    const { board, nodes } = drawnSearch(traced);
    assert.deepEqual(
      nodes.map(({ point }) => pointName(board, point)),
      ["A1", "C2"],
    );
  }
});

test("a heading is no answer, and a crash before the first call is a result", async () => {
  const text = "Scenario #1:\n@ 0 0 0\nA1\n\nScenario #2:\n@ 0 0 0\n@ 1 2 1\n";
  const diagnosis = await printedDiagnosis("poj-2488", "2\n1 1\n4 3\n", text, signal);
  assert.deepEqual([diagnosis.verdict, diagnosis.observed.basis.cases.shown], ["cannot-tell", 1]);

  const early = 'Exception in thread "main" java.lang.NullPointerException\n\tat A.main(A.java:5)';
  for (const problem of ["hdoj-1010", undefined]) {
    const diagnosis = await printedDiagnosis(problem, INPUT, early, signal);
    assert.deepEqual([diagnosis.verdict, diagnosis.observed.printout.ending.line], ["crash", 5]);
  }
});

test("a tour's prints that crash or never end have not finished", async () => {
  const jumps = "@ 0 0 1\n@ 2 1 2\n@ 4 2 3\n@ 3 4 4\n@ 1 3 5\n";
  const verdict = async (end) =>
    (await printedDiagnosis(undefined, "", jumps + end, signal)).verdict;
  assert.equal(await verdict('Exception in thread "main" java.lang.Error'), "crash");
  assert.equal(await verdict("^C"), "slow");
  assert.match(await verdict(""), /cannot-tell|slow/);
});
