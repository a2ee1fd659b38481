// The styles of every figure. Each sheet lies beside its owner, and a puzzle brings its own.

import { unsafeCSS } from "lit";
import controls from "./controls/controls.css";
import text from "./controls/text.css";
import directions from "./directions/directions.css";
import forecast from "./forecast/forecast.css";
import layout from "./layout.css";
import parts from "./parts.css";
import play from "./play/play.css";
import player from "./player/player.css";
import print from "./print.css";
import race from "./race/race.css";
import searchPanels from "./search/panels.css";
import search from "./search/search.css";
import wholeTree from "./search/whole-tree.css";
import stage from "./stage/stage.css";
import cases from "./text/cases.css";
import theme from "./theme.css";

const SHEETS = [
  theme,
  layout,
  controls,
  text,
  parts,
  stage,
  player,
  cases,
  search,
  searchPanels,
  wholeTree,
  directions,
  forecast,
  race,
  play,
  print,
];

export const STYLES = unsafeCSS(SHEETS.join(""));
