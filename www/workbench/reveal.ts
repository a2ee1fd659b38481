/** On a phone, a result or an error may come below the fold. It waits for the drawing that is due. */
export function reveal(selector = ".debug .result"): void {
  requestAnimationFrame(() => {
    const [bench, shown] = [document.querySelector(".debug"), document.querySelector(selector)];
    if (!bench || !shown) return;
    shown.scrollTo(0, 0);
    // A run's result follows the marked line, which must stay in view with it.
    if (shown.matches(".shows-run .result")) bench.scrollTo(0, 0);
    else shown.scrollIntoView({ block: "nearest" });
  });
}
