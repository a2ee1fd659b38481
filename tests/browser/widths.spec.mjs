// Each view from 320 to 1440 px, in both languages: no cut text, covered control or error out of view.

import { DETOUR, SAMPLE } from "../puzzles.mjs";
import { faultsOf, installAudit } from "./audit.mjs";
import { expect, pasteInto, shownText, test } from "./fixtures.mjs";
import { follow, untilIdle, watchWork } from "./work.mjs";

const TOUR = "#v=1&puzzle=tour&size=6x6&start=1,2";
const RULES = "distance+parity+door+room+reach+colour+dead-ends";

/** Each is a link, and what is then done. */
const VIEWS = [
  [DETOUR],
  ["#puzzle=maze&maze=SXD/.X./...&steps=2"],
  [`${DETOUR}&view=search&at=12&rules=${RULES}`],
  [`${DETOUR}&view=race&at=40&race=none;parity;distance+parity;${RULES}`],
  [`${SAMPLE}&view=play&walk=1,1+1,2+2,2+2,1`],
  [`${TOUR}&end=6,6`],
  [`${TOUR}&view=search&at=30`],
  [`${TOUR}&view=search&at=30&panels=tree`, (page) => page.locator(".setting-button").click()],
  [SAMPLE, async (page) => pasteInto(await shownText(page), "3 4 5\nS.X.\n..?.\n...D")],
  ["#v=1&page=lessons"],
  ["#v=1&page=lessons&lesson=3"],
  ["#v=1&page=debug"],
  ["#v=1&puzzle=tour&size=8x8&start=9,9"],
];

/** The styles change at 600 and 900 px, so each width is tightest just above those. */
const TIGHTEST = [
  [320, 568],
  [600, 600],
  [900, 700],
];
const OTHERS = [
  [375, 667],
  [599, 800],
  [667, 375],
  [768, 1024],
  [800, 600],
  [1024, 768],
  [1366, 640],
  [1440, 900],
];

for (const [sizes, tag] of [
  [TIGHTEST, ""],
  [OTHERS, " @slow"],
])
  for (const locale of ["en", "zh-CN"])
    test.describe(`${locale}${tag}`, () => {
      test.use({ locale });

      test(`every view fits at ${sizes.map(([width]) => width).join(", ")} px`, async ({
        page,
        open,
      }) => {
        test.slow();
        await page.emulateMedia({ reducedMotion: "reduce" });
        await watchWork(page);
        await installAudit(page);
        await open();
        const faults = [];
        for (const [link, act] of VIEWS) {
          await follow(page, link);
          await act?.(page);
          for (const [width, height] of sizes) {
            await page.setViewportSize({ width, height });
            await untilIdle(page);
            faults.push(...(await faultsOf(page)).map((fault) => `${link} at ${width}: ${fault}`));
          }
        }
        expect(faults).toEqual([]);
      });
    });

test("the audit finds each kind of fault", async ({ page, site }) => {
  await installAudit(page);
  await page.goto(
    site.host(`<!doctype html><p style="width: 30px; overflow: hidden">Unabridged</p>
      <button>Under</button><div style="position: fixed; inset: 0"></div>
      <p role="alert" style="margin-top: 200vh">Far</p>`),
  );
  expect(await faultsOf(page)).toEqual([
    expect.stringMatching(/^cut: .*Unabridged/),
    expect.stringMatching(/^covered: .*Under/),
    expect.stringMatching(/^out of view: .*Far/),
  ]);
});
