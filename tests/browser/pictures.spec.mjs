// Saved pictures and snippets show what their author's figure does.

import {
  button,
  cell,
  copied,
  expect,
  pick,
  saved,
  sentence,
  test,
  typeInto,
  useTool,
} from "./fixtures.mjs";
import { callIn, share } from "./posts.mjs";

const LINK = "#v=1&puzzle=maze&maze=S.X./..X./...D&steps=5";
const wordsOf = (svg) =>
  Array.from(String(svg).matchAll(/>([^<>]+)<\/text>/g), ([, text]) => text).join(" ");

/** How many pixels of a GIF's last frame, or of a PNG, are red. */
function reds(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data: bytes, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frameIndex = decoder.tracks.selectedTrack.frameCount - 1;
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (data[at] > 150 && data[at + 1] < 70 && data[at + 2] < 70) count++;
      return count;
    },
    [bytes.toString("base64"), type],
  );
}

test("a picture of a hidden verdict has the question and no answer, even after Reveal", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${LINK}&verdict=hidden`);
  await share(page, "Pictures");
  const hidden = String(await saved(page, "SVG"));
  expect(wordsOf(hidden)).toContain("Can the dog reach the door in exactly 5 steps");
  await button(page, "Close").click();
  await button(page, "Reveal").click();
  await expect(sentence(page)).toContainText("The dog reaches");
  await share(page, "Pictures");
  expect(String(await saved(page, "SVG"))).toBe(hidden);

  // A race that Reveal has run is pictured at its start, where its snippet opens.
  await page.goto(`${site.url}${LINK}&verdict=hidden&view=race`);
  await button(page, "Reveal").click();
  await expect(sentence(page)).toContainText("with 7 calls");
  await expect(page.locator(".bar .finished")).toHaveCount(3);
  await share(page, "Pictures");
  const words = wordsOf(await saved(page, "SVG"));
  expect(words.match(/\d+ so far|\d+ calls/g)).toEqual(Array(3).fill("1 so far"));
});

test("in a strip, each board has its own code or tree beside it", async ({ page, open }) => {
  await open(`${LINK}&view=search`);
  await share(page, "Pictures");
  await typeInto(page.getByRole("textbox", { name: "Calls side by side" }), "1 4 6");
  for (const aside of ["The code", "The tree"]) {
    await pick(page.getByRole("combobox", { name: "Beside the board" }), aside);
    const svg = String(await saved(page, "SVG"));
    const found = await page.evaluate((svg) => {
      const holder = document.createElement("div");
      holder.innerHTML = svg;
      document.body.append(holder);
      const boxesOf = (selector, isWanted) =>
        [...holder.querySelectorAll(selector)].filter(isWanted).map((node) => node.getBBox());
      const panels = boxesOf("rect[rx='8']", (node) => node.getBBox().width > 300);
      const captions = boxesOf("text", (node) => node.textContent.startsWith("Call "));
      holder.remove();
      const meet = (a, b) =>
        a !== b &&
        a.x < b.x + b.width &&
        b.x < a.x + a.width &&
        a.y < b.y + b.height &&
        b.y < a.y + a.height;
      const covering = panels.filter((panel) =>
        [...panels, ...captions].some((box) => meet(panel, box)),
      );
      return [panels.length, captions.length, covering.length];
    }, svg);
    expect(found, aside).toEqual([3, 3, 0]);
    // Some converters read only the first name of a list.
    if (aside === "The code") expect(svg).toMatch(/font-family="monospace"[^>]*>[^<]*return/);
  }
});

test("a GIF of a lost search or a lost walk is as red as its PNG", async ({ page, open }) => {
  for (const link of [
    "#v=1&puzzle=tour&size=5x5&start=1,1&view=search&order=plain&at=22&from=21&to=22",
    `${LINK}&view=play&walk=1,1+1,2+2,2+2,1`,
  ]) {
    await open(link);
    await expect(page.locator(".frame")).toContainText(
      link.includes("play") ? /Lost since step [1-3]\b/ : /Lost since step 14/,
    );
    await share(page, "Pictures");
    const still = await reds(page, await saved(page, "PNG"), "image/png");
    const film = await reds(page, await saved(page, "Make GIF"), "image/gif");
    expect(still, link).toBeGreaterThan(300);
    expect(film, link).toBeGreaterThan(0.8 * still);
  }
});

test("a timed mark takes the snippet to the call that the preview was stepped to", async ({
  page,
  open,
}) => {
  await open(`${LINK}&view=search`);
  await share(page, "Annotate");
  const dialog = page.getByRole("dialog");
  for (let step = 0; step < 3; step++) await button(dialog, "Step forward").click();
  await expect(callIn(dialog)).toHaveText("4");
  await dialog.getByRole("checkbox", { name: "Only from the call on show" }).click();
  await cell(dialog, 1, 4).click();
  await button(dialog, "Embed").click();
  const element = await copied(page, "Copy element");
  expect(element).toContain('marks="@4: ring 1,4"');
  expect(element).toContain('at="4"');
  await button(dialog, "Pictures").click();
  expect(String(await saved(page, "SVG"))).toContain("#a2338f");

  await button(dialog, "Annotate").click();
  await pick(dialog.getByRole("combobox", { name: "Show" }), "A walk of my own");
  await expect(button(dialog, "Step")).toHaveAttribute("aria-pressed", "true");
  await cell(dialog, 2, 1).click();
  await expect(dialog.getByRole("textbox", { name: /^The walk/ })).toHaveValue("1,1 2,1");
  await button(dialog, "Clear the marks").click();
  await expect(button(dialog, "Clear the marks")).toHaveCount(0);
});

test("an example takes the old caption away, and Undo brings it back", async ({ page, open }) => {
  await open(`${LINK}&caption=Mine`);
  await useTool(page, "Dead ends");
  await expect(sentence(page)).not.toHaveText("Mine");
  await button(page, "Undo").click();
  await expect(sentence(page)).toHaveText("Mine");
});
