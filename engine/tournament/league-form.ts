// What a league's table says beyond points, so that more than one person has something to tell.

import { mean } from "../statistics";

/** `left` is how many more shots it needed, and is null if that is not known. The last two are null with no par. */
export type LeagueHunt<Player> = {
  player: Player;
  shots: number;
  left: number | null;
  strength: number | null;
  luck: number | null;
};

/** Means, in shots. A hunt that was cut short counts with what it still needed, or long ones would never count. */
export type LeagueForm<Player> = {
  player: Player;
  hunts: number;
  meanHunt: number;
  strength: number | null;
  luck: number | null;
};

export type Award<Player> = { kind: "hunt" | "aim" | "unlucky"; player: Player; shots: number };

/** In shots a hunt. Less is no tale of woe. */
const leastBadLuck = 0.5;

export function formOf<Player>(hunts: readonly LeagueHunt<Player>[]): LeagueForm<Player>[] {
  const byPlayer = new Map<Player, LeagueHunt<Player>[]>();
  for (const hunt of hunts)
    if (hunt.left !== null) byPlayer.set(hunt.player, [...(byPlayer.get(hunt.player) ?? []), hunt]);
  return [...byPlayer].map(([player, own]) => {
    const meanOf = (figure: "strength" | "luck"): number | null => {
      const known = own.flatMap((hunt) => hunt[figure] ?? []);
      return known.length > 0 ? mean(known) : null;
    };
    const meanHunt = mean(own.map(({ shots, left }) => shots + (left ?? 0)));
    return { player, hunts: own.length, meanHunt, strength: meanOf("strength"), luck: meanOf("luck") };
  });
}

/** A mean counts only for someone who hunted at least half as often as the keenest. */
export function awardsOf<Player>(hunts: readonly LeagueHunt<Player>[]): Award<Player>[] {
  const form = formOf(hunts);
  const most = Math.max(...form.map((one) => one.hunts));
  const regulars = form.filter((one) => 2 * one.hunts >= most);
  const least = (candidates: Award<Player>[]): Award<Player>[] =>
    candidates.sort((one, other) => one.shots - other.shots).slice(0, 1);
  return [
    ...least(hunts.flatMap(({ player, shots, left }) => (left === 0 ? { kind: "hunt", player, shots } : []))),
    ...least(
      regulars.flatMap(({ player, strength }) => (strength === null ? [] : { kind: "aim", player, shots: strength })),
    ),
    ...least(
      regulars.flatMap(({ player, luck }) =>
        luck !== null && luck <= -leastBadLuck ? { kind: "unlucky", player, shots: luck } : [],
      ),
    ),
  ];
}
