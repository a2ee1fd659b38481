// The elements in pages that do them no favours.

import { readFileSync } from "node:fs";
import { HARD } from "../puzzles.mjs";
import {
  button,
  callOnShow,
  cell,
  colourIn,
  expect,
  sentence,
  test,
  verdict,
} from "./fixtures.mjs";
import { watchWork } from "./work.mjs";

const MAZE = `<gridwalk-maze maze="S.X./..X./...D" steps="5" editable></gridwalk-maze>`;
const LOOP = `<gridwalk-tour view="search" controls="mini" autoplay loop speed="100"></gridwalk-tour>`;
const HEAVY = `<gridwalk-maze maze="${HARD.maze}" steps="${HARD.steps}"></gridwalk-maze>`;
const FLAT_OUT = `<gridwalk-tour size="20x20" view="search" at="Infinity"></gridwalk-tour><gridwalk-tour size="20x20" view="race"></gridwalk-tour>`;
const GAP = `<div style="height: 3000px"></div>`;
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

/** What goes on during ten frames. The frames before them let the figures learn where they are. */
const activity = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await nextFrame();
    const before = seen.work;
    for (let frame = 0; frame < 10; frame++) await nextFrame();
    return { work: seen.work - before, busy: seen.busy.size, alive: seen.alive.size };
  });

/** The maze is drawn, and a click on a cell lands on that cell. */
async function expectWorking(within) {
  await expect(verdict(within)).toContainText("YES");
  await cell(within, 3, 3).click();
  await expect(cell(within, 3, 3)).toHaveAccessibleName(/wall/);
  await expect(verdict(within)).toContainText("NO");
}

test("twenty figures share one compiled module, are all answered, and ask for nothing", async ({
  page,
  embed,
}) => {
  await watchWork(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await embed(`<script src="gridwalk.js"></script>${(MAZE + LOOP).repeat(10)}`);
  await expect(verdict(page)).toHaveText(Array(20).fill(/YES/));
  expect(await page.evaluate(() => seen.compile)).toBe(1);
  expect(
    requests.filter((url) => !/^blob:|(page-\d+\.html|gridwalk\.js|favicon\.ico)$/.test(url)),
  ).toEqual([]);
});

test("figures work only while on screen, and leave nothing running when removed", async ({
  page,
  embed,
}) => {
  await watchWork(page);
  await embed(`${GAP}<div style="display: flex">${LOOP}${HEAVY}${FLAT_OUT}</div>`);
  await expect(verdict(page)).toHaveText([/YES/, /Working/, /YES/, /YES/]);
  expect(await activity(page)).toEqual({ work: 0, busy: 0, alive: 0 });
  const comeOnScreen = async () => {
    await page.evaluate(() => scrollTo(0, 4000));
    await expect.poll(() => page.evaluate(() => seen.busy.size)).toBeGreaterThan(0);
    expect((await activity(page)).work).toBeGreaterThan(3);
  };

  await comeOnScreen();
  await page.evaluate(() => scrollTo(0, 0));
  const offScreen = await activity(page);
  expect(offScreen).toMatchObject({ work: 0, busy: 0 });
  // A worker that had finished its job is kept a little for the next, and then ended.
  expect(offScreen.alive).toBeLessThanOrEqual(1);
  await expect.poll(() => page.evaluate(() => seen.alive.size)).toBe(0);

  await comeOnScreen();
  await page.evaluate(() => document.body.replaceChildren());
  expect(await activity(page)).toEqual({ work: 0, busy: 0, alive: 0 });
});

test("hostile CSS changes nothing inside", async ({ page, embed }) => {
  const look = async (css) => {
    await embed(
      `<style>${css} gridwalk-maze { width: 700px !important; position: fixed !important; inset: 0 auto auto 0 !important }</style>${MAZE}`,
    );
    await expect(sentence(page)).toContainText("3 ways");
    const boxes = page.locator(".frame :is(button, textarea, canvas, .heading)");
    return boxes.evaluateAll((nodes) =>
      nodes.map(
        (node) => `${JSON.stringify(node.getBoundingClientRect())} ${getComputedStyle(node).color}`,
      ),
    );
  };
  const hostile = `body, body * { all: unset !important; font: italic 16px/3 serif !important; color: red !important; letter-spacing: 5px !important;
    text-transform: uppercase !important; white-space: pre !important; word-break: break-all !important; direction: rtl !important; container: none !important }`;
  const plain = await look("");
  expect(
    await look(hostile.replace("body, body *", "*").concat("head { display: none !important }")),
  ).toEqual(plain);
  await expectWorking(page);
});

test("a strict CSP is never violated", async ({ page, embed }) => {
  const messages = [];
  page.on(
    "console",
    (message) => /gridwalk|style|script/i.test(message.text()) && messages.push(message.text()),
  );
  await embed(`${MAZE}<gridwalk-tour view="search" panels="code tree heat"></gridwalk-tour>`, {
    headers: { "content-security-policy": `${STRICT}; worker-src blob:` },
  });
  await expectWorking(page.locator("gridwalk-maze"));
  expect(messages).toEqual([]);
});

test("without workers a heavy question is undecided, and without WebAssembly the figure says why", async ({
  page,
  embed,
}) => {
  await embed(HEAVY + MAZE, {
    headers: { "content-security-policy": `${STRICT}; worker-src 'none'` },
  });
  await expect(verdict(page)).toHaveText([/Unknown/, /YES/]);
  await embed(MAZE, { headers: { "content-security-policy": "script-src 'self'" } });
  await expect(page.getByRole("alert")).toContainText("does not allow WebAssembly");
});

test("a sandboxed iframe can hold the element or the playground", async ({ page, site }) => {
  const inner = site.host(`<!doctype html><script src="gridwalk.js"></script>${MAZE}`);
  for (const source of [
    inner,
    `${site.url}#v=1&puzzle=maze&maze=S.X./..X./...D&steps=5&editable&embed`,
  ]) {
    await page.goto(
      site.host(
        `<iframe sandbox="allow-scripts" src="${source}" width="800" height="600"></iframe>`,
      ),
    );
    await expectWorking(page.frameLocator("iframe"));
  }
});

test("a script from another origin still has its worker", async ({ page, site }) => {
  await page.goto(
    site.host(
      `<!doctype html><script src="${site.url.replace("127.0.0.1", "localhost")}gridwalk.js"></script>${MAZE}`,
    ),
  );
  await expectWorking(page);
  const ask = () =>
    gridwalk.solve({
      maze: ["S".padEnd(200, "."), ...Array(198).fill(".".repeat(200)), "D".padStart(200, ".")],
      steps: 1000,
    });
  expect((await page.evaluate(ask)).verdict).toBe("yes");
  expect(page.workers()).toHaveLength(1);
});

test("clicks land on their cell under any transform", async ({ page, embed }) => {
  const transforms = [
    "scale(0.6) translate(90px, 40px)",
    "rotate(90deg) scale(0.8)",
    "none; zoom: 0.7",
  ];
  await embed(
    transforms
      .map(
        (transform) =>
          `<div style="width: 700px; margin: 150px; transform: ${transform}">${MAZE}</div>`,
      )
      .join(""),
  );
  for (const maze of await page.locator("gridwalk-maze").all()) await expectWorking(maze);
});

for (const width of [390, 1280]) {
  test(`loading moves nothing in a page ${width} px wide`, async ({ page, embed }) => {
    await page.setViewportSize({ width, height: 800 });
    const tops = "[...document.querySelectorAll('hr')].map((rule) => rule.offsetTop)";
    await embed(`${MAZE}<hr>${LOOP}<hr><script>queueMicrotask(() => { first = ${tops} })</script>`);
    await expect(sentence(page)).toHaveText([/3 ways/, /./]);
    expect(await page.evaluate(tops)).toEqual(await page.evaluate("first"));
  });
}

test("on paper a figure is light, drawn even if never seen, and has no controls", async ({
  page,
  embed,
}) => {
  await embed(
    `${GAP}<gridwalk-maze maze="S.X./..X./...D" steps="5" view="search" at="3" theme="dark" editable></gridwalk-maze>`,
  );
  await expect(sentence(page)).toContainText("(3, 1)");
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await colourIn(page, 1, 3)).toBe("#39424f");
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect.poll(() => colourIn(page, 1, 3)).toBe("#0a0d12");
  // Nor need it be seen to be stepped to its end, by a loop that never waits.
  const steps = await page.locator("gridwalk-maze").evaluate((maze) => {
    let steps = 0;
    while (steps < 1000 && maze.next()) steps++;
    return steps;
  });
  // From call 3 to the last, call 7.
  expect(steps).toBe(4);
});

test("colours, language, scheme and size follow the page as it changes", async ({
  page,
  embed,
}) => {
  await embed(`<section>${MAZE}</section>`);
  await expect.poll(() => colourIn(page, 1, 3)).toBe("#39424f");
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "dark"));
  await expect.poll(() => colourIn(page, 1, 3)).toBe("#0a0d12");
  await page
    .locator("gridwalk-maze")
    .evaluate((maze) => maze.style.setProperty("--gridwalk-wall", "rebeccapurple"));
  await expect.poll(() => colourIn(page, 1, 3)).toBe("#663399");
  await page.evaluate(() => document.querySelector("section").setAttribute("lang", "zh"));
  await expect(sentence(page)).toContainText("第 5 步");

  const heights = () =>
    page
      .locator(".frame, .play")
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().height));
  const usual = await heights();
  await page
    .locator("body > section")
    .evaluate(({ style }) => style.setProperty("font-size", "20px"));
  const growth = (await heights()).map((height, index) => height / usual[index]);
  expect(growth).toEqual(Array(2).fill(expect.closeTo(20 / 16, 1)));
});

test("each setting can be given late, and taken away again", async ({ page, embed }) => {
  await embed(
    `<gridwalk-maze maze="S.X./..X./...D" steps="5" view="search" rules="distance"></gridwalk-maze>`,
  );
  const signs = [
    ["editable", "", page.locator(".grid[aria-readonly=false]")],
    ["at", "4", callOnShow(page).filter({ hasText: "4" })],
    ["from", "3", page.locator(".graph [min='3']")],
    ["to", "2", page.locator(".graph [max='2']")],
    ["panels", "tree", page.getByText("A grey box")],
    ["controls", "mini", page.locator(".frame.mini")],
    ["theme", "dark", page.locator(".frame.dark")],
    ["lang", "zh", page.locator(".frame[lang|=zh]")],
    ["playground", "../", page.getByRole("link")],
    ["autoplay", "", button(page, "Pause")],
  ];
  for (const [name, value, sign] of signs) {
    await expect(sign, name).toHaveCount(0);
    await page
      .locator("gridwalk-maze")
      .evaluate((maze, pair) => maze.setAttribute(...pair), [name, value]);
    await expect(sign, name).toHaveCount(1);
    await page.locator("gridwalk-maze").evaluate((maze, name) => maze.removeAttribute(name), name);
    await expect(sign, name).toHaveCount(0);
  }
  await button(page, "Jumps and speed").click();
  const speed = page.locator("option:checked", { hasText: "calls/s" });
  await page.locator("gridwalk-maze").evaluate((maze) => maze.setAttribute("speed", "7"));
  await expect(speed).toHaveText("7 calls/s");
  await page.locator("gridwalk-maze").evaluate((maze) => maze.removeAttribute("speed"));
  await expect(speed).toHaveText("4 calls/s");
});

test("the link to the playground opens the same call, and takes only a page's address", async ({
  page,
  embed,
  site,
}) => {
  await embed(`<gridwalk-maze steps="5" view="search" controls="mini" playground="${site.url}#old">S.X./..X./...D</gridwalk-maze>
    <gridwalk-tour playground="javascript:alert(1)" from="9" to="3"></gridwalk-tour>`);
  await expect(page.getByRole("alert")).toHaveText([/playground="javascript/, /to="3"/]);
  await button(page, "Step forward").first().click();
  await expect(page.getByRole("link")).toHaveAttribute("href", /at=2/);
  await page.goto(await page.getByRole("link", { name: "Open in gridwalk" }).getAttribute("href"));
  await expect(callOnShow(page)).toHaveText("2");
  await expect(page.getByRole("gridcell")).toHaveCount(12);
});

test("a playground in an iframe lets the wheel scroll the post", async ({ page, site }) => {
  await page.goto(
    site.host(
      `<!doctype html><iframe src="${site.url}#v=1&puzzle=tour&size=60x60&embed" width="800" height="500"></iframe>${GAP}`,
    ),
  );
  await expect(verdict(page.frameLocator("iframe"))).toContainText("YES");
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the embeddable script holds nothing that only the playground needs", () => {
  const [script, playground] = ["gridwalk.js", "gridwalk.html"].map((name) =>
    readFileSync(`dist/${name}`, "utf8"),
  );
  for (const sign of ["GIF89a", "generateMaze", "Share & embed"]) {
    expect([script.includes(sign), playground.includes(sign)], sign).toEqual([false, true]);
  }
});
