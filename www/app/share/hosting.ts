// Where this page and its embeddable script really are.

const own = document.currentScript as HTMLScriptElement | null;

export const PAGE_ADDRESS = location.href.replace(/#.*/s, "");
export const SCRIPT_ADDRESS = URL.canParse("gridwalk.js", own?.src || PAGE_ADDRESS)
  ? new URL("gridwalk.js", own?.src || PAGE_ADDRESS).href
  : "gridwalk.js";

const PRIVATE_HOST =
  /^([^.]*|.*\.(localhost|local)|(0|10|127)\.[\d.]+|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** Readers elsewhere cannot reach this page. */
export const IS_LOCAL =
  !location.protocol.startsWith("http") || PRIVATE_HOST.test(location.hostname);

/** The one-file playground may have been put on a site without the script beside it. */
export async function isScriptHosted(): Promise<boolean> {
  if (IS_LOCAL || own?.src) return !IS_LOCAL;
  return fetch(SCRIPT_ADDRESS, { method: "HEAD" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** The text of gridwalk.js. It comes as a script, because `fetch` fails from file://. */
export async function scriptSource(): Promise<string> {
  const source = (): unknown => Reflect.get(globalThis, "gridwalkSource");
  if (source() === undefined) {
    const src = SCRIPT_ADDRESS.replace(/js$/, "source.js");
    await new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), { src, onload, onerror }),
      );
    });
  }
  return String(source());
}
