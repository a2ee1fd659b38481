import type { Words } from "../../i18n";

/** Attribute values, by the name that the Examples menu gives them. */
export const TOUR_PRESETS = {
  chessboard: { size: "8x8", start: "1,1" },
  closed: { size: "6x6", start: "1,1", closed: "" },
  smallest: { size: "3x4", start: "1,1" },
  wrongColour: { size: "5x5", start: "1,2" },
  fourWide: { size: "4x8", start: "2,3" },
  large: { size: "12x12", start: "6,6" },
} satisfies Record<keyof Words["tourPresets"], unknown>;
