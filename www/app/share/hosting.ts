// Where this page and its embeddable script really are.

import { sentenceIn } from "../../words/language";
import { Problem } from "../../words/problem";
import { SHARE_WORDS } from "./words";

const own = document.currentScript as HTMLScriptElement | null;

/** This is gridwalk.html, which holds its own scripts. */
export const IS_ONE_FILE = !own?.src;
export const PAGE_ADDRESS = location.href.replace(/#.*/s, "");
export const SCRIPT_ADDRESS = beside(own?.src || PAGE_ADDRESS, "gridwalk.js");

function beside(address: string, name: string): string {
  try {
    return new URL(name, address).href;
  } catch {
    // Nothing lies beside a blob: or data: address.
    return name;
  }
}

const PRIVATE_HOST =
  /^([^.]*|.*\.(localhost|local)|(0|10|127)\.[\d.]+|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** Readers elsewhere cannot reach this page. */
export const IS_LOCAL =
  !location.protocol.startsWith("http") || PRIVATE_HOST.test(location.hostname);

/** The one-file playground may have been put on a site without the script beside it. */
export async function isScriptHosted(): Promise<boolean> {
  if (IS_LOCAL || !IS_ONE_FILE) return !IS_LOCAL;
  return fetch(SCRIPT_ADDRESS, { method: "HEAD" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * What `gridwalk.NAME.js` puts in a global, loading it if need be. It comes as a script, because
 * `fetch` fails from file://.
 */
export async function loadScript(name: string, global: string): Promise<unknown> {
  if (Reflect.get(globalThis, global) === undefined) {
    const src = SCRIPT_ADDRESS.replace(/js$/, `${name}.js`);
    await new Promise((onload, reject) => {
      const missing = sentenceIn(SHARE_WORDS, (words) => words.noScript(`gridwalk.${name}.js`));
      const onerror = (): void => reject(new Problem(missing));
      document.head.append(
        Object.assign(document.createElement("script"), { src, onload, onerror }),
      );
    });
  }
  return Reflect.get(globalThis, global);
}
