import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SAMPLE } from "../puzzles.mjs";
import { button, copied, expect, pick, saved, test, typeInto, verdict } from "./fixtures.mjs";

const AT_FOUR = `${SAMPLE}&view=search&at=4`;
const calls = (within) => within.locator(".counters dd").first();
const field = (dialog, name) => dialog.locator(".settings").getByLabel(name, { exact: true });

async function share(page, panel) {
  await button(page, "Share & embed").click();
  if (panel) await button(page, panel).click();
  return page.getByRole("dialog");
}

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
const [WALL, PATH, HEAD, LIGHT] = ["57,66,79", "31,102,201", "230,159,0", "243,239,228"];

test("the link and both snippets show the same call as pasted", async ({ page, open, site }) => {
  await open(AT_FOUR);
  await button(page, "Step forward").click();
  await expect(calls(page)).toHaveText("5");
  const dialog = await share(page);
  await expect(calls(dialog)).toHaveText("5");
  const texts = [];
  for (const name of ["Copy link", "Copy element", "Copy iframe"])
    texts.push(await copied(page, name));
  const elsewhere = (html) => site.host(`<!doctype html>${html}`).replace("127.0.0.1", "localhost");
  await page.goto(elsewhere(texts[1]));
  await expect(calls(page)).toHaveText("5");
  await page.goto(elsewhere(texts[2]));
  await expect(calls(page.frameLocator("iframe"))).toHaveText("5");
  await expect(page.frameLocator("iframe").getByRole("navigation")).toHaveCount(0);
  await page.goto(texts[0]);
  await expect(calls(page)).toHaveText("5");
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
  for (const call of ["4", "3", "4"]) await expect(calls(page)).toHaveText(call);
});

for (const file of ["index.html", "dist/index.html", "dist/gridwalk.html"]) {
  test(`from ${file} on disk, it says what to host and gives the script`, async ({ page }) => {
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

test("PNG at both sizes and SVG show the same picture", async ({ page, open }) => {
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
});

for (const link of [
  "size=5x5&view=race&lang=zh",
  "size=2000x2000",
  "size=1x4096",
  "size=30x30&holes=4,4+4,5",
]) {
  test(`the SVG of ${link} is a picture`, async ({ page, open }) => {
    await open(`#v=1&puzzle=tour&${link}`);
    await expect(verdict(page)).toContainText(/YES|NO/);
    await page.getByRole("button", { name: /Share & embed|分享与嵌入/ }).click();
    await page.getByRole("button", { name: /Pictures|导出图片/ }).click();
    const [{ width }] = await decode(page, await saved(page, "SVG"), "image/svg+xml", []);
    expect(width).toBeGreaterThan(400);
    expect(width).toBeLessThan(1200);
  });
}

test("a GIF has one frame for each call of the range, and stops where the search does", async ({
  page,
  open,
}) => {
  await open(`${SAMPLE}&view=search&from=3&to=99&speed=4`);
  await share(page, "Pictures");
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
});

test("a GIF of a walk moves between its steps", async ({ page, open }) => {
  await open(`${SAMPLE}&rulers=off`);
  await share(page, "Pictures");
  const frames = await decode(page, await saved(page, "Make GIF"), "image/gif", [inCell(3, 3, 0)]);
  expect(frames).toHaveLength(21);
  expect([frames[0].colours, frames[20].colours]).toEqual([[LIGHT], [PATH]]);
});

test("a long export shows progress and can be cancelled", async ({ page, open }) => {
  await open("#v=1&puzzle=tour&size=20x20&view=search&from=1&to=9000000000");
  const dialog = await share(page, "Pictures");
  await button(page, "Make GIF").click();
  await expect
    .poll(() => dialog.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(dialog.getByRole("status")).toHaveText("Cancelled.");
  await expect(dialog.getByRole("progressbar")).toHaveCount(0);
});

test("the dialog opens and closes by keyboard, and hands the focus back", async ({
  page,
  open,
}) => {
  await open();
  await button(page, "Share & embed").press("Enter");
  await expect(button(page, "Embed")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "Share & embed")).toBeFocused();
});

test("a typed range counts when Make GIF is clicked, and one past the end is mended", async ({
  page,
  open,
}) => {
  await open(AT_FOUR);
  const dialog = await share(page, "Pictures");
  const frames = async () =>
    (await decode(page, await saved(page, "Make GIF"), "image/gif", [])).length;
  await typeInto(field(dialog, "From call"), "2");
  await typeInto(field(dialog, "To call"), "6");
  expect(await frames()).toBe(5);
  await expect(dialog.getByRole("status")).toContainText("maze-3x4.gif is ready");
  await expect(dialog.getByRole("img")).toHaveAttribute("src", /^data:image\/gif/);
  await typeInto(field(dialog, "From call"), "50");
  expect(await frames()).toBe(7);
  await expect(dialog).toContainText("The search ends at call 7");
  await expect(field(dialog, "To call")).toHaveValue("7");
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

test("a double click acts once, and a PNG does not drop the GIF that is being made", async ({
  page,
  open,
}) => {
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await open("#v=1&puzzle=tour&size=8x8&start=1,1&view=search&from=1&to=300");
  await button(page, "Share & embed").dblclick();
  await button(page, "Pictures").click();
  await button(page, "Make GIF").dblclick();
  await button(page, "PNG").dblclick();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect
    .poll(() => names.sort(), { timeout: 40_000 })
    .toEqual(["tour-8x8.gif", "tour-8x8.png"]);
});

test("a picture is in the chosen language, and has rulers if the figure does", async ({
  page,
  open,
}) => {
  await open(AT_FOUR);
  await expect(calls(page)).toHaveText("4");
  const dialog = await share(page, "Pictures");
  const texts = async () =>
    [...String(await saved(page, "SVG")).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
  await pick(field(dialog, "Language"), "中文");
  await expect(dialog.getByRole("img", { name: /迷宫/ })).toHaveAttribute(
    "src",
    /^data:image\/png/,
  );
  const captioned = await texts();
  expect(captioned.join()).not.toMatch(/[a-z]{3}/);
  expect(captioned.join()).toContain("1,2,3,4,1,2,3");
  await page.goto("about:blank");
  await open(`${AT_FOUR}&rulers=off`);
  await share(page, "Pictures");
  expect((await texts()).join()).not.toContain("1,2,3,4,1,2,3");
});

test("a label stays clear of the caption under a maze of one row", async ({ page, open }) => {
  await open("#v=1&puzzle=maze&maze=S..........D&steps=12");
  await share(page, "Pictures");
  const svg = String(await saved(page, "SVG"));
  const heights = [...svg.matchAll(/<text[^>]* y="([\d.]+)"[^>]*font-size="([\d.]+)"/g)];
  const [captions, others] = [true, false].map((isCaption) =>
    heights.filter(([, , size]) => (size === "15") === isCaption).map(([, y]) => Number(y)),
  );
  expect(svg).toContain(">odd steps only<");
  expect(captions.length).toBeGreaterThan(0);
  expect(Math.min(...captions) - Math.max(...others)).toBeGreaterThan(22);
});

test("a copy begins within the click, as Safari requires", async ({ page, open }) => {
  await open(SAMPLE);
  await share(page);
  await page.evaluate(() => {
    navigator.clipboard.writeText = async () => {
      window.isInClick = window.event?.type === "click";
    };
  });
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => window.isInClick)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a double tap opens it, and each field takes a tap without zooming", async ({
    page,
    open,
  }) => {
    await open(`${AT_FOUR}&loop`);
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
      expect(await dialog.locator(".scroller").evaluate((node) => node.scrollWidth)).toBe(320);
    }
  });
});
