// The attributes that say how a figure is shown, as opposed to what its puzzle is.

import { ORDERS, RULES } from "../api/timeline";
import { type Attributes, BadAttribute, oneOf, wholeNumber } from "./attributes";

import { playgroundAddress } from "./playground-link";

const VIEWS = ["answer", "search", "race", "play"] as const;
export const PANELS = ["code", "tree", "heat"] as const;
export const LANES = { least: 2, most: 4 };

export type ViewName = (typeof VIEWS)[number];
export type Panel = (typeof PANELS)[number];

type Text = string | undefined;
type Parser<Value> = (text: Text, name: string) => Value;

const choice =
  <Choice extends string>(choices: readonly [Choice, ...Choice[]]): Parser<Choice> =>
  (text, name) =>
    oneOf(name, text, choices);

const optional =
  <Value>(parse: (text: string, name: string) => Value): Parser<Value | undefined> =>
  (text, name) =>
    text === undefined ? undefined : parse(text, name);

const flag: Parser<boolean> = (text) => text !== undefined;

function someOf<Choice extends string>(
  name: string,
  text: string,
  choices: readonly [Choice, ...Choice[]],
): Choice[] {
  const names = text.split(/[\s,]+/).filter((word) => word && word !== "none");
  return names.map((word) => oneOf(name, word, choices));
}

const rules = (text: string, name: string): string => someOf(name, text, RULES).join(" ") || "none";

function call(text: string, name: string): number {
  const number = text === "Infinity" ? Infinity : wholeNumber(text);
  if (!number) throw new BadAttribute(name, text, "12");
  return number;
}

function speed(text: string, name: string): number {
  if (!(Number(text) > 0)) throw new BadAttribute(name, text, "4");
  return Number(text);
}

function race(text: string, name: string): string[] {
  const settings = text
    .split(";")
    .map((setting) => setting.trim())
    .filter(Boolean);
  if (settings.length < LANES.least || settings.length > LANES.most) {
    throw new BadAttribute(name, text, '"none; parity distance" | "plain; warnsdorff"');
  }
  return settings.map(
    (setting) => ORDERS.find((order) => order === setting) ?? rules(setting, name),
  );
}

const PARSERS = {
  view: choice(VIEWS),
  rules: optional(rules),
  order: optional(choice(ORDERS)),
  race: optional(race),
  panels: optional((text, name) => someOf(name, text, PANELS)),
  at: optional(call),
  from: optional(call),
  to: optional(call),
  // The play view reads it, as only the puzzle can tell whether it is legal.
  walk: optional((text) => text),
  speed: optional(speed),
  autoplay: flag,
  loop: flag,
  controls: choice(["full", "mini", "none"]),
  theme: choice(["auto", "light", "dark"]),
  playground: optional(playgroundAddress),
};

export type Settings = {
  readonly [Name in keyof typeof PARSERS]: ReturnType<(typeof PARSERS)[Name]>;
};

export const SETTING_NAMES = Object.keys(PARSERS);

/** For Lit. */
export const SETTING_PROPERTIES = Object.fromEntries(
  Object.entries(PARSERS).map(([name, parse]) => [name, parse === flag ? { type: Boolean } : {}]),
);

/** A bad value is reported, and its default used. */
export function settingsFrom(attributes: Attributes, report: (error: unknown) => void): Settings {
  const entries = Object.entries(PARSERS).map(([name, parse]) => {
    try {
      return [name, parse(attributes[name], name)];
    } catch (error) {
      report(error);
      return [name, parse(undefined, name)];
    }
  });
  const settings = Object.fromEntries(entries) as Settings;
  const { from = 1, to = Infinity } = settings;
  if (from <= to) return settings;
  report(new BadAttribute("to", attributes.to, String(from + 10)));
  return { ...settings, to: undefined };
}
