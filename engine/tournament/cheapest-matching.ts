import blossom from "edmonds-blossom-fixed";

/** As many pairs as can be made, at the least total cost. A cost is a whole number, or null for a pair that may not be. */
export function cheapestMatching<Item>(
  items: readonly Item[],
  costOf: (one: Item, other: Item) => number | null,
): [Item, Item][] {
  const costs: [number, number, number][] = [];
  let highest = 0;
  for (const [first, one] of items.entries()) {
    for (const [second, other] of items.entries()) {
      const cost = second > first ? costOf(one, other) : null;
      if (cost === null) continue;
      costs.push([first, second, cost]);
      highest = Math.max(highest, cost);
    }
  }
  const mates = blossom(
    costs.map(([first, second, cost]) => [first, second, highest + 1 - cost]),
    true,
  );
  return items.flatMap((one, index): [Item, Item][] => {
    const mate = mates[index] ?? -1;
    const other = items[mate];
    return mate > index && other !== undefined ? [[one, other]] : [];
  });
}
