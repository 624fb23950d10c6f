/** Each game with as many figures as are wanted, two sides in ranks on ground that grows with them. */
import { squareAt, squareName } from "../../src/boards/square/squares.ts";

/** A figure's place, counted in squares from 0. */
interface Post {
  name: string;
  seat: number;
  x: number;
  y: number;
}

const DEPTH = 16;

/** Two ranks a side, with a square between neighbours. Only the width grows, so the crowd is as dense. */
function postsFor(figures: number): { posts: Post[]; width: number } {
  const posts = Array.from({ length: figures }, (_, at) => ({
    name: `Figure ${at}`,
    seat: at % 2,
    x: 1 + 2 * (at >> 2),
    y: [3, 12, 5, 10][at % 4] ?? 0,
  }));
  return { posts, width: figures / 2 + 1 };
}

function onSquares(figures: number, sketch: (post: Post) => object): { terrain: string[]; pieces: object } {
  const { posts, width } = postsFor(figures);
  const pieces = posts.map((post) => [
    post.name,
    { at: squareName(squareAt(post.x + 1, post.y + 1)), ...sketch(post) },
  ]);
  return { terrain: Array<string>(DEPTH).fill(".".repeat(width)), pieces: Object.fromEntries(pieces) };
}

/** Where a game's usual rules allow a side only one figure. */
export const CROWD_RULES: Record<string, string> = { horrorclix: "base" };

/** A case's `position` with this many figures, by game. */
export const CROWDS: Record<string, (figures: number) => object> = {
  heroclix(figures) {
    const { terrain, pieces } = onSquares(figures, ({ seat }) => ({ seat, range: 6, powers: ["toughness"] }));
    return { map: { terrain, starts: ["A1:B2", "A15:B16"] }, figures: pieces, points: 25 * figures };
  },
  horrorclix(figures) {
    const { terrain, pieces } = onSquares(figures, ({ seat }) => ({ seat, range: 6 }));
    return { map: { terrain }, monsters: pieces, points: 25 * figures };
  },
  dungeons(figures) {
    const { terrain, pieces } = onSquares(figures, ({ seat }) => ({ seat, range: 6 }));
    return { dungeon: { terrain }, figures: pieces, seats: [{}, {}] };
  },
  brikwars(figures) {
    const { posts } = postsFor(figures);
    const side = (seat: number): object =>
      Object.fromEntries(
        posts
          .filter((post) => post.seat === seat)
          .map(({ name, x, y }) => [name, { at: [1 + x * 0.6, 2 * y], gear: ["heavy-laser-rifle"] }]),
      );
    return { blue: side(0), red: side(1) };
  },
  "wizard-kings"(figures) {
    const width = figures / 4;
    const army = (force: string, row: number): object => ({
      force: {
        name: force,
        blocks: ["Levy", "Guard"].map((name) => ({
          name,
          rating: "B2",
          move: 2,
          cost: 1,
          steps: 4,
          pool: width,
        })),
      },
      blocks: Object.fromEntries(
        Array.from({ length: width }, (_, x) => [squareName(squareAt(x + 1, row)), "Levy(4), Guard(3)"]),
      ),
    });
    const hexes = Array<string>(5).fill(Array<string>(width).fill(".").join(" ")).join("\n");
    return { hexes, seats: [army("North", 1), army("South", 5)] };
  },
};
