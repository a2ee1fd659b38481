// A student's work on some figures, as data that can be stored.

/** The properties that follow the student. */
const PROPERTIES = ["reply", "walk", "score"];

export const repliesOf = (figures: Iterable<Element>): unknown[] =>
  Array.from(figures, (figure) =>
    Object.fromEntries(PROPERTIES.map((name) => [name, Reflect.get(figure, name) ?? null])),
  );

export function giveReplies(figures: Iterable<Element>, replies: unknown): void {
  if (!Array.isArray(replies)) return;
  for (const [index, figure] of [...figures].entries()) Object.assign(figure, replies[index]);
}
