import type { Complaint, Purpose } from "../../generated/core";
import { n } from "../../words/format";
import type { Translated } from "../../words/language";

// Backticks mark code.

const en = {
  title: "Run it myself",
  steps: ["Take the test file", "Run your program on it", "Paste what it printed"],
  aboutFile: (cases: number, hasOneCase: boolean): string =>
    `${n(cases)} small ${hasOneCase ? "inputs, one to a line," : "cases"} within the problem's limits. Your code stays with you.`,
  aboutInputs: (inputs: number): string =>
    `This judge gives one case to each run, so the next step shows ${n(inputs)} small inputs in turn. Your code stays with you.`,
  ifEndless:
    "If it never ends, stop it and paste what there is. If there is nothing, try it on the first case alone.",
  aboutSlowFile:
    "Too slow on the judge? This file takes many seconds unless the search cuts hopeless walks early.",
  nextInput: (number: number, inputs: number): string => `Input ${n(number)} of ${n(inputs)}`,
  output: "Your program's output",
  laterOutput: (file: string): string => `Its output for ${file}`,
  waiting:
    "The smallest case that your program gets wrong will appear here, with the mistake if its answers show which.",
  complaints: {
    "source-code":
      "This is a program, not its output. Paste it into the editor, or run it on the file and paste what it prints.",
    statement:
      "This looks like the problem's statement. Run your program on the file from step 1, and paste what it prints.",
    "compiler-error":
      "This is a compiler's error, so your program has not run. Mend the first error, and try again.",
    "power-shell":
      "This is PowerShell, which has no `<`, so your program has not run. Use this command:",
    "not-found":
      "The shell could not find or start something, so your program has not run. Check that you are in its folder, that it is compiled, and the names in the command.",
  } satisfies Record<Complaint, string>,
  noAnswers:
    "There is no answer in this text. Run your program on the file, and paste what it prints.",
  wholeFile:
    "Did you give it the whole file at once? Each line needs a run of its own, as in step 2.",
  copyInput: "Copy input",
  oneMore: "One more run could tell more",
  wasRead: (file: string): string => `The result above includes the run on ${file}`,
  separately: "Run it once for each of these inputs, and paste the outputs in turn.",
  purposes: {
    test: "",
    confirm:
      "The answers fit a known mistake, but other bugs could give them too. These cases tell them apart.",
    shapes:
      "This file shows whether something is kept between cases, or rows and columns are confused.",
    "no-line-breaks":
      "The same cases with fewer line breaks show whether your program reads those as cells.",
    "line-ends":
      "The same cases with a space after each line, as a judge's may have, show whether your program copes.",
  } satisfies Record<Purpose, string>,
};

const zh: typeof en = {
  title: "我自己运行",
  steps: ["获取测试数据", "用它运行你的程序", "把输出贴到这里"],
  aboutFile: (cases, hasOneCase) =>
    `共 ${n(cases)} ${hasOneCase ? "组小数据，每行一组" : "组小数据"}，都符合题目的数据范围。不需要提交你的代码。`,
  aboutInputs: (inputs) =>
    `这道题每次运行只读一组数据，下一步会依次给出 ${n(inputs)} 组。不需要提交你的代码。`,
  ifEndless: "如果程序一直不结束，就停掉它，贴上已有的输出；如果没有任何输出，请先单独试第一组。",
  aboutSlowFile: "评测超时？如果搜索不尽早剪掉无望的路，这份数据要算很多秒。",
  nextInput: (number, inputs) => `第 ${n(number)} 组输入（共 ${n(inputs)} 组）`,
  output: "你的程序的输出",
  laterOutput: (file) => `它对 ${file} 的输出`,
  waiting: "这里会显示你的程序答错的最小一组数据；如果答案足以认定原因，也会一并给出。",
  complaints: {
    "source-code":
      "这是程序的源代码，不是它的输出。可以把它贴到编辑器里，或者用测试数据运行它，再把输出贴过来。",
    statement: "这看起来是题目的描述。请用第 1 步的测试数据运行你的程序，再把输出贴过来。",
    "compiler-error": "这是编译器的报错，程序还没有运行。请先改掉第一个错误再试。",
    "power-shell": "这是 PowerShell 的报错：它不支持 `<`，程序还没有运行。请改用这条命令：",
    "not-found":
      "命令行没找到或启动不了某个文件，程序还没有运行。请检查当前文件夹、是否已经编译，以及命令里的文件名。",
  },
  noAnswers: "这段文本里没有答案。请先用测试数据运行你的程序，再把它的输出贴过来。",
  wholeFile: "是不是把整个文件一次输入了？每一行都要单独运行一次，请用第 2 步的命令。",
  copyInput: "复制输入",
  oneMore: "再运行一次，也许能知道更多",
  wasRead: (file) => `上面的结果已经包含了 ${file} 的运行`,
  separately: "下面每组输入各运行一次，再把输出依次贴上。",
  purposes: {
    test: "",
    confirm: "这些答案符合一种常见错误，但别的错误也可能如此。这份数据能把它们区分开。",
    shapes: "这份数据能看出是否有状态没重置，或者行列弄反了。",
    "no-line-breaks": "同样的数据去掉了一些换行，能看出程序是不是把换行符当成了格子。",
    "line-ends": "同样的数据在每行末尾加了空格（评测数据可能就是这样），看看程序是否受影响。",
  },
};

export const WRONG_WORDS: Translated<typeof en> = { en, zh };
