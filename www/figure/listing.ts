// Makes a program from one of a puzzle's templates.
//
//   @if a b … @else … @end    keeps lines if any of those flags is set; these nest
//   @show … @hide             a part that the code panel shows
//   a line's last words @x @y name the line, so that it can be marked
//   ${x}                      a value

import type { OwnListing } from "../state/own-listing";
import { firstIndexOf, type Numbered } from "../words/squares";

export const LANGUAGES = { cpp: "C++", java: "Java", py: "Python" };
export type CodeLanguage = keyof typeof LANGUAGES;

export interface Recipe {
  templates: Record<CodeLanguage, string>;
  flags: readonly string[];
  values?: Readonly<Record<string, string | number>>;
}

export interface Listing {
  program: string;
  shown: { text: string; names: string[] }[];
}

/** The flags and values that every puzzle's templates have. */
export function sharedRecipe(
  directions: readonly (readonly number[])[],
  all: boolean | undefined,
  board: Numbered,
): Required<Omit<Recipe, "templates">> {
  const first = firstIndexOf(board);
  return {
    flags: all ? ["all"] : [],
    values: {
      downs: directions.map(([down]) => down).join(", "),
      rights: directions.map(([, right]) => right).join(", "),
      pairs: directions.map((direction) => `(${direction.join(", ")})`).join(", "),
      first,
      upTo: first ? "<=" : "<",
      plusFirst: first ? " + 1" : "",
      minusFirst: first ? " - 1" : "",
      lastLess: first ? "" : " - 1",
      // A search for every solution never stops early, so its calls return nothing.
      no: all ? "" : " false",
      No: all ? "" : " False",
      bool: all ? "void" : "bool",
      boolean: all ? "void" : "boolean",
    },
  };
}

export function listingOf({ templates, flags, values }: Recipe, language: CodeLanguage): Listing {
  const listing: Listing = { program: "", shown: [] };
  const conditions: boolean[] = [];
  let isShown = false;
  let indent: number | undefined;
  for (const line of templates[language].trimEnd().split(/\r?\n/)) {
    const [directive, ...words] = line.split(" ");
    if (directive === "@if") conditions.push(words.some((word) => flags.includes(word)));
    else if (directive === "@else") conditions.push(!conditions.pop());
    else if (directive === "@end") conditions.pop();
    else if (directive === "@show" || directive === "@hide") isShown = directive === "@show";
    else if (conditions.every(Boolean)) {
      const [code = "", ...names] = line.split(" @");
      const text = code.replace(/\$\{(\w+)\}/g, (_, key: string) => String(values?.[key]));
      listing.program += `${text}\n`;
      if (!isShown) continue;
      indent ??= text.search(/\S/);
      listing.shown.push({ text: text.slice(indent), names });
    }
  }
  return listing;
}

/** The author's own, if there is one. */
export function listingFor(
  recipe: Recipe,
  own: OwnListing | undefined,
  language: CodeLanguage,
): Listing {
  if (!own) return listingOf(recipe, language);
  return { shown: own.shown, program: own.shown.map(({ text }) => text).join("\n") };
}
