import { type Attributes, BadAttribute, oneOf } from "./attributes";
import type { Settings } from "./views/view";

/** Attributes that say how a figure is shown, as Lit properties. */
export const SETTING_PROPERTIES = {
  controls: {},
  theme: {},
  speed: {},
  autoplay: { type: Boolean },
  loop: { type: Boolean },
};

function speedFrom(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!(Number(text) > 0)) throw new BadAttribute("speed", text, "4");
  return Number(text);
}

/** A bad value is reported, and its default used. */
export function settingsFrom(attributes: Attributes, report: (error: unknown) => void): Settings {
  function read<Value>(name: string, parse: (text: string | undefined) => Value): Value {
    try {
      return parse(attributes[name]);
    } catch (error) {
      report(error);
      return parse(undefined);
    }
  }
  return {
    controls: read("controls", (text) => oneOf("controls", text, ["full", "mini", "none"])),
    theme: read("theme", (text) => oneOf("theme", text, ["auto", "light", "dark"])),
    speed: read("speed", speedFrom),
    autoplay: attributes.autoplay !== undefined,
    loop: attributes.loop !== undefined,
  };
}
