/** Measured afresh here, without the board's own geometry. */
const TOLERANCE = 1e-4;

function cornersOf({ box, corners }) {
  if (!box) return corners;
  const [x, y, width, height] = box;
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

function isFarFrom({ box }, { x, y, radius }) {
  if (!box) return false;
  return (
    x + radius < box[0] || y + radius < box[1] || x - radius > box[0] + box[2] || y - radius > box[1] + box[3]
  );
}

function touches(corners, { x, y, radius }) {
  let winding = 0;
  for (const [at, [ax, ay]] of corners.entries()) {
    const [bx, by] = corners[(at + 1) % corners.length];
    const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
    const nearest = Math.max(0, Math.min(1, share));
    if (Math.hypot(ax + nearest * (bx - ax) - x, ay + nearest * (by - ay) - y) < radius - TOLERANCE)
      return true;
    winding += Math.atan2(
      (ax - x) * (by - y) - (ay - y) * (bx - x),
      (ax - x) * (bx - x) + (ay - y) * (by - y),
    );
  }
  return Math.abs(winding) > Math.PI;
}

export function problemsIn({ state, content }): string[] {
  const { table } = content.scenario;
  const { profiles } = content.musterWith(state.options);
  const problems: string[] = [];
  const present = state.units.filter(({ status }) => status === "on-table");
  const bases = table === "none" ? [] : present.filter(({ on }) => on === null);
  const walls = (table.terrain ?? []).filter(
    ({ kind }, at) => ["tall", "low", "door"].includes(kind) && !state.removed.includes(at),
  );
  for (const unit of bases) {
    const { id, x, y, radius } = unit;
    if (radius !== profiles[unit.index].size / 2) problems.push(`${id} has the wrong base`);
    if (Math.min(x, y, table.width - x, table.height - y) < radius - TOLERANCE)
      problems.push(`${id} is off the table`);
    if (walls.some((wall) => !isFarFrom(wall, unit) && touches(cornersOf(wall), unit)))
      problems.push(`${id} is inside a wall at ${x},${y}`);
    for (const other of bases) {
      if (other.index <= unit.index) continue;
      const overlap = radius + other.radius - Math.hypot(x - other.x, y - other.y);
      if (overlap > TOLERANCE) problems.push(`${id} overlaps ${other.id}`);
    }
  }
  for (const unit of state.units) {
    const { id, on, foes, status, wounds, index } = unit;
    const mount = state.units[on];
    if (mount && (mount.status !== status || mount.x !== unit.x || mount.y !== unit.y))
      problems.push(`${id} has come off its mount`);
    if (foes.some((foe) => !state.units[foe].foes.includes(index)))
      problems.push(`${id} is engaged on one side only`);
    if (status !== "on-table" && (foes.length > 0 || unit.squad))
      problems.push(`${id} is ${status}, but in a fight or a squad`);
    if ((status === "out") !== wounds >= profiles[index].hp)
      problems.push(`${id} is ${status} with ${wounds} wounds`);
    if (unit.actions < 0 || unit.gold < 0) problems.push(`${id} is in debt`);
  }
  const chests =
    state.loot.filter(({ item }) => item === null).length +
    state.units.reduce((all, { gold }) => all + gold, 0);
  if (table !== "none" && chests !== content.scenario.gold.length)
    problems.push(`There are ${chests} chests of gold`);
  return problems;
}
