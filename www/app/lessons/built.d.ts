declare module "built:articles" {
  /** From examples/articles, by xtask/articles.mjs. `body` is HTML. */
  const articles: Record<
    "maze" | "tour" | "lecture",
    import("../../words/language").Translated<{ title: string; body: string }>
  >;
  export default articles;
}
