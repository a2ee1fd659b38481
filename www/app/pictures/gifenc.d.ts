// The part of gifenc that is used; it ships no types.

declare module "gifenc" {
  type Colour = readonly number[];

  interface FrameOptions {
    palette: Colour[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Colour[];
  export function applyPalette(rgba: Uint8Array, palette: Colour[]): Uint8Array;
}
