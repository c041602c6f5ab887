import { seededRandom } from "@/engine/random";
import { type Part, printTable } from "../report";
import { cleanUp } from "../rig/clean-up";
import { nextAddress } from "../rig/link";
import { cookieFor } from "../rig/members";
import { bytesPerMatch } from "../rig/storage";
import { quantile } from "../statistics";
import { adminNumber, veteranMatches } from "./fill";
import { type FilledSite, matchId, startFilledSite, userId } from "./site";

type Draw = { player: number; match: number; score: number; time: number };

const dayMs = 24 * 60 * 60 * 1000;
const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
const habitsPath = (player: number): string =>
  `/api/trpc/player.habits?input=${encodeURIComponent(JSON.stringify({ username: `player${player}` }))}`;

const [warmUps, samples] = [10, 40];

/** Each is asked for as a different signed-in player every time, so that no row stays warm. Staff pages are the admin's. */
const pages: Record<string, (draw: Draw) => string> = {
  Lobby: () => "/",
  Leaderboard: () => "/leaderboard?ladder=classic",
  "Leaderboard, deep, as Find me opens it": ({ score, player }) =>
    `/leaderboard?ladder=classic&group=placed&cursor=${score}_${userId(player)}`,
  "Leaderboard, still placing": ({ score, player }) =>
    `/leaderboard?ladder=classic&group=placing&cursor=${score}_${userId(player)}`,
  "Leaderboard, wins this week": () => "/leaderboard?ladder=classic&by=week",
  "Leaderboard, wins this month": () => "/leaderboard?ladder=classic&by=month",
  "Leaderboard, an earlier day": ({ time }) => `/leaderboard?ladder=classic&by=today&date=${dateOf(time)}`,
  "Leaderboard, an earlier week": ({ time }) => `/leaderboard?ladder=classic&by=week&date=${dateOf(time)}`,
  "Leaderboard, records": () => "/leaderboard?ladder=classic&by=records",
  "Leaderboard, following": () => "/leaderboard?ladder=classic&following=yes",
  "Leaderboard, following, by month": () => "/leaderboard?ladder=classic&by=month&following=yes",
  "Leaderboard, search": ({ player }) => `/leaderboard?ladder=classic&search=player${player}`,
  Profile: ({ player }) => `/player/player${player}`,
  [`Profile with ${veteranMatches} matches`]: () => "/player/player0",
  Habits: ({ player }) => habitsPath(player),
  [`Habits with ${veteranMatches} matches`]: () => habitsPath(0),
  "The daily fleet": () => "/daily",
  "The next puzzle": () => "/puzzles",
  Replays: () => "/replays",
  "Replays, deep": ({ time, match }) => `/replays?cursor=${time}_${matchId(match)}`,
  "Replays, highest rated, deep": ({ score, match }) => `/replays?order=rating&cursor=${score}_${matchId(match)}`,
  "Replays, a filter that nothing fits": () => "/replays?rules=russian&against=computer&result=timeout",
  "Replays, one player's wins": ({ player }) => `/replays?player=player${player}&result=won`,
  "Replays, oldest first": () => "/replays?order=oldest",
  "Replays, one day": ({ time }) => `/replays?from=${dateOf(time)}&to=${dateOf(time)}`,
  "Replays, one day's highest rated": ({ time }) => `/replays?from=${dateOf(time)}&to=${dateOf(time)}&order=rating`,
  "Replays, against one opponent": ({ player }) => `/replays?player=player0&opponent=player${player}`,
  "Replays, bookmarked": () => "/replays?bookmarked=yes",
  "Replay, embedded": ({ match }) => `/replay/${matchId(match)}/embed`,
  Replay: ({ match }) => `/replay/${matchId(match)}`,
  "Staff: overview": () => "/admin",
  "Staff: reports": () => "/admin/reports",
  "Staff: players": () => "/admin/players",
  "Staff: players, search": ({ player }) => `/admin/players?search=yer${player}`,
  "Staff: one player": ({ player }) => `/admin/players/${userId(player)}`,
  "Staff: log, deep": ({ match }) => `/admin/log?cursor=${30 + Math.floor(match / 110)}`,
  "Staff: settings": () => "/admin/settings",
};

async function time(site: FilledSite, pathFor: (draw: Draw) => string, random: () => number): Promise<number> {
  const upTo = (most: number): number => 1 + Math.floor(random() * (most - 1));
  const path = pathFor({
    player: upTo(site.players),
    match: upTo(site.matches),
    score: 1300 + upTo(400),
    time: Date.now() - upTo(24 * dayMs),
  });
  const asker = path.startsWith("/admin") ? adminNumber : upTo(site.players);
  const headers = { cookie: await cookieFor(userId(asker)), ...nextAddress() };
  const start = performance.now();
  const response = await fetch(site.origin + path, { headers });
  await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return performance.now() - start;
}

export const times: Part = async (scaled) => {
  const sites = [await startFilledSite(scaled(10_000)), await startFilledSite(scaled(100_000))];
  const random = seededRandom(1);
  const rows = [];
  for (const [name, pathFor] of Object.entries(pages)) {
    const taken = sites.map((): number[] => []);
    // In turns, so that whatever else slows the machine slows both.
    for (let round = 0; round < warmUps + samples; round += 1) {
      for (const [index, site] of sites.entries()) taken[index]?.push(await time(site, pathFor, random));
    }
    const [small = [], large = []] = taken.map((all) => all.slice(warmUps));
    const spread = (values: number[]): string =>
      [0.5, 0.95].map((share) => `${quantile(values, share).toFixed(0)} ms`).join(", ");
    rows.push([name, spread(small), spread(large), (quantile(large, 0.5) / quantile(small, 0.5)).toFixed(2)]);
  }
  printTable(
    `A whole page, median and p95 of ${samples}`,
    ["Page", ...sites.map(({ matches }) => `${matches.toLocaleString("en")} matches`), "Ratio"],
    rows,
  );
  for (const { db, matches } of sites.slice(1))
    console.log(`\nAt ${matches} matches, each takes ${await bytesPerMatch(db)} bytes.`);
  await cleanUp();
};
