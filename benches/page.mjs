// How the playground copes with a long file.

import { longTasks } from "./long-tasks.mjs";

const MANY_CASES = Array.from(
  { length: 2000 },
  (_, index) => `5 5 ${index % 25}\nS....\n.X...\n...X.\n.....\n....D\n`,
).join("");

async function scrollManyCases(page) {
  const file = { name: "cases.in", mimeType: "text/plain", buffer: Buffer.from(MANY_CASES) };
  await page.getByRole("button", { name: "Examples and tools" }).click();
  await page.getByRole("button", { name: "Edit or paste as text" }).click();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".cases").hover();
  for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, 1500);
}

export async function checks() {
  return [await longTasks("opening and scrolling 2,000 cases", "", scrollManyCases)];
}
