import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { SAMPLE } from "../puzzles.mjs";
import { expect, test } from "./fixtures.mjs";
import { withWebKit } from "./webkit.mjs";

const packed = (text) => `#v=1&puzzle=maze&z=${deflateSync(text).toString("base64url")}`;

test("WebKit answers, edits, searches, shares and embeds @toolchains", async ({ site }, info) => {
  test.skip(process.platform !== "linux", "WebKitGTK is for Linux");
  test.slow();
  await withWebKit(async ({ open, shown, click, evaluate, screenshot }) => {
    const keep = async (name) => writeFileSync(info.outputPath(`${name}.png`), await screenshot());

    await open(pathToFileURL("dist/index.html") + SAMPLE);
    await shown(".verdict", "YES");
    await keep("answer");
    await click("[role=gridcell]", "Row 3, column 3");
    await shown(".verdict", "NO");

    await open(`${site.url}${SAMPLE}&view=search`);
    await shown(".sentence", "2 moves");
    await click("button", "Jumps and speed");
    await click("button", "Go to the end");
    await shown(".sentence", "Found");
    await keep("search");
    await click(".share-button", "Share & embed");
    await shown("dialog[open]");
    await keep("share");

    await open(site.url + packed("maze=S./.D&steps=3"));
    await shown(".verdict", "NO");
    await open(site.url + packed("a&".repeat(2 ** 23)));
    await shown("[role=alert]", "10 MiB");

    const post = `<!doctype html><script src="gridwalk.js"></script>
      <gridwalk-tour size="6x6" start="1,1"></gridwalk-tour>`;
    await open(site.host(post));
    await shown(".verdict", "YES");
    await keep("element");
    const onWorker = async () =>
      (await gridwalk.tour({ rows: 200, cols: 200, end: [0, 1] })).verdict;
    expect(await evaluate(onWorker)).toBe("yes");
  });
});
