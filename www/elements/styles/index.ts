import { unsafeCSS } from "lit";
import controls from "./controls.css";
import layout from "./layout.css";
import panels from "./panels.css";
import play from "./play.css";
import print from "./print.css";
import race from "./race.css";
import search from "./search.css";
import searchPanels from "./search-panels.css";
import spectrum from "./spectrum.css";
import theme from "./theme.css";

const SHEETS = [theme, layout, controls, panels, search, searchPanels, race, play, spectrum, print];

export const STYLES = unsafeCSS(SHEETS.join(""));
