// Visits every control of every view, menu and dialog, and checks that it can be reached and responds.

import { SAMPLE } from "../puzzles.mjs";
import { expect, test } from "./fixtures.mjs";

const CONTROLS = ":is(button, a[href], select, textarea, summary, input:not(.unseen), label.link)";
const SEARCH = `${SAMPLE}&view=search&at=4`;
const share = (page) => page.locator(".share-button").click();
const openMenu = (name) => (page) => page.getByRole("button", { name, exact: true }).click();

/** Each is a link, the part whose controls are tried, and what is clicked to bring it up. */
const SCREENS = {
  header: [SAMPLE, "header"],
  "a maze's answer": [SAMPLE, "main"],
  "a maze's NO": ["#puzzle=maze&maze=SXD/.X./...&steps=2", ".actions"],
  "a tour's answer": ["#puzzle=tour&size=5x5&start=1,1", "main"],
  "a large board": ["#puzzle=tour&size=60x60&start=1,1", ".rail"],
  "the Examples menu": [SAMPLE, ".popup", openMenu("Examples")],
  "the Board menu": [SAMPLE, ".popup", openMenu("Board")],
  "the search": [`${SEARCH}&panels=code+tree`, ":is(.side, .player)"],
  "the forecast": ["#puzzle=tour&size=5x5&start=1,1&view=search&at=20", ".forecast"],
  "the map of starts": [`${SEARCH}&panels=starts`, ".starts-map"],
  "the search's setting": [SEARCH, ".setting", (page) => page.locator("summary").click()],
  "the race": ["#puzzle=tour&size=5x5&start=1,1&view=race&at=9", ":is(.sheet, .player)"],
  "try it yourself": [`${SAMPLE}&view=play&walk=1,1+2,1`, ":is(.sheet, .player)"],
  "the embed dialog": [`${SEARCH}&loop`, "dialog", share],
  "the pictures dialog": [
    SEARCH,
    "dialog",
    async (page) => {
      await share(page);
      await page.getByRole("button", { name: "Pictures" }).click();
    },
  ],
};
const DESKTOP_SCREENS = { "the Jump to menu": [SEARCH, ".popup", openMenu("Jump to")] };
const PHONE_SCREENS = {
  "the player's menu": [SEARCH, ".popup", openMenu("More controls")],
  "the header's menu": [SAMPLE, ".popup", (page) => page.locator("nav button").click()],
};

/** Runs in the page: all that a reader could see change, but for the canvas, whose cells are also named. */
function snapshot() {
  const markup = (root) =>
    root.innerHTML +
    [...root.querySelectorAll("*")]
      .map((node) => (node.shadowRoot ? markup(node.shadowRoot) : `${node.value}${node.checked}`))
      .join();
  return markup(document.documentElement);
}

const isIdle = (node) =>
  node.matches(
    ":disabled, [aria-disabled=true], :is(.views, .segments, .bars, .panel-tabs) [aria-pressed=true], [aria-current=page], [aria-current=step], [aria-current=location], [type=radio]:checked, [target=_blank]",
  );

/** Whether it did something: changed the page, took the focus for typing, or asked for a file. */
async function responds(page, control, press) {
  const isField = await control.evaluate((node) =>
    node.matches("select, textarea, [type=number], [type=text]"),
  );
  const before = await page.evaluate(snapshot);
  let hasAsked = false;
  for (const event of ["download", "filechooser"]) page.once(event, () => (hasAsked = true));
  const { width, height } = await control.boundingBox();
  // Playwright scrolls to it, and refuses to press if anything else would get the press.
  await control[press]({ position: { x: 0.3 * width, y: height / 2 }, timeout: 5000 });
  if (isField) return expect(control).toBeFocused();
  await expect.poll(async () => hasAsked || (await page.evaluate(snapshot)) !== before).toBe(true);
}

for (const [press, viewport, screens] of [
  ["click", { width: 1280, height: 800 }, { ...SCREENS, ...DESKTOP_SCREENS }],
  ["tap", { width: 375, height: 667 }, { ...SCREENS, ...PHONE_SCREENS }],
]) {
  test.describe(`by ${press} at ${viewport.width}x${viewport.height}`, () => {
    test.use({
      viewport,
      hasTouch: press === "tap",
      permissions: ["clipboard-write"],
      contextOptions: { reducedMotion: "reduce" },
    });

    for (const [name, [link, part, bringUp]] of Object.entries(screens)) {
      test(`every control of ${name} is in reach, and responds`, async ({ page, open }) => {
        test.slow();

        const controls = page.locator(`${part} ${CONTROLS}`).filter({ visible: true });
        const arrive = async () => {
          await page.goto("about:blank");
          await open(link);
          await expect(page.locator(".sentence").first()).not.toBeEmpty();
          await bringUp?.(page);
          // Counts, remedies and previews arrive a little after the verdict.
          let last;
          const isSettled = async () => {
            const before = last;
            last = await page.evaluate(snapshot);
            return last === before;
          };
          await expect.poll(isSettled, { intervals: [60] }).toBe(true);
        };
        await arrive();
        const count = await controls.count();
        expect(count).toBeGreaterThan(1);
        for (let index = 0; index < count; index++) {
          const control = controls.nth(index);
          if (await control.evaluate(isIdle)) continue;
          const label = await control.evaluate((node) =>
            node.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 160),
          );
          await test.step(label, () => responds(page, control, press));
          await arrive();
        }
      });
    }
  });
}
