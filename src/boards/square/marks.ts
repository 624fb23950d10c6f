import type { Grid } from "./grid.ts";
import { columnOf, rowOf, type Square } from "./squares.ts";

/** Bits to note on the squares of a map. One is made for every move, so it is packed small. */
export class Marks {
  readonly #stride: number;
  readonly #bits: number[];

  constructor({ width, height }: Grid) {
    this.#stride = width + 2;
    this.#bits = new Array<number>(this.#stride * (height + 2)).fill(0);
  }

  /** Whether it has any of these bits. */
  has(square: Square, bits: number): boolean {
    return ((this.#bits[this.#indexOf(square)] ?? 0) & bits) !== 0;
  }

  add(square: Square, bits: number): void {
    const index = this.#indexOf(square);
    this.#bits[index] = (this.#bits[index] ?? 0) | bits;
  }

  /** The columns beyond the map's border share the border's place. */
  #indexOf(square: Square): number {
    return rowOf(square) * this.#stride + Math.min(columnOf(square), this.#stride - 1);
  }
}
