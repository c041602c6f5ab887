import { seededRandom } from "@/engine/random";
import type { Game } from "@/engine/record/game";
import { rulesNamed, usualRules } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { levels } from "./levels";
import { computerFleet } from "./place";
import { playBattle } from "./self-play";
import { shooters } from "./shoot";

const seated = ["captain", "admiral"] as const;

/** Something to look at on a site where nobody has played yet. It is the same game every time. */
export function exampleGame(): Game {
  const rules = rulesNamed(usualRules);
  const random = seededRandom(5);
  const fleets = bySeat((seat) => computerFleet(seated[seat], rules, random));
  const shots = playBattle(
    rules,
    bySeat((seat) => shooters[seated[seat]]),
    fleets,
    random,
  );
  const names = bySeat((seat) => levels[seated[seat]].title);
  return {
    rules: rules.name,
    names,
    fleets,
    shots,
    winner: shots.at(-1)?.seat ?? null,
    by: "sinking",
    date: null,
    salts: [null, null],
    unlanded: [],
  };
}
