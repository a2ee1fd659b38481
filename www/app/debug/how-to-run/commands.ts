// The commands that run a program on a file, in each shell and language.

export const SHELLS = ["cmd", "powershell", "unix"] as const;
export type Shell = (typeof SHELLS)[number];

export const LANGUAGES = { c: "C", cpp: "C++", java: "Java", python: "Python" };
export type ProgramLanguage = keyof typeof LANGUAGES;

const COMPILERS: Record<ProgramLanguage, string | undefined> = {
  c: "gcc main.c -o main",
  cpp: "g++ main.cpp -o main",
  java: "javac Main.java",
  python: undefined,
};

function programOf(shell: Shell, language: ProgramLanguage): string {
  if (language === "java") return "java Main";
  if (language === "python") return shell === "unix" ? "python3 main.py" : "python main.py";
  return shell === "unix" ? "./main" : String.raw`.\main.exe`;
}

/** Each line of the file is an input, with `/` for its line breaks. A program may print no last line break, so one is added. */
function runEach(shell: Shell, program: string, file: string): string {
  const inPowerShell = `Get-Content ${file} | ForEach-Object { $_ -split ' / ' | ${program}; '' }`;
  return {
    cmd: `powershell -c "${inPowerShell}"`,
    powershell: inPowerShell,
    unix: String.raw`while read c; do echo "$c" | tr / '\n' | ${program}; echo; done < ${file}`,
  }[shell];
}

/** One a line. With `hasOneCase`, the program is run once for each line of the file. */
export function commandsFor(
  shell: Shell,
  language: ProgramLanguage,
  file: string,
  hasOneCase: boolean,
): string {
  const program = programOf(shell, language);
  const runOnce =
    shell === "powershell" ? `Get-Content ${file} | ${program}` : `${program} < ${file}`;
  return [COMPILERS[language], hasOneCase ? runEach(shell, program, file) : runOnce]
    .filter(Boolean)
    .join("\n");
}
