// The teaching search in wasm, against a native recursion.

import { atMost, inPlayground, longTasks, native } from "./harness.mjs";

/** Runs in the page. */
async function measure() {
  const timed = async (work) => {
    const began = performance.now();
    await work();
    return performance.now() - began;
  };
  const megabytes = () => window.memory.buffer.byteLength / 1e6;
  const empty = megabytes();
  const corner = await gridwalk.search({ rows: 8, cols: 8, start: [0, 0] }, { order: "plain" });
  const whole = await timed(() => corner.seek(Infinity));
  const held = megabytes() - empty;
  let slowestSeek = 0;
  for (let turn = 1; turn <= 200; turn++) {
    const call = 1 + ((turn * 155_636_661) % 251_825_408);
    slowestSeek = Math.max(slowestSeek, await timed(() => corner.seek(call)));
  }
  corner.close();
  // From here there is no closed tour to be found in any reasonable time.
  const longer = await gridwalk.search({ rows: 8, cols: 8, start: [3, 3], closed: true });
  const { call } = await longer.seek(2_518_254_080);
  return { whole, held, slowestSeek, longerCalls: call, heldLonger: megabytes() - empty };
}

export async function search() {
  const [baseline] = native("baseline");
  const against = (what, milliseconds) => {
    const detail = `${milliseconds.toFixed(0)} ms / ${baseline.milliseconds.toFixed(0)} ms`;
    return atMost(
      `${what} / native recursion`,
      milliseconds / baseline.milliseconds,
      2.5,
      "x",
      detail,
    );
  };
  const run = await inPlayground("", (page) => page.evaluate(measure));
  if (run.longerCalls !== 10 * baseline.calls) throw new Error("the longer search ended early");

  const fragment = "#puzzle=tour&size=8x8&start=1,1&view=search&order=plain&panels=code+heat";
  const played = await inPlayground(fragment, async (page) => {
    let took;
    const tasks = await longTasks("Running them in the player", page, async () => {
      await page.locator(".narration").waitFor();
      took = await page.evaluate(async () => {
        const began = performance.now();
        document.querySelector("gridwalk-tour").shadowRoot.querySelector(".last").click();
        await new Promise((resolve) =>
          addEventListener("step", ({ detail }) => detail.answer && resolve()),
        );
        return performance.now() - began;
      });
    });
    return [against("The same in the player, heat map on view,", took), tasks];
  });
  return [
    against(`${baseline.calls.toLocaleString("en")} calls through \`search()\``, run.whole),
    ...played,
    atMost("Slowest of 200 seeks afterwards", run.slowestSeek, 100, " ms"),
    atMost("Memory of that timeline", run.held, 32, " MB"),
    atMost("Memory of a run ten times longer / that", run.heldLonger / run.held, 1, "x"),
  ];
}
