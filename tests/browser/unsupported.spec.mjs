// Browsers that cannot run gridwalk, played by taking features away from this one.

import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { colourIn, expect, test, verdict } from "./fixtures.mjs";

const FIGURES = `<gridwalk-maze steps="2">S./.D</gridwalk-maze>
  <div lang="zh-CN"><gridwalk-tour size="5x5"></gridwalk-tour></div>`;
const CHINESE = /浏览器/;

/** What to name, how to take it away, and whether the API needs it. */
const LACKS = [
  ["WebAssembly", "delete window.WebAssembly", true],
  ["DecompressionStream", "delete window.DecompressionStream", true],
  [
    "SIMD",
    `const { compile } = WebAssembly;
     WebAssembly.compile = (bytes) => compile(bytes.byteLength > 8 ? new Uint8Array(1) : bytes)`,
    true,
  ],
  ["adoptedStyleSheets", "delete Document.prototype.adoptedStyleSheets", false],
  ["customElements", "delete window.customElements", false],
  ["container queries", "CSS.supports = () => false", false],
];

for (const [name, removal, isForApi] of LACKS) {
  test(`without ${name}, the page and each element say so`, async ({ page, site, embed }) => {
    await page.addInitScript(removal);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(name);
    await expect(page.getByRole("alert")).not.toContainText(CHINESE);
    await page.goto(`${pathToFileURL("dist/gridwalk.html")}#v=1&lang=zh`);
    await expect(page.getByRole("alert")).toContainText(CHINESE);

    await embed(FIGURES);
    await page.evaluate(() => document.body.append(document.createElement("gridwalk-tour")));
    await expect(page.getByRole("alert")).toContainText([name, CHINESE, name]);
    await expect(page.getByRole("alert").first()).toBeVisible();
    const outcome = await page.evaluate(() =>
      gridwalk.solve({ maze: "SD", steps: 1 }).then(({ verdict }) => verdict, String),
    );
    expect(outcome).toContain(isForApi ? name : "yes");
  });
}

test("a browser that cannot parse the playground is told why, in its language", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ locale: "zh-CN" });
  await page.addInitScript("delete window.DecompressionStream; delete window.customElements");
  await page.route("**/playground.js", (route) => route.fulfill({ body: "not a script" }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("DecompressionStream、customElements");
  await page.close();
});

test("a link that inflates to 16 MiB is refused, with the limit", async ({ page, open }) => {
  for (const text of [
    "a&".repeat(2 ** 23),
    `rules=${"door+".repeat(3_300_000)}`,
    `size=8x8&view=play&walk=${"1,1+".repeat(4e6)}`,
    `size=8x8&holes=${"1,1+".repeat(4e6)}`,
  ]) {
    await page.goto("about:blank");
    await open(`#v=1&puzzle=tour&z=${deflateSync(text).toString("base64url")}`);
    await expect(page.getByRole("alert")).toContainText("the limit of 10 MiB");
  }
});

test("a colour that only CSS can work out reaches the canvas", async ({ page, embed }) => {
  for (const [theme, colour] of Object.entries({ light: "#00ff00", dark: "#ff0000" })) {
    await embed(`<gridwalk-maze maze="SD/XX" steps="1" theme="${theme}"
      style="--gridwalk-wall: light-dark(#0f0, #f00)"></gridwalk-maze>`);
    await expect(verdict(page)).toContainText("YES");
    await expect.poll(() => colourIn(page, 2, 1)).toBe(colour);
  }
});
