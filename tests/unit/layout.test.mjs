// Which regions a figure has, and how what gives the answer away is hidden.

import assert from "node:assert/strict";
import { test } from "node:test";
import { html } from "lit";
import { isConcealed, layoutOf } from "../../www/figure/layout.ts";
import { Spoiler, spoiler } from "../../www/figure/spoiler.ts";
import { readSettings } from "../../www/state/settings.ts";
import { puzzleNamed } from "./stores.mjs";

const settingsOf = (text) =>
  readSettings(puzzleNamed("maze"), Object.fromEntries(new URLSearchParams(text))).settings;

/** The view, the size, and the name of each region that there is. */
function regions(text) {
  const layout = layoutOf(settingsOf(text));
  const names = Object.keys(layout).filter((name) => name.startsWith("has") && layout[name]);
  return [layout.view, layout.size, ...names.map((name) => name.slice(3))].join(" ");
}

test("the settings decide which regions there are", () => {
  for (const [text, expected] of Object.entries({
    editable:
      "answer full Fields Question Menu Undo Hint Tabs Actions Tools Switches Forecast Player FullPlayer",
    "view=search":
      "search full Question Hint Tabs Actions Switches Forecast Panels Player FullPlayer",
    "controls=mini&editable": "answer mini Fields Question Player",
    "controls=none&editable&verdict=hidden": "answer none Reveal Question",
    "controls=mini&view=play": "play mini Question Undo Player",
    "present&view=race": "race mini Question Player",
    "present&view=board": "board none Question",
    "controls=none&view=board&verdict=none": "board none",
    "controls=mini&view=search&panels=heat": "search mini Question Player",
  }))
    assert.equal(regions(text), expected, text);
});

test("a question chooses the view, and leaves no tab or edit to get round it", () => {
  assert.equal(regions("ask=walk&view=race&editable"), "play mini Question Undo Player");
  assert.equal(regions("ask=cut&editable&verdict=hidden"), "search none Question");
  assert.equal(regions("ask=exists&view=search&verdict=hidden"), "answer none Question");
  assert.equal(layoutOf(settingsOf("ask=wall&editable")).isEditable, false);
});

test("the code is the one panel that opens unasked, and only with the full controls", () => {
  const panels = (text) => layoutOf(settingsOf(text)).panels;
  assert.deepEqual(["", "controls=mini", "controls=mini&panels=tree"].map(panels), [
    ["code"],
    [],
    ["tree"],
  ]);
});

test("the verdict is hidden by the author or by a question, and Reveal undoes only the first", () => {
  for (const [text, before, after] of [
    ["", false, false],
    ["verdict=hidden", true, false],
    ["verdict=none", true, true],
    ["ask=next", true, true],
    ["ask=exists", true, true],
    ["ask=exists&reply=yes&verdict=none", false, false],
    ["ask=wall&verdict=none", false, false],
    ["ask=walk&verdict=none", true, true],
  ]) {
    const settings = settingsOf(text);
    assert.deepEqual(
      [isConcealed(settings, false), isConcealed(settings, true)],
      [before, after],
      text,
    );
    assert.equal(layoutOf(settings, true).playsUnasked, !after, text);
  }
});

test("a spoiler gives way to its stand-in, however deep in a template it lies", () => {
  const made = [];
  const late = spoiler("YES", "?").map(
    (text) => made.push(text) && html`<b>${spoiler(7)}${text}</b>`,
  );
  const part = html`<p>${["calls", late]}</p>`;
  const values = (isConcealed) => Spoiler.resolver(isConcealed)(part).values[0][1].values;
  assert.deepEqual([values(true), made], [[undefined, "?"], ["?"]]);
  assert.deepEqual(values(false), [7, "YES"]);
});
