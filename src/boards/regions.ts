/** Places grouped by which can be reached from which, the largest group first. Ways must run in both directions. */
export function regionsOf<Place>(
  places: Iterable<Place>,
  waysFrom: (place: Place) => Iterable<Place>,
): Place[][] {
  const unseen = new Set(places);
  const regions: Place[][] = [];
  for (const first of unseen) {
    unseen.delete(first);
    const region = [first];
    for (const place of region) {
      for (const next of waysFrom(place)) if (unseen.delete(next)) region.push(next);
    }
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}
