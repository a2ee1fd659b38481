import type { Risk } from "../../generated/core";
import type { Language, Translated } from "../../words/language";
import { RESULT_WORDS } from "./result-words";

type Sentences = Record<Risk["kind"], (name: string) => string>;

const en: Sentences = {
  "no-return": (name) =>
    `\`${name}\` reaches its end with no \`return\`. Another compiler may make that a crash or a wrong value. Return a value, or declare it \`void\`.`,
  unset: (name) =>
    `\`${name}\` is read before it is set. It is 0 here, but elsewhere it holds whatever was there.`,
  "opens-file": (name) =>
    `\`${name}\` opens a file, but the judge uses standard input and output. Remove it, or put it under \`#ifndef ONLINE_JUDGE\`.`,
  "uses-file": (name) =>
    `\`${name}\` opens a file, but the judge gives the input on standard input and takes only what is printed. Read with \`input()\` and write with \`print()\`.`,
  "not-imported": (name) =>
    `Nothing imports or defines \`${name}\`, which this annotation names. Before Python 3.14, that is a NameError.`,
  "no-python": () =>
    "It runs here, but the judge's own site takes no Python. To submit the program there, write it in C, C++ or Java.",
  "set-order": () =>
    "It takes the members of a set in turn, and their order may differ elsewhere. If the answer depends on that order, use a list.",
  "small-objects": (name) =>
    `One run took ${name} of memory here. On a 64-bit judge, lists and objects take about twice as much.`,
  "mixed-streams": (name) =>
    `\`${name}\` is mixed with C++ streams after \`sync_with_stdio(false)\`. Under g++ each has a buffer of its own, so input is lost or output is out of order.`,
  "stray-read": () =>
    "An index lies outside its array, and the output depends on what is read there. That may differ elsewhere.",
  "stray-write": () =>
    "It writes outside an array. Elsewhere that may change another variable, or crash.",
  "unset-memory": (name) =>
    `The output depends on what \`${name}\` holds before it is set. That is 0 here, but elsewhere it is whatever was there.`,
  "wide-shift": () =>
    "It shifts a number by as many bits as it has, or more. The result may differ elsewhere.",
  overflow: () => "A signed number overflows. It wraps round here, but need not elsewhere.",
  "pointer-size": () =>
    "This depends on the size of a pointer, which is 4 bytes here and 8 on most computers. Check what `sizeof` is given.",
  memory: (name) => `It asks for more memory than the judge allows: ${name}.`,
  "argument-order": (name) =>
    `\`${name}\` stands twice in one expression, and another compiler may take the two in the other order.`,
  "large-local": (name) =>
    `\`${name}\` may be too large for the stack. Declare it outside the function.`,
  refused: (name) => `The judge's compiler may refuse this: ${name}.`,
  "library-order": (name) => `\`${name}\` gives its values in another order on the judge.`,
  "missing-header": (name) =>
    `Nothing includes \`${name}\`, which this line needs. The judge's compiler may refuse it.`,
  "name-clash": (name) =>
    `The library has a \`${name}\` too, so the judge's compiler may refuse yours. Rename it.`,
  "not-offered": (name) => `The judge's compiler may not have \`${name}\`.`,
  "windows-only": () => "This is taken by compilers for Windows. g++ on Linux may refuse it.",
  "void-main": () => "`main` must return `int` for the judge's compiler.",
  format: (name) => `\`${name}\` does not mean a 64-bit number on Linux. Write \`%lld\`.`,
  "too-new": (name) => `\`${name}\` may be too new for the judge's compiler.`,
};

const zh: Sentences = {
  "no-return": (name) =>
    `\`${name}\` 执行到末尾也没有 \`return\`。换一个编译器，这可能导致崩溃或得到错误的值。请返回一个值，或把它声明为 \`void\`。`,
  unset: (name) => `\`${name}\` 还没赋值就被读取了。它在这里是 0，在别处则是内存里残留的值。`,
  "opens-file": (name) =>
    `\`${name}\` 打开了文件，而评测使用标准输入输出。请删掉它，或放进 \`#ifndef ONLINE_JUDGE\` 里。`,
  "uses-file": (name) =>
    `\`${name}\` 打开了文件，而评测从标准输入给出数据，也只看打印出来的内容。请用 \`input()\` 读、用 \`print()\` 写。`,
  "not-imported": (name) =>
    `类型标注用到了 \`${name}\`，但程序没有导入或定义它。在 Python 3.14 之前这会引发 NameError。`,
  "no-python": () => "这里能运行，但原评测网站不接受 Python。要在那里提交，请改用 C、C++ 或 Java。",
  "set-order": () =>
    "它依次取出集合里的元素，而这个顺序在别处可能不一样。如果答案与顺序有关，请改用列表。",
  "small-objects": (name) =>
    `有一次运行在这里用了 ${name} 内存。在 64 位的评测机上，列表和对象占用的内存大约是这里的两倍。`,
  "mixed-streams": (name) =>
    `在 \`sync_with_stdio(false)\` 之后混用了 \`${name}\` 和 C++ 流。在 g++ 下两者各有缓冲区，输入会丢失，输出会乱序。`,
  "stray-read": () => "数组下标越界了，而且输出取决于在那里读到的值。这个值在别处可能不一样。",
  "stray-write": () => "它写到了数组之外。在别处这可能改掉别的变量，或导致崩溃。",
  "unset-memory": (name) =>
    `输出取决于 \`${name}\` 在赋值之前的内容。它在这里是 0，在别处则是内存里残留的值。`,
  "wide-shift": () => "移位的位数达到或超过了这个数的位数，结果在别处可能不一样。",
  overflow: () => "有符号整数溢出了。它在这里会回绕，在别处则不一定。",
  "pointer-size": () =>
    "这里取决于指针的大小：本页是 4 字节，多数电脑上是 8 字节。请检查 `sizeof` 的对象。",
  memory: (name) => `它申请的内存超过了评测的限制：${name}。`,
  "argument-order": (name) =>
    `\`${name}\` 在同一个表达式里出现了两次，别的编译器可能按相反的顺序计算。`,
  "large-local": (name) => `\`${name}\` 对栈来说可能太大了。请把它声明在函数外面。`,
  refused: (name) => `评测机可能编译不过：${name}。`,
  "library-order": (name) => `\`${name}\` 在评测机上给出的值顺序不同。`,
  "missing-header": (name) => `这一行需要 \`${name}\`，但程序没有包含它。评测机可能编译不过。`,
  "name-clash": (name) => `标准库里也有 \`${name}\`，评测机可能编译不过。请换个名字。`,
  "not-offered": (name) => `评测机的编译器可能没有 \`${name}\`。`,
  "windows-only": () => "这是 Windows 上的编译器接受的写法，Linux 上的 g++ 可能不接受。",
  "void-main": () => "评测机的编译器要求 `main` 返回 `int`。",
  format: (name) => `在 Linux 上 \`${name}\` 不表示 64 位整数。请写 \`%lld\`。`,
  "too-new": (name) => `\`${name}\` 对评测机的编译器来说可能太新了。`,
};

const SENTENCES: Translated<Sentences> = { en, zh };

/** It does not name the line. Code is between backticks. */
const riskSentence = ({ kind, name = "" }: Risk, language: Language): string =>
  SENTENCES[language][kind](name);

/** A risk that is met on several lines is told once, with its lines. */
export function riskSentences(risks: readonly Risk[], language: Language): string[] {
  const linesOf = new Map<string, number[]>();
  for (const risk of risks) {
    const sentence = riskSentence(risk, language);
    const lines = linesOf.get(sentence) ?? [];
    linesOf.set(sentence, risk.line && !lines.includes(risk.line) ? [...lines, risk.line] : lines);
  }
  return Array.from(
    linesOf,
    ([sentence, lines]) =>
      (lines.length > 0 ? RESULT_WORDS[language].atLines(lines) : "") + sentence,
  );
}
