export default {
  title: "Backtracking",
  vue: {
    template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("gridwalk-") } },
  },
};
