// A program's table of moves, drawn around the piece.

import { html, svg, type TemplateResult } from "lit";
import { isSame } from "../../board/points";
import type { MoveTable, Offset } from "../../generated/core";
import { joined, type Language } from "../../words/language";
import { CAUSE_WORDS } from "./cause-words";

/** Of the picture, in squares from its middle. A move beyond is only named. */
const MOST_REACH = 3;

const distinct = (moves: readonly Offset[]): Offset[] =>
  moves.filter((move, at) => moves.findIndex((one) => isSame(one, move)) === at);

export function moveTable({ written, right }: MoveTable, language: Language): TemplateResult {
  const words = CAUSE_WORDS[language].moves;
  const times = (move: Offset, moves: readonly Offset[]): number =>
    moves.filter((one) => isSame(one, move)).length;
  const faults = {
    missing: right.filter((move) => times(move, written) === 0),
    repeated: distinct(written).filter((move) => times(move, written) > 1),
    foreign: distinct(written).filter((move) => times(move, right) === 0),
  };
  const sentences = (["missing", "repeated", "foreign"] as const)
    .filter((fault) => faults[fault].length > 0)
    .map((fault) => words[fault](faults[fault].map((move) => `(${move.join(", ")})`).join(" ")));
  const isOfOrder = sentences.length === 0;
  const moves = distinct([...written, ...right]);
  const reach = Math.min(MOST_REACH, Math.max(1, ...moves.flat().map(Math.abs)));
  const side = 2 * reach + 1;
  const squares = Array.from(
    { length: side * side },
    (_, at) =>
      svg`<rect x=${(at % side) - reach - 0.47} y=${Math.floor(at / side) - reach - 0.47} width="0.94" height="0.94" rx="0.1"/>`,
  );
  const drawn = (move: Offset): TemplateResult => {
    const [[y, x], made] = [move, times(move, written)];
    const place = written.findIndex((one) => isSame(one, move));
    const isWrong = isOfOrder
      ? !isSame(move, right[place] ?? [0, 0])
      : made > 1 || times(move, right) === 0;
    const label = isOfOrder
      ? place + 1
      : made === 0
        ? "?"
        : made > 1
          ? `×${made}`
          : isWrong
            ? "✕"
            : "";
    return svg`<g class=${made === 0 ? "missing" : isWrong ? "wrong" : "made"}><circle cx=${x} cy=${y} r=${label ? 0.42 : 0.22}/><text x=${x} y=${y}>${label}</text></g>`;
  };
  return html`<div class="move-table">
    <svg viewBox="${-reach - 0.5} ${-reach - 0.5} ${side} ${side}" aria-hidden="true">${squares}<circle class="piece" r="0.3"/>${moves.map(drawn)}</svg>
    <p>${joined(language, ...sentences, isOfOrder && words.order)} <span class="muted">${words.axes}</span></p>
  </div>`;
}
