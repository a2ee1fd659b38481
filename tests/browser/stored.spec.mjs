// What earlier releases left in a browser opens whole.
//
// Each file in tests/stored was recorded in Chromium from a build of the commit that it is named
// after. Add to these samples, and never change one.

import { readFileSync } from "node:fs";
import { button, cell, expect, shownText, test } from "./fixtures.mjs";
import { editor, outcome } from "./running.mjs";

const sample = (name) => JSON.parse(readFileSync(`tests/stored/${name}.json`, "utf8"));
const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).first();
const field = (page, name) => page.getByRole("textbox", { name });

const LIST = "1 2 1\nSD\n1 3 2\nS.D\n0 0 0\n";
const TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8";

/** Gives the browser's tab the sample's history and storage, and reloads it into today's page. */
async function reloadFrom(page, site, name) {
  await page.goto(site.host("<!doctype html>"));
  await page.evaluate(
    ({ url, entries, ...areas }) => {
      for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
      for (const { state, hash } of entries) history.pushState(state, "", url + hash);
    },
    { url: site.url, ...sample(name) },
  );
  await page.reload();
}

async function expectSecondCase(page) {
  await expect(await shownText(page)).toHaveValue(LIST);
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(2);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/door/);
}

async function expectKnightWithTypo(page) {
  await expect(await shownText(page)).toHaveValue("S.?");
  await expect(page).toHaveURL(/start=2,3/);
}

test("a tab of commit 07a966e has its list, typo, lesson and pastes", async ({ page, site }) => {
  await reloadFrom(page, site, "07a966e-tab");
  await expectSecondCase(page);
  // From here on, it is read as today's page saved it.
  await page.reload();
  await expectSecondCase(page);
  await tab(page, "Knight").click();
  await expectKnightWithTypo(page);
  await tab(page, "Learn").click();
  await expect(page.locator(".entry[aria-current] .solved")).toHaveText("4");
  await tab(page, "Your code").click();
  await expect(field(page, "Your tour")).toHaveValue(TOUR);
  await page.goto(`${site.url}#v=1&page=debug&topic=wrong`);
  await expect(field(page, "Your program's output")).toHaveValue("YES\nNO\n");
});

test("a tab of commit 74cfa5c has its work in every entry of its history", async ({
  page,
  site,
}) => {
  await reloadFrom(page, site, "74cfa5c-tab");
  await expect(page.getByText("2 of 2 right")).toBeVisible();
  await page.reload();
  await expect(page.getByText("2 of 2 right")).toBeVisible();

  await page.goBack();
  await expect(editor(page)).toHaveText("print(1)");
  await expect(page.getByRole("textbox", { name: "Input", includeHidden: true })).toHaveValue(
    "1 2 1\nSD",
  );
  await button(page, "Bring back my earlier code").click();
  await expect(editor(page)).toHaveText("mine");
  await page.goBack();
  await expect(field(page, "Your tour")).toHaveValue(TOUR);
  await page.goBack();
  await expect(page.locator(".reply")).toContainText("Right.");
  await page.goBack();
  await expectSecondCase(page);
  await page.goBack();
  await expectKnightWithTypo(page);
  await page.goBack();
  await expect(await shownText(page)).toHaveValue("3 4 5\nS.XX\n..X.\n...D");
  await button(page, "Redo").click();
  await expect(await shownText(page)).toHaveValue("3 4 5\nSXXX\n..X.\n...D");
  for (const row of ["S.XX", "S.X."]) {
    await button(page, "Undo").click();
    await expect(await shownText(page)).toHaveValue(`3 4 5\n${row}\n..X.\n...D`);
  }

  await button(page, "Share & embed").click();
  await button(page, "Exercise").click();
  await expect(page.locator(".exercise-list li")).toHaveText([
    /T = 5: Is there/,
    /T = 5: Find a way/,
  ]);
});

// tests/unit/result-links.test.mjs has their verdicts.
test("the trace links of commit 74cfa5c show their traces", async ({ page, site }) => {
  for (const [index, link] of Object.values(sample("74cfa5c-traces")).entries()) {
    await page.goto(`${site.url}?${index}${link}`);
    await expect(outcome(page)).toBeVisible();
    await expect(page.locator(".traced .count")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await expect(page.locator(".result")).toContainText(/5,914 calls.*10²⁸ calls/s);
});

test("a tab with two inputs for one problem keeps both, over a reload too", async ({
  page,
  site,
}) => {
  const [answered, own] = ["2 2 0\n1 1 2 2", "3 3 0\n1 1 3 3"];
  const problem = "luogu-p1605";
  const record = {
    problem,
    topic: "input",
    [`input.${problem}`]: answered,
    [`own.${problem}`]: own,
  };
  await page.goto(site.host("<!doctype html>"));
  await page.evaluate(
    (text) => sessionStorage.setItem("gridwalk.debug", text),
    JSON.stringify(record),
  );
  await page.goto(`${site.url}#v=1&page=debug&problem=${problem}&topic=input`);
  const input = page.locator(".drawer textarea");
  await expect(input).toHaveValue(answered);
  await button(page, "My other input").click();
  await expect(input).toHaveValue(own);
  await page.reload();
  await button(page, "My other input").click();
  await expect(input).toHaveValue(answered);
});
