import type { Hex } from "../../boards/hex/grid.ts";
import { sum } from "../../engine/lists.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Content } from "./content/scenario.ts";
import { kindOf } from "./model/blocks.ts";
import type { Battle, Block, Contest, Fight, Phase, Realm, Repainted, State } from "./model/state.ts";

/** A block whose face the viewer can see. */
export interface Face extends Pick<Block, "owner" | "kind" | "steps" | "hex" | "artifact"> {
  /** Null unless it is the viewer's own. */
  id: string | null;
  moved: boolean;
  fight: Fight | null;
}

/** All of one player's blocks in a hex that the viewer sees from behind. */
export interface Backs {
  owner: Seat;
  hex: Hex;
  count: number;
}

export interface View {
  round: number;
  phase: Phase;
  isOver: boolean;
  order: Seat[];
  /** Whose moves these are. */
  mover: Seat | null;
  faces: Face[];
  backs: Backs[];
  gold: number[];
  /** `cities` is in GP, as far as the viewer can tell: lone treasure seems to hold its city. */
  realms: Array<Pick<Realm, "out" | "fallen" | "marks"> & { cities: number }>;
  own: Pick<Realm, "purse" | "crossed" | "sailed" | "bridges"> | null;
  contests: Contest[];
  battle: Omit<Battle, "calling"> | null;
  repainted: Repainted;
}

export function canSee(state: State, block: Block, viewer: Viewer): boolean {
  return block.owner === viewer || typeof block.fight?.tag === "string" || state.outcome !== null;
}

export function viewOf(content: Content, state: State, viewer: Viewer): View {
  const faces = facesOf(state, viewer);
  const backs = backsOf(state, viewer);
  const citiesOf = (seat: Seat): number =>
    sum(
      content.board.cities.map(({ hex, value }) =>
        apparentHolder(content, faces, backs, hex) === seat ? value : 0,
      ),
    );
  const own = viewer === null ? undefined : state.realms[viewer];
  return {
    round: state.round,
    phase: state.phase,
    isOver: state.outcome !== null,
    order: state.order,
    mover: state.phase === "move" ? (state.order[state.movers] ?? null) : null,
    faces,
    backs,
    gold: state.gold,
    realms: state.realms.map(({ out, fallen, marks }, seat) => ({
      out,
      fallen,
      marks,
      cities: citiesOf(seat),
    })),
    own: own ? { purse: own.purse, crossed: own.crossed, sailed: own.sailed, bridges: own.bridges } : null,
    contests: state.contests,
    battle: state.battle && battleView(state.battle),
    repainted: state.repainted,
  };
}

export function apparentHolder(
  content: Content,
  faces: readonly Face[],
  backs: readonly Backs[],
  hex: Hex,
): Seat | null {
  const guards = faces.filter((face) => face.hex === hex && !kindOf({ content }, face).isTreasure);
  const [owner, rival] = new Set(
    [...guards, ...backs.filter((stack) => stack.hex === hex)].map((each) => each.owner),
  );
  return rival === undefined ? (owner ?? null) : null;
}

function facesOf(state: State, viewer: Viewer): Face[] {
  return state.blocks
    .filter((block) => canSee(state, block, viewer))
    .sort((a, b) => a.owner - b.owner)
    .map(({ id, owner, kind, steps, hex, artifact, moved, fight }) => {
      const isOwn = owner === viewer;
      return { id: isOwn ? id : null, owner, kind, steps, hex, artifact, moved: isOwn && moved, fight };
    });
}

function backsOf(state: State, viewer: Viewer): Backs[] {
  const backs: Backs[] = [];
  for (const block of state.blocks) {
    if (canSee(state, block, viewer)) continue;
    const { owner, hex } = block;
    const stack = backs.find((other) => other.owner === owner && other.hex === hex);
    if (stack) stack.count++;
    else backs.push({ owner, hex, count: 1 });
  }
  return backs.sort((a, b) => a.hex - b.hex || a.owner - b.owner);
}

function battleView({ hex, parties, entries, round, stage, losses, spoils, winner }: Battle): View["battle"] {
  return { hex, parties, entries, round, stage, losses, spoils, winner };
}
