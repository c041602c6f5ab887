import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws uniformly from [0, 1). Whatever needs chance is given one of these. */
export type Random = () => number;

/** The same draws on every machine. Predictable, so never for a secret. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed | 0);
  // Neighbouring seeds start out alike, and a jump takes them apart.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** The system's secure randomness, for fleets that someone will try to guess. */
export function secureRandom(): Random {
  const pool = new Uint32Array(1024);
  let next = pool.length;
  return () => {
    if (next === pool.length) {
      crypto.getRandomValues(pool);
      next = 0;
    }
    return (pool[next++] ?? 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
