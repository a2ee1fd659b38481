// What a student does who runs the program themselves.

import { button, expect, pasteInto, saved } from "./fixtures.mjs";

/** Downloads each file that the page asks for into `folder`, and pastes what `outputFor` its name gives. */
export async function runEachFile(page, outputFor, folder) {
  for (let number = 1; ; number++) {
    const name = number === 1 ? "test.in" : `test${number}.in`;
    if (number > 1 && (await button(page, `Download ${name}`).count()) === 0) return;
    await saved(page, `Download ${name}`, `${folder}/${name}`);
    await pasteInto(page.getByRole("textbox", { name: /output/ }).nth(number - 1), outputFor(name));
    await expect(page.locator(".result")).toHaveAttribute("aria-busy", "false");
  }
}
