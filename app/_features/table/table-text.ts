// A table as the text that is kept on the device.

import { levelNames } from "@/engine/computer/levels";
import { splitCells } from "@/engine/rules/cell";
import { makeFleetText, parseFleetText } from "@/engine/rules/fleet";
import { unfiredCells } from "@/engine/rules/open-cells";
import { parseRules } from "@/engine/rules/parse-rules";
import type { BySeat } from "@/engine/rules/seat";
import { bySeat, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { Table } from "./table";
import { battleOf, emptyTable, longestName, startGame, withFleet, withMove } from "./table";

export function makeTableText({ rules, names, level, isHelped, score, first, game }: Table): string {
  const saved = new URLSearchParams({ rules, level: level ?? "", first: String(first) });
  for (const place of seats) {
    saved.append("name", names[place]);
    saved.append("helped", String(isHelped[place]));
    saved.append("score", String(score[place]));
    if (game) saved.append("fleet", makeFleetText(game.fleets[place] ?? []));
  }
  if (game) saved.set("cells", game.cells.join());
  return String(saved);
}

/** Whatever is missing or unreadable gets its default, and a game is kept as far as it is legal. */
export function parseTableText(text: string | null): Table {
  const saved = new URLSearchParams(text ?? "");
  const pair = (key: string): BySeat<string> => bySeat((place) => saved.getAll(key)[place] ?? "");
  const rules = parseRules(saved.get("rules") ?? "");
  let table: Table = {
    rules: rules.ok ? rules.value.name : emptyTable.rules,
    names: bySeat((place) => pair("name")[place].slice(0, longestName)),
    level: levelNames.find((name) => name === saved.get("level")) ?? null,
    isHelped: bySeat((place) => pair("helped")[place] === "true"),
    score: bySeat((place) => Math.max(0, Number.parseInt(pair("score")[place], 10) || 0)),
    first: saved.get("first") === "1" ? 1 : 0,
    game: null,
  };
  if (!rules.ok || !saved.has("fleet")) return table;

  table = startGame(table);
  for (const place of seats) {
    const fleet = parseFleetText(rules.value, pair("fleet")[place]);
    if (fleet.ok) table = withFleet(table, place, fleet.value);
  }
  const cells = splitCells(saved.get("cells") ?? "");
  for (let battle = battleOf(table); battle; battle = battleOf(table)) {
    const fired = battle.shots.length;
    // The salvo that won may have been cut short. Whatever fills it up is dropped again.
    const spare = unfiredCells({ rules: rules.value, shots: shotsBy(battle.turn, battle.shots) });
    const aimed = cells.slice(fired, fired + battle.due);
    const next = withMove(table, battle.turn, [...new Set([...aimed, ...spare])].slice(0, battle.due));
    if (next === table || (next.game?.cells.length ?? 0) > cells.length) break;
    table = next;
  }
  return table;
}
