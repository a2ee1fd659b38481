import { type Answer, solve } from "gridwalk";
import "gridwalk/elements";

const output = document.querySelector("output") as HTMLOutputElement;

document.querySelector("gridwalk-maze")?.addEventListener("change", async ({ detail }) => {
  const later: Answer = await solve({ ...detail, steps: detail.steps + 2 });
  output.value = `Two steps later: ${later.verdict}`;
});
