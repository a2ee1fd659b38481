/** A link's click listener. With a modifier key, the browser opens the link elsewhere instead. */
export function inPlace(follow: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
}
