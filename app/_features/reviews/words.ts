import type { Game } from "@/engine/record/game";

const ways = { sinking: "sinking the fleet", resignation: "resignation", timeout: "timeout" };

export function endingOf({ names, winner, by }: Game): string {
  return winner === null ? "Unfinished" : `${names[winner]} won${by ? ` by ${ways[by]}` : ""}`;
}
