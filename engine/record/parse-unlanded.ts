import type { RuleSet } from "../rules/rule-set";
import { opponentOf, seats } from "../rules/seat";
import { reportShot, type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { type Game, seatWords } from "./game";
import { faultAt, partOf, type Reading, read } from "./passage";
import type { GameText } from "./split-games";
import { splitShots } from "./split-shots";
import { tagOf } from "./tags";

/** How each player's hunt went on after the shots that landed. */
export function parseUnlanded(
  text: GameText,
  rules: RuleSet,
  { names, fleets, shots }: Pick<Game, "names" | "fleets" | "shots">,
): Reading<Shot[]> {
  const unlanded: Shot[] = [];
  for (const seat of seats) {
    const tag = tagOf(text, `${seatWords[seat]}Unlanded`);
    if (!tag) continue;
    if (unlanded.length > 0)
      return faultAt(tag, "Only the hunt that was ahead has shots that never landed. Keep one such tag.");
    const written = splitShots(names, rules.hitEarnsShot, tag);
    if (!written.ok) return written;
    const hunt = shotsBy(seat, shots);
    for (const { cell, results, at } of written.value.shots) {
      const place = partOf(tag, ...at);
      if (sinksFleet(rules, hunt)) return faultAt(place, `${cell} comes after the shot that sank the fleet.`);
      if (hunt.some((shot) => shot.cell === cell)) return faultAt(place, `${cell} repeats one of this player's shots.`);
      const shot = { seat, ...reportShot(fleets[opponentOf(seat)], hunt, cell) };
      if (results && !results.includes(shot.result))
        return faultAt(place, `The mark on ${cell} does not agree with the fleet.`);
      hunt.push(shot);
      unlanded.push(shot);
    }
  }
  return read(unlanded);
}
