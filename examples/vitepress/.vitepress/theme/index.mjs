import "gridwalk/elements";

export { default } from "vitepress/theme";
