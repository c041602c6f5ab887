import { expect, test } from "vitest";
import { chooseMove } from "@/engine/computer/choose-move";
import { shooters } from "@/engine/computer/shoot";
import { parseRecord } from "@/engine/record/parse-game";
import { randomFleet } from "@/engine/rules/random-fleet";
import { shotsBy } from "@/engine/rules/shot";
import { forAnyRules } from "@/engine/testing/fixtures";
import { battleOf, clearTable, emptyTable, recordOf, scoreOf, startGame, withFleet, withMove } from "./table";
import { makeTableText, parseTableText } from "./table-text";

test("a game is kept whole after every move, is scored once, and passes the first shot on", () => {
  forAnyRules({ largest: 5, mostShips: 4 }, 12, (rules, random) => {
    const first = Math.floor(2 * random());
    let table = startGame({ ...emptyTable, rules: rules.name, names: ["Ann & [me]", "Bo"], first });
    for (const place of [0, 1]) table = withFleet(table, place, randomFleet(rules, random));
    expect(battleOf(table).turn).toBe(first);
    while (battleOf(table).winner === null) {
      const { turn, due, shots } = battleOf(table);
      const cells = chooseMove(shooters.bosun, { rules, shots: shotsBy(turn, shots) }, due, random);
      expect(withMove(table, 1 - turn, cells)).toBe(table);
      table = withMove(table, turn, cells);
      expect(parseTableText(makeTableText(table))).toEqual(table);
    }
    const { winner } = battleOf(table);
    const game = parseRecord(recordOf(table, battleOf(table), table.names)).value;
    expect(game.names[game.winner]).toBe(["Ann & (me)", "Bo"][winner]);
    const next = clearTable(startGame(table));
    expect([scoreOf(next)[winner], scoreOf(next)[1 - winner], next.first]).toEqual([1, 0, 1 - first]);
  });
});

test.each([null, "", "%", "rules=9:9&fleet=x&score=-4&level=x"])("what is kept as %j gives an empty table", (text) => {
  expect(parseTableText(text)).toEqual(emptyTable);
});

test("a game whose shots stop making sense is kept up to there", () => {
  const fleet = "cruiser A1-C1,destroyer A3-B3,destroyer A5-B5";
  const kept = parseTableText(`rules=quick&fleet=${fleet}&fleet=${fleet}&cells=A1,B2,H9,C1`);
  expect(kept.game.cells).toEqual(["A1", "B2"]);
});
