import type { Hex, HexGrid, Link } from "./grid.ts";

export interface Point {
  x: number;
  y: number;
}

/** Where a grid's hexes lie in a drawing whose top left is the origin. */
export class HexLayout {
  readonly width: number;
  readonly height: number;
  readonly #grid: HexGrid;
  readonly #radius: number;
  readonly #across: number;

  /** `radius` is from a hex's centre to a corner. */
  constructor(grid: HexGrid, radius: number) {
    this.#grid = grid;
    this.#radius = radius;
    this.#across = radius * Math.sqrt(3);
    this.width = this.#across * (grid.columns + (grid.rows > 1 ? 0.5 : 0));
    this.height = radius * (1.5 * grid.rows + 0.5);
  }

  centre(hex: Hex): Point {
    const { column, row } = this.#grid.cellOf(hex);
    return { x: this.#across * (column + 0.5 + (row % 2) / 2), y: this.#radius * (1 + 1.5 * row) };
  }

  /** Clockwise from the top, `scale` times as far from the centre as the hex's own. */
  corners(hex: Hex, scale = 1): Point[] {
    const { x, y } = this.centre(hex);
    return [0, 1, 2, 3, 4, 5].map((corner) => ({
      x: x + scale * this.#radius * Math.sin((corner * Math.PI) / 3),
      y: y - scale * this.#radius * Math.cos((corner * Math.PI) / 3),
    }));
  }

  /** The point `share` of the way from one centre to the next; a half is on the hexside. */
  along({ from, to }: Pick<Link, "from" | "to">, share: number): Point {
    const [a, b] = [this.centre(from), this.centre(to)];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  }

  /** The two ends of a hexside. */
  ends(link: Link): [Point, Point] {
    const [from, middle] = [this.centre(link.from), this.along(link, 0.5)];
    const scale = this.#radius / this.#across;
    const [x, y] = [(from.y - middle.y) * scale, (middle.x - from.x) * scale];
    return [
      { x: middle.x - x, y: middle.y - y },
      { x: middle.x + x, y: middle.y + y },
    ];
  }
}
