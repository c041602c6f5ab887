import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/engine/random";
import { arenaWave } from "./arena";
import { firstShotsIn } from "./first-shots";
import { historiesOf, opponentIn, roundCount } from "./formats";
import { knockoutRound } from "./knockout";
import { tableRound } from "./round-robin";
import { arenaStandings, standingsAfter, withDisqualified } from "./standings";
import { swissRound } from "./swiss";
import { arenaScores, emptyTally, withResult } from "./tally";

const fieldOf = (size) => Array.from({ length: size }, (_, index) => index + 1);
const byChance = (random) => (players) => players[players[1] === null || random() < 0.5 ? 0 : 1];
const won = (winner, loser, round = null) => ({ round, players: [winner, loser], done: true, winner });
const meetingsIn = (pairings) => pairings.map(({ players }) => players.toSorted().join());

/** Plays a whole event. `pair` gives a round's pairs from the pairings before it. */
function playOut(rounds, pair, choose) {
  const pairings = [];
  for (let round = 1; round <= rounds; round += 1) {
    pairings.push(
      ...pair(round, [...pairings]).map((players) => ({ round, players, done: true, winner: choose(players) })),
    );
  }
  return pairings;
}

function forAllFields(max, numRuns, property) {
  fc.assert(
    fc.property(fc.integer({ min: 2, max }), fc.integer(), (size, seed) => property(fieldOf(size), seededRandom(seed))),
    { seed: 1, numRuns },
  );
}

test.each(fieldOf(19).map((size) => size + 1))(
  "in a round-robin of %i all meet once, and share first shots evenly",
  (size) => {
    const players = fieldOf(size);
    const pairings = playOut(
      roundCount("roundRobin", size, 0),
      (round) => tableRound(players, round),
      ([first]) => first,
    );
    expect(new Set(meetingsIn(pairings)).size).toBe(pairings.length);
    for (const player of players) {
      const history = historiesOf(pairings)(player);
      expect(history.map(({ round }) => round)).toEqual(fieldOf(roundCount("roundRobin", size, 0)));
      expect(Math.abs(firstShotsIn(player, history).lead)).toBeLessThanOrEqual(1);
    }
  },
);

test("a knockout gives its byes to the top seeds, keeps the top two apart, and ranks by the round reached", () => {
  forAllFields(70, 60, (players, random) => {
    const rounds = roundCount("knockout", players.length, 0);
    const choose = (pair) => pair.toSorted().find((player) => player === 1 || player === 2) ?? byChance(random)(pair);
    const pairings = playOut(rounds, (round, before) => knockoutRound(players, before, round), choose);
    const byes = pairings.filter(({ players: [, second] }) => second === null).map(({ winner }) => winner);
    expect(new Set(byes)).toEqual(new Set(fieldOf(2 ** rounds - players.length)));
    expect(pairings.at(-1).players.toSorted()).toEqual([1, 2]);
    const standings = standingsAfter("knockout", players, pairings);
    expect(standings.map(({ rank }) => rank)).toEqual(
      players.map((place) => (place === 1 ? 1 : 2 ** Math.ceil(Math.log2(place) - 1) + 1)),
    );
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(players.length - 1);
  });
});

test("a Swiss whose field stays the same has no repeat and no second bye, however many its rounds", () => {
  forAllFields(16, 150, (players, random) => {
    const rounds = roundCount("swiss", players.length, 1 + Math.floor(random() * 15));
    const pairings = playOut(
      rounds,
      (round, before) => swissRound({ active: players, pairings: before, roundsLeft: rounds - round + 1 }),
      byChance(random),
    );
    expect(new Set(meetingsIn(pairings)).size).toBe(rounds * Math.ceil(players.length / 2));
    for (const player of players)
      expect(Math.abs(firstShotsIn(player, historiesOf(pairings)(player)).lead)).toBeLessThanOrEqual(3);
  });
});

test("in a Swiss of five, the unbeaten meet, and a leader gets no bye", () => {
  const [a, b, c, d, e] = fieldOf(5);
  const strongestFirst = [b, c, a, d, e];
  const pairings = playOut(
    3,
    (round, before) => swissRound({ active: [a, b, c, d, e], pairings: before, roundsLeft: 4 - round }),
    (pair) => strongestFirst.find((player) => pair.includes(player)),
  );
  expect(meetingsIn(pairings)).toContain([b, c].join());
  expect(meetingsIn(pairings)).not.toContain([b, null].join());
  expect(standingsAfter("swiss", fieldOf(5), pairings).filter(({ points }) => points === 3)).toMatchObject([
    { player: b },
  ]);
});

test("in a Swiss of seven with five rounds, the first round's winners meet in the second", () => {
  const players = fieldOf(7);
  const pairings = playOut(
    2,
    (round, before) => swissRound({ active: players, pairings: before, roundsLeft: 6 - round }),
    byChance(seededRandom(1)),
  );
  const winners = pairings.slice(0, 4).map(({ winner }) => winner);
  for (const { players: pair } of pairings.slice(4)) expect(winners.includes(pair[0])).toBe(winners.includes(pair[1]));
});

test.each([4, 5, 6, 7, 8, 10, 13, 14, 16, 22, 29])(
  "a Swiss of %i that has followed a round-robin table up to any round finishes with no repeat",
  (size) => {
    const players = fieldOf(size);
    const rounds = roundCount("swiss", size, 15);
    for (const tableRounds of fieldOf(rounds - 1)) {
      const pair = (round, before) =>
        round <= tableRounds
          ? tableRound(players, round)
          : swissRound({ active: players, pairings: before, roundsLeft: rounds - round + 1 });
      const pairings = playOut(rounds, pair, byChance(seededRandom(tableRounds)));
      expect(new Set(meetingsIn(pairings)).size).toBe(rounds * Math.ceil(size / 2));
    }
  },
);

function everyWayToPair([first, ...rest]) {
  if (first === undefined) return [[]];
  return rest.flatMap((other) =>
    everyWayToPair(rest.filter((one) => one !== other)).map((pairs) => [[first, other], ...pairs]),
  );
}

const meetingsOf = (pairs) => pairs.map((pair) => pair.toSorted().join());
const sharesNoneWith = (meetings) => (others) => !others.some((meeting) => meetings.includes(meeting));

/** Whether that many of these rounds have no meeting in common. */
function canFill(rounds, count) {
  return (
    count === 0 ||
    rounds.some((round, index) => canFill(rounds.slice(index + 1).filter(sharesNoneWith(round)), count - 1))
  );
}

test("as players come and go, each Swiss round is the best that brute force finds among those that strand nobody", () => {
  forAllFields(8, 60, (players, random) => {
    const pair = (round, pairings) => {
      const active = players.filter((player) => player <= 2 || random() < 0.8);
      const historyOf = historiesOf(pairings);
      const points = (player) => historyOf(player).filter(({ winner }) => winner === player).length;
      /** Repeats first, then the bye's points, then the squared gaps. */
      const costOf = (pairs) =>
        pairs.reduce((sum, [one, other]) => {
          const repeats = historyOf(one).filter((pairing) => opponentIn(pairing, one) === other).length;
          return sum + 1e6 * repeats + (other === null ? 1e3 * points(one) : (points(one) - points(other)) ** 2);
        }, 0);
      const roundsLeft = 6 - round + 1;
      const pairs = swissRound({ active, pairings, roundsLeft });
      expect(pairs.flat().filter(Boolean).toSorted()).toEqual(active);

      const ways = everyWayToPair(active.length % 2 ? [...active, null] : active);
      const freshWays = ways.filter((way) => costOf(way) < 1e6).map(meetingsOf);
      const leaves = (way, rounds) => canFill(freshWays.filter(sharesNoneWith(meetingsOf(way))), rounds);
      const rounds = fieldOf(roundsLeft).findLast((count) => canFill(freshWays, count));
      const safe = (way) => !rounds || leaves(way, rounds - 1);
      expect(safe(pairs)).toBe(true);
      expect(ways.filter((way) => costOf(way) < costOf(pairs) && safe(way))).toEqual([]);
      return pairs;
    };
    playOut(6, pair, byChance(random));
  });
});

test("tie-breaks count a bye as an opponent with one's own points, and equals share a rank", () => {
  const pairings = [won(1, 2, 1), won(3, null, 1), won(1, 3, 2), won(2, null, 2)];
  expect(standingsAfter("swiss", [3, 2, 1], pairings)).toEqual([
    { player: 1, rank: 1, points: 2, tieBreaks: [2, 2] },
    { player: 3, rank: 2, points: 1, tieBreaks: [3, 1] },
    { player: 2, rank: 2, points: 1, tieBreaks: [3, 1] },
  ]);
});

test("whoever is disqualified ranks below all others, and equals still share a rank", () => {
  const places = standingsAfter("roundRobin", fieldOf(4), [won(1, 2, 1)]);
  expect(withDisqualified(places, (player) => player === 1).map(({ player, rank }) => [player, rank])).toEqual([
    [2, 1],
    [3, 1],
    [4, 1],
    [1, 4],
  ]);
});

function tallyIn(pairings, player) {
  const wins = historiesOf(pairings)(player).map(({ winner }) => winner === player);
  return { player, ...wins.reduce(withResult, emptyTally) };
}

function inArena(pairings, player) {
  const last = pairings.findLastIndex(({ players }) => players.includes(player));
  return {
    player,
    points: tallyIn(pairings, player).arenaPoints,
    firstShotLead: firstShotsIn(player, historiesOf(pairings)(player)).lead,
    last: last < 0 ? null : { number: last + 1, players: pairings[last].players },
  };
}

test("an arena's win is 2, or 4 after two in a row, and fewer losses break a tie", () => {
  const pairings = [won(1, 2), won(1, 2), won(1, 2), won(1, 2), won(2, 1), won(1, 2), won(3, 4)];
  expect(arenaScores([true, true, true, true, false, true])).toEqual([2, 2, 4, 4, 0, 2]);
  expect(
    arenaStandings([1, 2, 3].map((player) => tallyIn(pairings, player))).map(({ player, points }) => [player, points]),
  ).toEqual([
    [1, 14],
    [3, 2],
    [2, 2],
  ]);
});

test("an arena pairs all that it can, never last opponents while another is active, and leaves nobody out twice running", () => {
  forAllFields(13, 60, (players, random) => {
    let leftOut = [];
    const pair = (_, pairings) => {
      const pairs = arenaWave({
        free: players.map((player) => inArena(pairings, player)),
        activeCount: players.length,
      });
      const lastWave = meetingsIn(pairings.slice(-pairs.length));
      if (players.length > 2) for (const one of pairs) expect(lastWave).not.toContain(one.toSorted().join());
      expect(pairs).toHaveLength(Math.floor(players.length / 2));
      expect(pairs.flat()).toEqual(expect.arrayContaining(leftOut));
      leftOut = players.filter((player) => !pairs.flat().includes(player));
      return pairs;
    };
    playOut(8, pair, byChance(random));
  });
  expect(arenaWave({ free: [1, 2].map((player) => inArena([won(1, 2)], player)), activeCount: 4 })).toEqual([]);
});
