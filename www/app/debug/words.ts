import { n } from "../../words/format";
import { count } from "../../words/grammar";
import type { Translated } from "../../words/language";

// Backticks mark code.

const verdict = (isYes: boolean): string => (isYes ? "YES" : "NO");

const en = {
  title: "Debug my solution",
  topicsLabel: "What went wrong",
  copyFile: "Copy the file",
  download: (name: string): string => `Download ${name}`,
  showFile: "Show the file",
  tooLongToShow: "This text is too long to show. All of it was read.",
  steps: ["Take the test file", "Run your program on it", "Paste what it printed"],
  aboutFile: (cases: number): string =>
    `${n(cases)} small mazes within the limits of HDOJ 1010, chosen to tell the usual mistakes apart.`,
  howToRun:
    "Run `./a.out < test.in`, or paste the file into your console or an online compiler's input. Your code stays with you.",
  output: "Your program's output",
  waiting:
    "The smallest maze that your program gets wrong will appear here, with the likely mistake.",
  noVerdicts:
    "There is no YES or NO in this text. Run your program on the test file, and paste what it prints. If it printed an error, it crashed: look for an index out of range.",
  allRight: (cases: number): string =>
    `All ${n(cases)} verdicts are right. If the judge still objects, try the file under "Too slow", or thousands of random mazes with \`gridwalk stress -- ./a.out\`.`,
  standing(
    cases: number,
    verdicts: number,
    wrong: number | undefined,
    strayLine: number | undefined,
  ): string {
    const sentences = [
      wrong === 0 && `All ${n(cases)} cases are answered rightly.`,
      wrong && `${n(wrong)} of ${n(cases)} verdicts ${wrong === 1 ? "is" : "are"} wrong.`,
      verdicts !== cases && `The output has ${count(verdicts, "verdict")} for ${n(cases)} cases.`,
      strayLine &&
        `Line ${n(strayLine)} is more than a verdict; ignore that if your console printed it.`,
    ];
    return sentences.filter(Boolean).join(" ");
  },
  likely: (name: string): string => `Likely mistake: ${name}`,
  mend: "Fix: ",
  noneFits: "No known mistake fits",
  traceIt:
    "It may be a rarer one, or two at once. Run your program on the case below alone. If it is right there, something is left over from an earlier case. If your dog may pass through the door, it must mark the door too.",
  smallest: "The smallest case that it gets wrong",
  firstDeparture: "Where the output first goes wrong",
  mayBeShifted:
    "Lost or extra lines may have shifted the verdicts. Read in order, they part at this one.",
  comparison: (number: number, steps: number, said: boolean | undefined, isYes: boolean): string =>
    `Case ${n(number)}, T = ${steps}: ${said === undefined ? "your output has no verdict" : `your program says ${verdict(said)}`}, and the answer is ${verdict(isYes)}.`,
  needsEarlier: (number: number): string =>
    `This mistake shows only after another maze, so the input below starts with case ${n(number)}.`,
  input: "Input to debug with",
  copyInput: "Copy input",
  slowSteps: ["Take the slow file", "Time your program on it", "Over a second? Add two cuts"],
  aboutSlowFile: (cases: number): string =>
    `${n(cases)} mazes within the judge's limits. Two rules settle them at once; without those they take many seconds.`,
  howToTime: "Run `time ./a.out < slow.in`. Every answer is NO, and the judge allows 1 s.",
  howToCut:
    "Let `left` be the steps left and `distance` the Manhattan distance to the door. Return at once when `distance > left`, or when `(left - distance) % 2 != 0`.",
  savings: "Calls of the search, by the rules it has",
  aboutSavings: (images: number): string =>
    `The file holds each maze ${n(images)} times, turned and mirrored. Open one to watch the four searches race.`,
  maze: "Maze",
  slowCase: (steps: number): string => `T = ${steps}`,
  settings: ["No rule", "Distance", "Parity", "Both"],
  wholeFile: "In all",
  whoSaves:
    "Parity ends a hopeless search at its first call. Where the parity is right it saves nothing, and distance trims the walks that stray too far.",
  topics: { wrong: "Wrong Answer", slow: "Too slow" },
};

const zh: typeof en = {
  title: "帮我找错",
  topicsLabel: "遇到的问题",
  copyFile: "复制测试数据",
  download: (name) => `下载 ${name}`,
  showFile: "查看数据",
  tooLongToShow: "文本太长，不在这里显示，但已全部读入。",
  steps: ["获取测试数据", "用它运行你的程序", "把输出贴到这里"],
  aboutFile: (cases) =>
    `共 ${n(cases)} 组小迷宫，都符合 HDOJ 1010 的数据范围，专门用来区分常见错误。`,
  howToRun:
    "运行 `./a.out < test.in`，或把数据粘贴到控制台、在线编译器的输入框里。不需要提交你的代码。",
  output: "你的程序的输出",
  waiting: "这里会显示你的程序答错的最小迷宫，以及最可能的原因。",
  noVerdicts:
    "这段文本里没有 YES 或 NO。请先用测试数据运行你的程序，再把它的输出贴过来。如果输出的是报错信息，说明程序崩溃了，请检查数组越界。",
  allRight: (cases) =>
    `${n(cases)} 组全部正确。如果评测仍不通过，请试试“超时 TLE”里的数据，或用 \`gridwalk stress -- ./a.out\` 对拍几千组随机迷宫。`,
  standing: (cases, verdicts, wrong, strayLine) =>
    [
      wrong === 0 && `${n(cases)} 组的结论都对。`,
      wrong && `${n(cases)} 组中有 ${n(wrong)} 组答错。`,
      verdicts !== cases &&
        `数据有 ${n(cases)} 组，输出里${verdicts < cases ? "只" : "却"}有 ${n(verdicts)} 个答案。`,
      strayLine && `第 ${n(strayLine)} 行有答案以外的内容；如果那是控制台自带的提示，可以忽略。`,
    ]
      .filter(Boolean)
      .join(""),
  likely: (name) => `可能的错误：${name}`,
  mend: "改法：",
  noneFits: "没能判断出是哪种常见错误",
  traceIt:
    "可能是少见的错误，也可能同时有两个。请单独运行下面这组数据；如果单独运行是对的，说明上一组的状态没有清干净。另外，如果允许小狗穿过门，门也要标记为已访问。",
  smallest: "答错的最小一组",
  firstDeparture: "输出从这一组开始出错",
  mayBeShifted: "多出或漏掉的行可能让答案错了位。按顺序对照，从这一组开始不一致。",
  comparison: (number, steps, said, isYes) =>
    `第 ${n(number)} 组，T = ${steps}：${said === undefined ? "你的输出里没有答案" : `你的程序输出 ${verdict(said)}`}，正确答案是 ${verdict(isYes)}。`,
  needsEarlier: (number) =>
    `这个错误要跟在另一组后面才会出现，所以下面的输入以第 ${n(number)} 组开头。`,
  input: "用来调试的输入",
  copyInput: "复制输入",
  slowSteps: ["获取卡时数据", "给你的程序计时", "超过 1 秒？加两个剪枝"],
  aboutSlowFile: (cases) =>
    `共 ${n(cases)} 组，都符合题目的数据范围。有两条剪枝就能立刻算完，没有则要算很多秒。`,
  howToTime: "运行 `time ./a.out < slow.in`。每组的答案都是 NO，评测限时 1 秒。",
  howToCut:
    "设 `left` 为剩余步数，`distance` 为到门的曼哈顿距离。当 `distance > left`，或 `(left - distance) % 2 != 0` 时，立即返回。",
  savings: "不同剪枝下的调用次数",
  aboutSavings: (images) =>
    `每个迷宫经旋转和翻转，在数据里出现 ${n(images)} 次。点开一个，可以看四种搜索比赛。`,
  maze: "迷宫",
  slowCase: (steps) => `T = ${steps}`,
  settings: ["不剪枝", "距离", "奇偶", "都用"],
  wholeFile: "合计",
  whoSaves:
    "奇偶剪枝在第一次调用就结束无望的搜索。奇偶性相符时它不起作用，这时由距离剪枝去掉走得太远的路。",
  topics: { wrong: "答案错误 WA", slow: "超时 TLE" },
};

export const DEBUG_WORDS: Translated<typeof en> = { en, zh };
