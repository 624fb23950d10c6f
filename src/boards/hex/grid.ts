/** A hex's index, counted along each row from the top left. */
export type Hex = number;

/** The index of the edge that two hexes share. */
export type Hexside = number;

/** A way out of a hex. */
export interface Link {
  from: Hex;
  to: Hex;
  side: Hexside;
}

export interface Cell {
  column: number;
  row: number;
}

/** As [columns, rows] to the east, south-east and south-west, from an even row and from an odd one. */
const ONWARD = [
  [
    [1, 0],
    [0, 1],
    [-1, 1],
  ],
  [
    [1, 0],
    [1, 1],
    [0, 1],
  ],
] as const;

const LETTERS = 26;

/** "A1" is the top left; after column Z comes AA. */
export function cellName({ column, row }: Cell): string {
  const letter = (index: number): string => String.fromCharCode(65 + index);
  const first = column < LETTERS ? "" : letter(Math.floor(column / LETTERS) - 1);
  return `${first}${letter(column % LETTERS)}${row + 1}`;
}

/** A rectangle of hexes with their points up. Every second row sits half a hex to the right. */
export class HexGrid {
  readonly columns: number;
  readonly rows: number;
  readonly hexes: readonly Hex[];
  /** One link for each hexside, by its index. */
  readonly sides: readonly Link[];
  readonly #links: Link[][];
  readonly #names: string[];
  readonly #byName: Map<string, Hex>;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.hexes = Array.from({ length: columns * rows }, (_, hex) => hex);
    this.#names = this.hexes.map((hex) => cellName(this.cellOf(hex)));
    this.#byName = new Map(this.#names.map((name, hex) => [name, hex]));
    this.#links = this.hexes.map(() => []);
    const sides: Link[] = [];
    for (const from of this.hexes) {
      const { column, row } = this.cellOf(from);
      for (const [across, down] of ONWARD[row % 2] ?? []) {
        const to = this.hexAt({ column: column + across, row: row + down });
        if (to === undefined) continue;
        const link = { from, to, side: sides.length };
        sides.push(link);
        this.#links[from]?.push(link);
        this.#links[to]?.push(reversed(link));
      }
    }
    this.sides = sides;
  }

  cellOf(hex: Hex): Cell {
    return { column: hex % this.columns, row: Math.floor(hex / this.columns) };
  }

  hexAt({ column, row }: Cell): Hex | undefined {
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? row * this.columns + column : undefined;
  }

  nameOf(hex: Hex): string {
    return this.#names[hex] as string;
  }

  named(name: string): Hex | undefined {
    return this.#byName.get(name.trim().toUpperCase());
  }

  linksOf(hex: Hex): readonly Link[] {
    return this.#links[hex] as Link[];
  }

  /** Undefined unless the hexes are neighbours. */
  link(from: Hex, to: Hex): Link | undefined {
    return this.linksOf(from).find((link) => link.to === to);
  }

  distance(a: Hex, b: Hex): number {
    const [one, other] = [this.cellOf(a), this.cellOf(b)];
    const down = other.row - one.row;
    const across = other.column - (other.row >> 1) - (one.column - (one.row >> 1));
    return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
  }
}

function reversed({ from, to, side }: Link): Link {
  return { from: to, to: from, side };
}
