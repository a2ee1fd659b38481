import assert from "node:assert/strict";
import { test } from "node:test";
import { KnownLengths } from "../../www/puzzles/maze/known-lengths.ts";

const FOUND = ["no", "unknown", "yes", "unknown"].map((verdict, index) => ({
  steps: index + 1,
  verdict,
}));
const verdictsOf = (known) => known.appliedTo(FOUND).map(({ verdict }) => verdict);

test("an answer settles its length in the strip, and stays when T moves on", () => {
  const known = new KnownLengths();
  known.add(2, "yes");
  assert.deepEqual(verdictsOf(known), ["no", "yes", "yes", "unknown"]);
  known.add(4, "no");
  known.add(2, "unknown");
  assert.deepEqual(verdictsOf(known), ["no", "yes", "yes", "no"]);
});

test("another maze keeps none of the answers", () => {
  const known = new KnownLengths();
  known.add(2, "yes");
  known.appliedTo(FOUND);
  known.forget();
  assert.deepEqual(known.appliedTo(FOUND), FOUND);
});

test("an answer that the strip already has does not redraw it", () => {
  const known = new KnownLengths();
  const drawn = known.appliedTo(FOUND);
  known.add(3, "yes");
  assert.equal(known.appliedTo(FOUND), drawn);
});
