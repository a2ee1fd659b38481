/** The line that prints a call, by language. */
export const PRINT_LINES: Readonly<Record<string, string>> = {
  Java: 'System.out.println("@ " + x + " " + y + " " + depth);',
  C: 'printf("@ %d %d %d\\n", x, y, depth);',
  "C++": 'std::cout << "@ " << x << " " << y << " " << depth << "\\n";',
  Python: 'print("@", x, y, depth)',
  "C#": 'Console.WriteLine($"@ {x} {y} {depth}");',
  Go: 'fmt.Println("@", x, y, depth)',
  JavaScript: 'console.log("@", x, y, depth);',
  Kotlin: 'println("@ $x $y $depth")',
  Pascal: "writeln('@ ', x, ' ', y, ' ', depth);",
  Rust: 'println!("@ {x} {y} {depth}");',
};
