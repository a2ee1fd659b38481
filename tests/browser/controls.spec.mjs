// Visits every control of every view, menu and dialog, and checks that it can be reached and responds.

import { isDeepStrictEqual } from "node:util";
import { SAMPLE } from "../puzzles.mjs";
import { button, chooseFrom, expect, test } from "./fixtures.mjs";
import { follow, untilIdle, watchWork } from "./work.mjs";

const CONTROLS = ":is(button, a[href], select, textarea, summary, input:not(.unseen), label.link)";
const TOUR = "#puzzle=tour&size=5x5&start=1,1";
const SEARCH = `${SAMPLE}&view=search&at=4`;
async function share(page) {
  if (await page.locator(".share-button").isVisible()) await page.locator(".share-button").click();
  else await chooseFrom(page, "Menu", "Share & embed");
}
async function openSetting(page) {
  if (!(await page.locator(".setting").count())) await button(page, "My dx, dy").click();
}
/** Escape may have closed only a drop-down list inside it. */
const openMenu = (name) => async (page) => {
  if (!(await page.locator(".popup").filter({ visible: true }).count()))
    await page.getByRole("button", { name }).click();
};

/** Each is a link, the part whose controls are tried, and what is clicked to bring it up. */
const SCREENS = {
  header: [SAMPLE, "header"],
  "a maze's answer": [SAMPLE, "main"],
  "a maze's NO": ["#puzzle=maze&maze=SXD/.X./...&steps=2", ".actions"],
  "a tour's answer": [TOUR, "main"],
  "a large board": ["#puzzle=tour&size=60x60&start=1,1", ".zoom"],
  "the header's menu": [SAMPLE, ".popup", openMenu(/^Menu$/)],
  "the menu of examples and tools": [SAMPLE, ".popup", openMenu("Examples and tools")],
  "the menu of the start and the end": [TOUR, ".popup", openMenu(/^Start and end/)],
  "the menu of panels": [SEARCH, ".popup", openMenu(/^What to show/)],
  "the player's menu": [SEARCH, ".popup", openMenu("Jumps and speed")],
  "the search": [`${SEARCH}&panels=code+tree`, ":is(.side, .player)"],
  "the forecast": ["#puzzle=tour&size=5x5&start=1,1&view=search&at=20", ".forecast"],
  "the map of starts": [`${SEARCH}&panels=starts`, ".starts-map"],
  "the search's setting": [SEARCH, ".setting", openSetting],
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
const PHONE_SCREENS = {
  "the menu of tabs": [SAMPLE, ".popup", (page) => page.locator("nav button").click()],
};

/** Runs in the page: all that a reader could see change, but for the canvas, whose cells are also named. */
function addSnapshot() {
  const markup = (root) =>
    root.innerHTML +
    [...root.querySelectorAll("*")]
      .map((node) => (node.shadowRoot ? markup(node.shadowRoot) : `${node.value}${node.checked}`))
      .join();
  window.snapshot = () => markup(document.documentElement);
}

/** Runs in the page, so that each load shows the same controls. */
function forgetChoices() {
  if (location.protocol !== "http:") return;
  sessionStorage.clear();
  for (const key of Object.keys(localStorage))
    if (key !== "gridwalk.visited") localStorage.removeItem(key);
}

const isSame = (one, other) =>
  isDeepStrictEqual(...[one, other].map((all) => all.map(({ markup, state }) => markup + state)));

/** Runs in the page, and notes how the page looks before a control is pressed. */
function survey(nodes) {
  window.before = window.snapshot();
  return nodes.map((node) => ({
    markup: node.outerHTML.replace(/<!--.*?-->/g, ""),
    state: `${node.value} ${node.checked}`,
    size: [node.getBoundingClientRect().width, node.getBoundingClientRect().height],
    isField: node.matches("select, textarea, [type=number], [type=text]"),
    isInert: node.matches(
      ":disabled, [aria-disabled=true], :is(.views, .segments, .bars) [aria-pressed=true], [aria-current=page], [aria-current=step], [aria-current=location], [type=radio]:checked, [target=_blank]",
    ),
  }));
}

/** It must do something: change the page, take the focus for typing, or ask for a file. */
async function expectResponse(control, { isField, size: [width, height] }, press, files) {
  const filesBefore = files.length;
  // Playwright scrolls to it, and refuses to press if anything else would get the press.
  await control[press]({ position: { x: 0.3 * width, y: height / 2 }, timeout: 5000 });
  if (isField) return expect(control).toBeFocused();
  const hasChanged = () => control.page().evaluate(() => window.snapshot() !== window.before);
  await expect.poll(async () => files.length > filesBefore || (await hasChanged())).toBe(true);
}

for (const [press, viewport, screens] of [
  ["click", { width: 1280, height: 800 }, SCREENS],
  ["tap", { width: 375, height: 667 }, { ...SCREENS, ...PHONE_SCREENS }],
]) {
  test.describe(`by ${press} at ${viewport.width}x${viewport.height} @slow`, () => {
    test.use({
      viewport,
      hasTouch: press === "tap",
    });

    for (const [name, [link, part, bringUp]] of Object.entries(screens)) {
      test(`every control of ${name} is in reach, and responds`, async ({ page, open }) => {
        test.slow();
        await page.emulateMedia({ reducedMotion: "reduce" });
        await page.context().grantPermissions(["clipboard-write"]);
        await watchWork(page);
        await page.addInitScript(addSnapshot);
        await page.addInitScript(forgetChoices);
        const files = [];
        for (const event of ["download", "filechooser"]) page.on(event, (file) => files.push(file));

        const controls = page.locator(`${part} ${CONTROLS}`).filter({ visible: true });
        // Counts, remedies and previews arrive after the verdict, and must not pass for a response.
        const look = async () => {
          if (bringUp) {
            await bringUp(page);
            await controls.first().waitFor();
            await untilIdle(page);
          }
          return controls.evaluateAll(survey);
        };
        const load = async () => {
          await page.goto("about:blank");
          await open(link);
          await expect(page.locator(".sentence").first()).not.toBeEmpty();
          await untilIdle(page);
          return look();
        };
        // The link undoes most presses. For those that it does not, the page is loaded again.
        const restore = async () => {
          // The header opens a dialog and the full screen, which may come after Escape.
          if (name.includes("header")) return load();
          await page.keyboard.press("Escape");
          // In another order it differs from the address, so it is followed even if that has not changed.
          await follow(page, `#${link.slice(1).split("&").reverse().join("&")}`);
          if (!isSame(await look(), found)) expect(await load()).toHaveLength(found.length);
        };

        const found = await load();
        expect(found.length).toBeGreaterThan(0);
        const live = [...found.entries()].filter(([, { isInert }]) => !isInert);
        for (const [turn, [index, control]] of live.entries()) {
          if (turn > 0) await restore();
          await test.step(control.markup.slice(0, 160), () =>
            expectResponse(controls.nth(index), control, press, files),
          );
        }
      });
    }
  });
}
