// Makes a program from one of a puzzle's templates.
//
//   @if a b … @else … @end   keeps lines if any of those flags is set
//   @show … @hide            the part that the code panel shows
//   a line's last word @x    names the line, so that it can be marked
//   ${x}                     a value

export const LANGUAGES = { cpp: "C++", java: "Java", py: "Python" };
export type CodeLanguage = keyof typeof LANGUAGES;

export interface Recipe {
  templates: Record<CodeLanguage, string>;
  flags: readonly string[];
  values?: Readonly<Record<string, string | number>>;
}

export interface Listing {
  program: string;
  shown: { text: string; name?: string }[];
}

export function listingOf({ templates, flags, values }: Recipe, language: CodeLanguage): Listing {
  const listing: Listing = { program: "", shown: [] };
  let [isKept, isShown] = [true, false];
  let indent: number | undefined;
  for (const line of templates[language].trimEnd().split(/\r?\n/)) {
    const [directive, ...words] = line.split(" ");
    if (directive === "@if") isKept = words.some((word) => flags.includes(word));
    else if (directive === "@else") isKept = !isKept;
    else if (directive === "@end") isKept = true;
    else if (directive === "@show" || directive === "@hide") isShown = directive === "@show";
    else if (isKept) {
      const [code = "", name] = line.split(" @");
      const text = code.replace(/\$\{(\w+)\}/g, (_, key: string) => String(values?.[key]));
      listing.program += `${text}\n`;
      if (!isShown) continue;
      indent ??= text.search(/\S/);
      listing.shown.push({ text: text.slice(indent), name });
    }
  }
  return listing;
}
