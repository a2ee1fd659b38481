import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SAMPLE } from "../puzzles.mjs";
import { faultsOf, installAudit } from "./audit.mjs";
import { button, copied, expect, pick, saved, test, typeInto, verdict } from "./fixtures.mjs";
import { callIn, share } from "./posts.mjs";

const AT_FOUR = `${SAMPLE}&view=search&at=4`;
const field = (dialog, name) => dialog.locator(".settings").getByLabel(name, { exact: true });

/** Each frame of a picture as the browser decodes it: its size, its time, and some pixels. */
function decode(page, bytes, type, points) {
  return page.evaluate(
    async ([base64, type, points]) => {
      const pictures = [];
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      if (type === "image/gif") {
        const decoder = new ImageDecoder({ data, type });
        await decoder.tracks.ready;
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++)
          pictures.push((await decoder.decode({ frameIndex })).image);
      } else {
        pictures.push(Object.assign(new Image(), { src: `data:${type};base64,${base64}` }));
        await pictures[0].decode();
      }
      return pictures.map((picture) => {
        const [width, height] = [
          picture.displayWidth ?? picture.width,
          picture.displayHeight ?? picture.height,
        ];
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(picture, 0, 0);
        const colours = points.map(([x, y]) =>
          context.getImageData(x, y, 1, 1).data.slice(0, 3).join(),
        );
        return { width, height, colours, milliseconds: picture.duration / 1000 };
      });
    },
    [bytes.toString("base64"), type, points],
  );
}

// The sample's cells are 80 px, and its board starts at (36, 16), or lower by a ruler.
const inCell = (row, col, across = 40, down = 40) => [80 * col - 44 + across, 80 * row - 64 + down];
const RULER = 20;
const RULERS = "1,2,3,4,1,2,3";
const textsOf = (svg) =>
  Array.from(String(svg).matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text).join();
const [WALL, PATH, HEAD, LIGHT] = ["57,66,79", "31,102,201", "230,159,0", "243,239,228"];

test("the link and both snippets show the same call as pasted", async ({ page, open, site }) => {
  await open(AT_FOUR);
  await button(page, "Step forward").click();
  await expect(callIn(page)).toHaveText("5");
  const dialog = await share(page);
  await expect(callIn(dialog)).toHaveText("5");
  const texts = [];
  for (const name of ["Copy link", "Copy element", "Copy iframe"])
    texts.push(await copied(page, name));
  const elsewhere = (html) => site.host(`<!doctype html>${html}`).replace("127.0.0.1", "localhost");
  await page.goto(elsewhere(texts[1]));
  await expect(callIn(page)).toHaveText("5");
  await page.goto(elsewhere(texts[2]));
  await expect(callIn(page.frameLocator("iframe"))).toHaveText("5");
  await expect(page.frameLocator("iframe").getByRole("navigation")).toHaveCount(0);
  await page.goto(texts[0]);
  await expect(callIn(page)).toHaveText("5");
});

test("options reach the preview, the snippet and a file that works offline", async ({
  page,
  open,
}, info) => {
  await open(AT_FOUR);
  const dialog = await share(page);
  await field(dialog, "Play in a loop").click();
  await typeInto(field(dialog, "From call"), "3");
  await pick(field(dialog, "Language"), "中文");
  await expect(button(dialog, "暂停")).toBeVisible();
  await expect(dialog.getByLabel("Element", { exact: true })).toHaveValue(
    /from="3" to="4".* autoplay loop.* lang="zh"/,
  );
  await saved(page, "Download as HTML", info.outputPath("figure.html"));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("figure.html")).href);
  for (const call of ["4", "3", "4"]) await expect(callIn(page)).toHaveText(call);
});

for (const [file, tag] of [
  ["dist/gridwalk.html", ""],
  ["index.html", " @slow"],
  ["dist/index.html", " @slow"],
]) {
  test(`from ${file} on disk, it says what to host and gives the script${tag}`, async ({
    page,
  }) => {
    await page.goto(pathToFileURL(file).href);
    const dialog = await share(page);
    await expect(dialog).toContainText("put gridwalk.js on your site");
    await expect(dialog.getByLabel("Element", { exact: true })).toHaveValue(
      /src="file:.*\/dist\/gridwalk.js"/,
    );
    expect(
      (await saved(page, "Download gridwalk.js")).equals(readFileSync("dist/gridwalk.js")),
    ).toBe(true);
    const opened = page.waitForEvent("popup");
    await dialog.getByRole("link", { name: "Licences" }).click();
    await expect((await opened).locator("pre")).toContainText(/lit-html.*Pyodide/s);
  });
}

test("on a public site the snippets name it, and there is no advice", async ({ page }) => {
  await page.route("https://blog.example/walk/*", (route) =>
    route.fulfill({
      path: `dist/${new URL(route.request().url()).pathname.slice(6) || "index.html"}`,
    }),
  );
  await page.goto(`https://blog.example/walk/?from="here"`);
  const dialog = await share(page);
  await expect(dialog.getByLabel("Element", { exact: true })).toHaveValue(
    /src="https:\/\/blog.example\/walk\/gridwalk.js".*playground="https:\/\/blog.example\/walk\/\?from=%22here%22"/s,
  );
  await expect(button(page, "Download gridwalk.js")).toHaveCount(0);
});

test("PNG at both sizes, SVG and a GIF of the walk show the same picture", async ({
  page,
  open,
}) => {
  await open(`${SAMPLE}&rulers=off`);
  await share(page, "Pictures");
  const points = [inCell(1, 3), inCell(1, 1, 12, 12), inCell(3, 3, 0)];
  const [png] = await decode(page, await saved(page, "PNG"), "image/png", points);
  expect(png.colours).toEqual([WALL, LIGHT, PATH]);
  const svg = await saved(page, "SVG");
  expect(await decode(page, svg, "image/svg+xml", points)).toEqual([png]);
  expect(svg.toString()).toContain("exactly step 5");
  const doubled = points.map((point) => point.map((part) => 2 * part));
  expect(await decode(page, await saved(page, "PNG 2×"), "image/png", doubled)).toEqual([
    { ...png, width: 2 * png.width, height: 2 * png.height },
  ]);

  expect(textsOf(svg)).not.toContain(RULERS);
  const frames = await decode(page, await saved(page, "Make GIF"), "image/gif", [inCell(3, 3, 0)]);
  expect(frames).toHaveLength(21);
  expect([frames[0].colours, frames[20].colours]).toEqual([[LIGHT], [PATH]]);

  // A label stays clear of the caption under a maze of one row.
  await open("#v=1&puzzle=maze&maze=S..........D&steps=12");
  await share(page);
  const low = String(await saved(page, "SVG"));
  const heights = [...low.matchAll(/<text[^>]* y="([\d.]+)"[^>]*font-size="([\d.]+)"/g)];
  const [captions, others] = [true, false].map((isCaption) =>
    heights.filter(([, , size]) => (size === "15") === isCaption).map(([, y]) => Number(y)),
  );
  expect(low).toContain(">odd steps only<");
  expect(captions.length).toBeGreaterThan(0);
  expect(Math.min(...captions) - Math.max(...others)).toBeGreaterThan(22);
});

test("the SVG of a board of any shape is a picture @slow", async ({ page, open }) => {
  for (const link of [
    "size=2000x2000",
    "size=1x4096",
    "size=30x30&holes=4,4+4,5",
    "size=5x5&view=race&lang=zh",
  ]) {
    await page.goto("about:blank");
    await open(`#v=1&puzzle=tour&${link}`);
    await expect(verdict(page)).toContainText(/YES|NO/);
    await share(page);
    await page.getByRole("button", { name: /Pictures|导出图片/ }).click();
    const [{ width }] = await decode(page, await saved(page, "SVG"), "image/svg+xml", []);
    expect(width, link).toBeGreaterThan(400);
    expect(width, link).toBeLessThan(1200);
  }
});

test("a GIF has a frame for each call of its range, and a picture has the language and the rulers", async ({
  page,
  open,
}) => {
  await open(`${SAMPLE}&view=search&from=3&to=99&speed=4`);
  const dialog = await share(page, "Pictures");
  const heads = [
    inCell(3, 1, 14),
    inCell(3, 2, 14),
    inCell(2, 2, 14),
    inCell(3, 3, 14),
    inCell(1, 3),
  ].map(([x, y]) => [x, y + RULER]);
  const frames = await decode(page, await saved(page, "Make GIF"), "image/gif", heads);
  // The third call is cut, and the last has reached the door.
  expect(frames.map(({ colours }) => colours.indexOf(HEAD))).toEqual([0, 1, -1, 3, -1]);
  expect(frames.map(({ colours }) => colours[4])).toEqual(Array(5).fill(WALL));
  expect(frames.map(({ milliseconds }) => milliseconds)).toEqual([250, 250, 250, 250, 1450]);

  const frameCount = async () =>
    (await decode(page, await saved(page, "Make GIF"), "image/gif", [])).length;
  // A number counts even if Make GIF is the first thing to take the focus from it.
  await typeInto(field(dialog, "From call"), "2");
  await typeInto(field(dialog, "To call"), "6");
  expect(await frameCount()).toBe(5);
  await expect(dialog.getByRole("status")).toContainText("maze-3x4.gif is ready");
  await expect(dialog.getByRole("img")).toHaveAttribute("src", /^data:image\/gif/);
  await typeInto(field(dialog, "From call"), "50");
  expect(await frameCount()).toBe(7);
  await expect(dialog).toContainText("The search ends at call 7");
  await expect(field(dialog, "To call")).toHaveValue("7");

  await pick(field(dialog, "Language"), "中文");
  await expect(dialog.getByRole("img", { name: /迷宫/ })).toHaveAttribute(
    "src",
    /^data:image\/png/,
  );
  const texts = textsOf(await saved(page, "SVG"));
  expect(texts).not.toMatch(/[a-z]{3}/);
  expect(texts).toContain(RULERS);
});

test("a double click acts once, and a long export outlasts a PNG and can be cancelled", async ({
  page,
  open,
}) => {
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await open("#v=1&puzzle=tour&size=20x20&view=search&from=1&to=9000000000");
  await button(page, "Share & embed").dblclick();
  const dialog = page.getByRole("dialog");
  const progress = () => dialog.getByRole("progressbar").evaluate((bar) => bar.value);
  await button(page, "Pictures").click();
  await button(page, "Make GIF").dblclick();
  await button(page, "PNG").dblclick();
  await expect(dialog.getByRole("status")).toContainText(".png is ready");
  await expect.poll(progress).toBeGreaterThan(await progress());
  await button(page, "Cancel").click();
  await expect(dialog.getByRole("status")).toHaveText("Cancelled.");
  await expect(dialog.getByRole("progressbar")).toHaveCount(0);
  expect(names).toEqual(["tour-20x20.png"]);
});

test("the dialog is worked by keyboard, and copies within the click, as Safari requires", async ({
  page,
  open,
}) => {
  await open();
  await button(page, "Share & embed").press("Enter");
  await expect(button(page, "Embed")).toBeFocused();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async () => {
      window.isInClick = window.event?.type === "click";
    };
  });
  await button(page, "Copy link").press("Enter");
  expect(await page.evaluate(() => window.isInClick)).toBe(true);
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "Share & embed")).toBeFocused();
});

test("choices survive closing and a reload, and a range lasts as long as its search", async ({
  page,
  open,
}) => {
  await open(AT_FOUR);
  const dialog = await share(page, "Pictures");
  await pick(field(dialog, "Theme"), "Dark");
  await typeInto(field(dialog, "To call"), "6");
  await page.mouse.click(5, 5);
  await expect(dialog).toHaveCount(0);
  await page.reload();
  await share(page);
  await expect(field(dialog, "Theme")).toHaveValue("dark");
  await expect(field(dialog, "To call")).toHaveValue("6");
  await page.keyboard.press("Escape");
  await open("#v=1&puzzle=maze&maze=S../.X./.XD&steps=4&view=search&at=2");
  await share(page);
  await expect(field(dialog, "To call")).toHaveValue("2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a double tap opens it, and each field takes a tap without zooming", async ({
    page,
    open,
  }) => {
    await open(`${AT_FOUR}&loop`);
    await button(page, "Menu").tap();
    const { x, y, width, height } = await button(page, "Share & embed").boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await Promise.all([tap(), tap()]);
    const dialog = page.getByRole("dialog");
    for (const panel of ["Embed", "Pictures"]) {
      await button(dialog, panel).tap();
      const fields = await dialog
        .locator(".settings :is(select, textarea, input:not([type=checkbox]))")
        .all();
      expect(fields.length).toBeGreaterThan(4);
      for (const each of fields) {
        await each.tap();
        await expect(each).toBeFocused();
        await expect(each).toHaveCSS("font-size", "16px");
        await each.blur();
      }
      expect(await dialog.locator(".share > .scroller").evaluate((node) => node.scrollWidth)).toBe(
        320,
      );
    }
  });
});

for (const [widths, lang, tag] of [
  [[320, 600], "en", ""],
  [[375, 599, 899, 900, 1440], "en", " @slow"],
  [[320, 375, 600, 900, 1440], "zh", " @slow"],
])
  test(`no panel has cut text or a disabled button at ${widths} px, in ${lang}${tag}`, async ({
    page,
    open,
  }) => {
    await installAudit(page);
    await open(`${AT_FOUR}&lang=${lang}&caption=https://example.org/${"long".repeat(30)}`);
    const dialog = await share(page);
    // The page behind the dialog is covered, as it should be.
    await page.addStyleTag({ content: "body > :not(dialog) { visibility: hidden }" });
    for (const panel of [0, 1, 2, 3]) {
      await dialog.locator(".title .segments button").nth(panel).click();
      if (panel === 3) {
        await dialog.locator(".settings .options button").click();
        await expect(dialog.getByRole("listitem")).toHaveCount(1);
      }
      await expect(dialog.getByRole("button", { disabled: true })).toHaveCount(0);
      for (const width of widths) {
        await page.setViewportSize({ width, height: 700 });
        await expect.poll(() => faultsOf(page), `panel ${panel} at ${width}`).toEqual([]);
      }
    }
  });
