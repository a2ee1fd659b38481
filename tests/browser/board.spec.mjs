// The start after a YES, a judge's cases, and a race's boards and pauses.

import { SAMPLE } from "../puzzles.mjs";
import {
  button,
  cell,
  copied,
  drag,
  expect,
  pasteInto,
  sentence,
  shownText,
  test,
  textBox,
} from "./fixtures.mjs";

test("the dog is the start's handle, one case has an output, and a reload shows which is open", async ({
  page,
  open,
}) => {
  await open(SAMPLE);
  await drag(page, [1, 1], [2, 2]);
  await expect(await shownText(page)).toHaveValue("3 4 5\n..X.\n.SX.\n...D");
  await pasteInto(textBox(page), "1 2 2\nSD");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/door/);
  expect(await copied(page, "Copy output")).toBe("NO\n");

  await pasteInto(
    textBox(page),
    Array.from({ length: 40 }, (_, steps) => `1 2 ${steps + 1}\nSD`).join("\n"),
  );
  await page.getByRole("listbox").press("End");
  await expect(page.getByText("The board shows case 40.")).toBeVisible();
  await page.reload();
  await page.getByRole("listbox").scrollIntoViewIfNeeded();
  await expect(page.getByRole("option", { selected: true })).toContainText("Case 40");
  await expect(page.getByRole("option", { selected: true })).toBeInViewport({ ratio: 0.9 });
});

test("a race that counts up to a far call can be paused", async ({ page, open }) => {
  await open("#puzzle=tour&size=20x20&start=1,1&view=race&at=1000000000000");
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  await expect(page).not.toHaveURL(/at=1000000000000/);
});

test("four runners have whole captions and readable boards on a phone", async ({
  page,
  embed,
  open,
}) => {
  const maze = "S..X../.X..../....../..X.X./....../X...XD";
  const race = "none;parity;distance parity door;distance reach colour";
  const expectReadable = async () => {
    await expect(sentence(page)).toContainText(/wins?, with/);
    const lanes = await page.getByRole("figure").evaluateAll((figures) =>
      figures.map((figure) => {
        const { clientWidth, clientHeight } = figure.querySelector("canvas");
        const parts = [figure, ...figure.querySelectorAll("figcaption > *")];
        const isCut = parts.some(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2,
        );
        return { isLarge: Math.min(clientWidth, clientHeight) >= 100, isCut };
      }),
    );
    expect(lanes).toEqual(Array(4).fill({ isLarge: true, isCut: false }));
  };
  await page.setViewportSize({ width: 375, height: 667 });
  await embed(
    `<gridwalk-maze maze="${maze}" steps="20" view="race" controls="mini" race="${race}"></gridwalk-maze>`,
  );
  await expectReadable();
  await open(`#puzzle=maze&maze=${maze}&steps=20&view=race&race=${race.replaceAll(" ", "+")}`);
  await expectReadable();
  await expect(page.getByRole("button", { disabled: true })).toHaveCount(0);
});
