import { readFileSync } from "node:fs";
import { SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  copied,
  expect,
  openFile,
  pasteInto,
  sentence,
  shownText,
  test,
  verdict,
} from "./fixtures.mjs";

const cases = (page) => page.getByRole("listbox").getByRole("option");

test("the board follows the text, and a bare grid keeps T", async ({ page, open }) => {
  await open(SAMPLE);
  await pasteInto(await shownText(page), "s…\n#。。d");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/wall/);
  await expect(sentence(page)).toContainText("5 is odd");
  await expect(page.getByText("Read '…' as three dots, first at line 1, column 2.")).toBeVisible();
  await expect(await shownText(page)).toHaveValue("s…\n#。。d");
});

test("bad text is pointed at and left alone, and the last good board stays", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  const typed = "2 3 3\nS.<b>\n..D";
  await pasteInto(await shownText(page), typed);
  await expect(page.getByRole("alert")).toHaveText(
    "Case 1, line 2, column 3: unknown character '<'.",
  );
  await expect(page.locator("mark")).toHaveText("<");
  await expect(verdict(page)).toContainText("YES");
  await cell(page, 1, 4).click();
  await page.reload();
  await expect(await shownText(page)).toHaveValue(typed);
  await button(page, "中文").click();
  await expect(
    page.locator("#text-notes").getByText("第 1 组，第 2 行第 3 列：无法识别字符"),
  ).toBeVisible();
  await button(page, "换回棋盘上现在的内容").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.XX\n..X.\n...D");
});

test("2,000 cases are listed, opened and copied", async ({ page, open }) => {
  await open();
  const steps = Array.from({ length: 2000 }, (_, index) => index % 7);
  const text = steps.map((steps) => `2 3 ${steps}\nS..\n..D\n`).join("");
  await openFile(page, { name: "a.in", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByText("2,000 cases: 571 YES, 1,429 NO")).toBeVisible();
  expect(await cases(page).count()).toBeLessThan(20);
  expect(await copied(page, "Copy output")).toBe(
    steps.map((t) => (t === 3 || t === 5 ? "YES\n" : "NO\n")).join(""),
  );

  await cases(page).filter({ hasText: "Case 4" }).click();
  await expect(sentence(page)).toContainText("exactly step 3");
  await page.keyboard.press("End");
  await expect(cases(page).filter({ hasText: "Case 2,000" })).toBeInViewport({ ratio: 0.9 });
  await expect(sentence(page)).toContainText("4 is even");

  for (const view of ["Race", "Answer"]) await button(page, view).click();
  await expect(cases(page).filter({ hasText: "Case 2,000" })).toBeInViewport({ ratio: 0.9 });

  await cell(page, 1, 2).click();
  await expect(page.getByText("The board shows none of them.")).toBeVisible();
  await expect(await shownText(page)).toHaveValue("2 3 4\nSX.\n..D");
  await page.reload();
  await expect(page.getByText("2,000 cases: 571 YES")).toBeVisible();
  await expect(await shownText(page)).toHaveValue("2 3 4\nSX.\n..D");
});

test("a UTF-16 file can be dropped on the board", async ({ page, open }) => {
  await open();
  const bytes = [...Buffer.from("\ufeff1 2 1\r\nSD\r\n1 2 2\r\nSD\r\n", "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], "a.txt"));
    return transfer;
  }, bytes);
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await expect(cases(page)).toHaveText([/YES/, /NO/]);
  await button(page, "Close").click();
  await expect(cases(page)).toHaveCount(0);
  await expect(await shownText(page)).toHaveValue("1 2 1\nSD");
});

test("a GBK file is decoded, with the decoder loaded only then", async ({ page, open }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url().split("/").at(-1)));
  await open();
  expect(loaded).not.toContain("gridwalk.decoder.js");
  // "样例输入", then a maze whose floor is the Chinese full stop.
  const buffer = Buffer.from("d1f9c0fdcae4c8eb0a31203320320a53a1a3440a", "hex");
  await openFile(page, { name: "a.in", mimeType: "text/plain", buffer });
  await expect(sentence(page)).toContainText("exactly step 2");
});

test("a file that is refused, and may have been misread, is told to be UTF-8", async ({
  page,
  embed,
}) => {
  await embed("<gridwalk-maze editable></gridwalk-maze>");
  const buffer = Buffer.from("31203320320a53a1a3440a", "hex");
  await openFile(page, { name: "a.in", mimeType: "text/plain", buffer });
  await expect(page.locator("#text-notes")).toContainText(/line 2.*UTF-8/s);
});

test("the page agrees with other solvers", async ({ page, open }) => {
  const folder = process.env.GRIDWALK_DATA;
  test.skip(!folder, "needs GRIDWALK_DATA");
  await open();
  for (const name of ["judge", "worst", "stubborn"]) {
    const expected = readFileSync(`${folder}/${name}.out`, "utf8");
    await openFile(page, `${folder}/${name}.in`);
    await expect(
      page.getByText(`${(expected.match(/NO/g).length).toLocaleString("en")} NO`),
    ).toBeVisible();
    expect(await copied(page, "Copy output")).toBe(expected);
  }
});

test("judge input pasted into the middle of the board's text replaces it", async ({
  page,
  open,
}) => {
  await open();
  await (await shownText(page)).click();
  await page.keyboard.insertText("Sample Input2 2 3S..D2 2 2S..D0 0 0Sample OutputNOYES");
  await expect(page.getByText("2 cases: 1 YES, 1 NO")).toBeVisible();
  await expect(page.locator(".error")).toHaveCount(0);
});

test("lines from a phone's keyboard replace one maze, and a pasted case joins a list", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  const [one, two, three] = [1, 2, 3].map((steps) => `2 3 ${steps}\nS..\n..D`);
  await (await shownText(page)).click();
  await page.keyboard.insertText(`${one}\n${two}`);
  await expect(await shownText(page)).toHaveValue(`${one}\n${two}`);
  await expect(cases(page)).toHaveCount(2);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), three);
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Control+v");
  await expect(cases(page)).toHaveText([/NO/, /NO/, /YES/]);
  await expect(await shownText(page)).toHaveValue(`${one}\n${two}\n${three}`);

  const buffer = Buffer.from("2 3 3\nS?.\n..D");
  await openFile(page, { name: "b.in", mimeType: "text/plain", buffer });
  await expect(page.getByText("These cases are from the one before.")).toBeVisible();
  await expect(button(page, "Copy output")).toHaveCount(0);
  expect(await copied(page, "Copy the earlier output")).toBe("NO\nNO\nYES\n");
  await expect(page.locator("#text-notes")).toContainText("unknown character");
});

test("a post pasted on the page gives both its sample and its directions", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const post = "1 2 1\nSD\n1 2 2\nSD\nCode:\nint dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};";
  await page.evaluate((text) => navigator.clipboard.writeText(text), post);
  await page.keyboard.press("Control+v");
  await expect(cases(page)).toHaveText([/YES/, /NO/]);
  await expect(page.locator("#text-notes")).toContainText("Its directions are under");
  await button(page, "Watch the search").click();
  await expect(page.getByRole("combobox", { name: "A well-known order" })).toHaveValue(
    "0,1 1,0 0,-1 -1,0",
  );
});

test("a knight's arrays, pasted on a maze, are pointed to their own tab", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const arrays = "int dx[] =\n{\n2,1,-1,-2,\n-2,-1,1,2\n};\nint dy[] = {1,2,2,1,\n-1,-2,-2,-1};";
  await page.evaluate((text) => navigator.clipboard.writeText(text), arrays);
  await page.keyboard.press("Control+v");
  await expect(page.getByText("Paste them under “Knight's tour”.")).toBeVisible();
});
