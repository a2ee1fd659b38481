import { n } from "../format";
import type { PageWords } from "../page";

const verdict = (isYes: boolean): string => (isYes ? "YES" : "NO");

export const clinic: PageWords["clinic"] = {
  title: "帮我找错",
  topicsLabel: "遇到的问题",
  topics: { wrong: "答案错误 WA", slow: "超时 TLE", tour: "检查马踏棋盘" },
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
  mistakes: {
    "start-unmarked": [
      "起点没有标记",
      "小狗可以走回 S，可那里的地面已经塌了。",
      "第一次调用之前，先把 S 标记为已访问。",
    ],
    "shortest-only": [
      "只看了最短路",
      "只有最短路恰好是 T 步时，你的程序才输出 YES。其实绕路也能在第 T 步到达。",
      "改用带回溯的深度优先搜索，不要因为“以前更早到过”就跳过一个格子。",
    ],
    "within-t": [
      "提前到达也算成功",
      "T 步以内到达，你的程序就算成功。可门只在第 T 步打开，小狗也不能原地等待。",
      "只在 `step == T` 时才算成功。要用深度优先搜索加回溯，BFS 只能求出最短路。",
    ],
    "never-unmarks": [
      "回溯时没有撤销标记",
      "回退之后格子仍是已访问，失败的走法挡住了后面的走法。",
      "递归返回后清除标记：`seen[r][c] = true; dfs(…); seen[r][c] = false;`",
    ],
    "state-kept": [
      "成功标志没有重置",
      "只要有一组是 YES，到了下一组，你的程序仍以为已经找到了解。",
      "在多组数据的循环里，每次搜索前都重置这个标志。",
    ],
    "stale-bounds": [
      "边界判断差了一格",
      "小狗能走出迷宫一格，踩到前面更大的迷宫留在数组里的数据。",
      "下标从 0 开始时，判断 `0 <= r && r < N` 和 `0 <= c && c < M`；从 1 开始时，范围是 1 到 N 和 1 到 M。",
    ],
    "sides-swapped": [
      "行和列弄反了",
      "程序里有一处把行当成了列。首行先给行数 N，再给列数 M。",
      "检查读入的循环、边界判断，以及 S 和 D 的坐标是怎么存的。",
    ],
    parity: [
      "奇偶剪枝剪掉了正解",
      "要么条件写反了，要么对负数用了 `% 2 == 1`：在 C 和 Java 里，`-1 % 2` 等于 `-1`。",
      "两个坐标差都取 `abs`，只在 `(left - distance) % 2 != 0` 时剪枝。如果每组都输出 NO，还要检查找到解时有没有记下来。",
    ],
    "cell-count": [
      "格子数少算了一个",
      "需要走遍所有空格时，你的程序输出 NO。`2 4 7 S..D/....` 的答案是 YES。",
      "走 T 步需要 S 以外的 T 个可走格子，门也算一个。少于 T 个才能剪枝。",
    ],
    "stops-at-door": [
      "提前到门就结束了搜索",
      "小狗提前走到门时，整个搜索就放弃了，没有再试别的走法。",
      "只从这一层返回，让上一层继续尝试其他方向。",
    ],
    "letter-case": [
      "大小写不对",
      "评测逐字比较，`Yes` 不等于 `YES`。",
      "输出全大写的 `YES` 和 `NO`。",
    ],
    "extra-output": [
      "有多余的输出",
      "除了每组一个答案，还有别的内容：调试输出、提示语，或者给 `0 0 0` 也输出了答案。",
      "每组只输出一行；读到 `0 0 0` 就立即结束，不要处理它。",
    ],
    "missing-output": [
      "输出不完整",
      "不是每组都有单独的一行。可能是程序提前结束或崩溃了，也可能是没有复制完整。",
      "循环读到 `0 0 0` 为止；提前剪枝时也要输出 NO；每个答案后面都要换行。",
    ],
  },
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

  aboutTour: "粘贴程序输出的步数矩阵（从 0 或 1 开始都行），或 `a1 b3 c5` 这样的走法列表。",
  yourTour: "你的走法",
  waitingForTour: "这里会画出你的走法；如果有错，就画到第一处错误为止。",
  finding({ finding, path }, square) {
    const span = `共 ${n(path.length)} 格，从 ${square(path[0] ?? 0)} 到 ${square(path.at(-1) ?? 0)}`;
    switch (finding.kind) {
      case "open":
        return `这是一条不闭合的巡游，${span}。`;
      case "closed":
        return `这是一条闭合巡游，${span}，再走一步就回到起点。`;
      case "repeat":
        return `重复：第 ${n(finding.step)} 步同时出现在 ${square(finding.other)} 和 ${square(finding.cell)}。`;
      case "revisit":
        return `重复：第 ${n(finding.step)} 步落在 ${square(finding.cell)}，第 ${n(finding.before)} 步已经走过这里。`;
      case "gap":
        return `断开：没有第 ${n(finding.step)} 步${finding.repeated === undefined ? "" : `，而第 ${n(finding.repeated)} 步重复出现`}。`;
      case "jump":
        return `从 ${square(finding.from)} 跳到第 ${n(finding.step)} 步的 ${square(finding.cell)}，走的不是“日”字。`;
    }
  },
  findingLabel: (finding) =>
    finding.kind === "gap"
      ? `缺第 ${n(finding.step)} 步`
      : finding.kind === "jump"
        ? "不是日字"
        : "重复",
};
