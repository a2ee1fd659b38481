import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SAMPLE } from "../puzzles.mjs";
import { button, copied, expect, saved, test, verdict } from "./fixtures.mjs";

const AT_FOUR = `${SAMPLE}&view=search&at=4`;
const calls = (within) => within.locator(".counters dd").first();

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

// The sample's cells are 80 px, and its board starts at (36, 16).
const inCell = (row, col, across = 40, down = 40) => [80 * col - 44 + across, 80 * row - 64 + down];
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
  await dialog.getByLabel("Play in a loop").check();
  await dialog.getByLabel("From call").fill("3");
  await dialog.getByLabel("Language").selectOption("zh");
  await dialog.getByLabel("To call").focus();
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
  await open(SAMPLE);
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
    await page.locator("header .primary").click();
    await page.getByRole("button", { name: /Pictures|导出图片/ }).click();
    const [{ width }] = await decode(page, await saved(page, "SVG"), "image/svg+xml", []);
    expect(width).toBeGreaterThan(400);
    expect(width).toBeLessThan(1100);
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
  ];
  const frames = await decode(page, await saved(page, "Make GIF"), "image/gif", heads);
  // The third call is cut, and the last has reached the door.
  expect(frames.map(({ colours }) => colours.indexOf(HEAD))).toEqual([0, 1, -1, 3, -1]);
  expect(frames.map(({ colours }) => colours[4])).toEqual(Array(5).fill(WALL));
  expect(frames.map(({ milliseconds }) => milliseconds)).toEqual([250, 250, 250, 250, 1450]);
});

test("a GIF of a walk moves between its steps", async ({ page, open }) => {
  await open(SAMPLE);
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
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "Share & embed")).toBeFocused();
});
