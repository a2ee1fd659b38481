// What a reader of posts and lessons does, and an author.

import { button, expect } from "./fixtures.mjs";

/** Puts other figures in a page that `embed` has opened, which is far quicker than another page. */
export const replacePost = (page, body) =>
  page.evaluate((body) => {
    document.body.innerHTML = body;
  }, body);

/** The call that a figure's search is at, whatever its controls. */
export const callIn = (within) => within.locator(".player .count b, .counters dd").first();

/** Opens Share & embed, which a narrow page has in its menu. */
export async function share(page, panel) {
  if (page.viewportSize().width < 600) await page.locator("header > .menu > button").click();
  await page.getByRole("button", { name: /^Share|^分享/ }).click();
  const dialog = page.getByRole("dialog");
  if (panel) await button(dialog, panel).click();
  return dialog;
}

export const LEARN_PAGES = [1, 2, 3, 4, "maze", 5, 6, 7, 8, "tour", "lecture", "problems"];

/** Waits for a page of Learn, and for each of its figures to have a board. */
export async function untilShown(page, name) {
  await expect(page.locator(".entry[aria-current]")).toHaveAttribute(
    "href",
    new RegExp(`=${name}$`),
  );
  await expect(page.locator("article .empty")).toHaveCount(0);
}
