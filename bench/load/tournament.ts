import { setTimeout as sleep } from "node:timers/promises";
import type { Part } from "@/bench/report";
import { printTable } from "@/bench/report";
import { cleanUp } from "@/bench/rig/clean-up";
import type { Link } from "@/bench/rig/link";
import { openLink } from "@/bench/rig/link";
import { scriptOf } from "@/bench/rig/scripts";
import { quantile } from "@/bench/statistics";
import type { MatchMessage } from "@/server/core/matches/watch-match";
import type { Tournament } from "@/server/features/tournaments/view-tournament";
import { countingProxy } from "./counting-proxy";
import { Meter } from "./meter";
import { openTab, startPlayers, startSite } from "./site";

const players = 256;
const otherMatches = 100;
const swiss = { name: "Benchmark", format: "swiss", rules: "classic", ranked: true, breakSeconds: 3 } as const;

/** Both place as a person would, in their own time, and the second seat then resigns. */
async function playBriefly(link: Link, id: string): Promise<void> {
  await sleep(2000 + 6000 * Math.random());
  const { you } = await link.call("match", "place", { id, fleet: scriptOf(id).fleets[0] });
  await link.watch<MatchMessage>(
    "match",
    { id },
    (message) => message.type === "view" && message.view.phase !== "placing",
  );
  if (you === 1) await sleep(8000 * Math.random()).then(() => link.call("match", "resign", { id }));
}

async function timeRounds(rounds: number): Promise<void> {
  const site = await startSite(1 + players + 2 * otherMatches);
  const { origin } = site.app;
  const [organiserCookie, ...cookies] = site.cookies;
  const meter = new Meter(2000);
  await startPlayers(origin, cookies.slice(players), meter);
  const organiser = await openLink(origin, organiserCookie);
  const { id } = await organiser.call("tournament", "create", { ...swiss, rounds });

  /** When each player heard of each match, in order. */
  const heardAt: number[] = [];
  for (const cookie of cookies.slice(0, players)) {
    const link = await openTab(origin, cookie, meter, (own, matchId) => {
      heardAt.push(Date.now());
      playBriefly(own, matchId).catch(meter.fail);
    });
    await link.call("tournament", "join", { id });
    link.watchUnread("tournament", { id, changedOnly: true });
  }

  await sleep(5000);
  meter.latencies = [];
  const dueAt = [Date.now()];
  await organiser.call("tournament", "start", { id });
  await organiser.watch<Tournament>("tournament", { id, changedOnly: true }, ({ state, round, nextRoundAt }) => {
    if (nextRoundAt) dueAt[round] ??= Date.parse(nextRoundAt);
    return state === "finished";
  });
  meter.isOver = true;

  const rows = dueAt.map((due, round) => [
    round + 1,
    `${(((heardAt[(round + 1) * players - 1] ?? Number.NaN) - due) / 1000).toFixed(2)} s`,
  ]);
  printTable(
    `A Swiss of ${players}, all of whom watch its standings`,
    ["Round", "From when it is due until the last player has their match"],
    rows,
  );
  console.log(
    `\nMeanwhile, in ${otherMatches} other matches, a shot reached the opponent in ${quantile(meter.latencies, 0.99).toFixed(0)} ms at p99.`,
  );
  await cleanUp();
}

async function countReads(): Promise<void> {
  let reads = 0;
  // Only the reading of a whole tournament asks for this isolation level.
  const proxy = countingProxy((bytes) => {
    reads += Number(bytes.includes("repeatable read"));
  });
  const { app, cookies } = await startSite(1, proxy);
  const organiser = await openLink(app.origin, cookies[0]);
  const { id } = await organiser.call("tournament", "create", swiss);
  const reached: Promise<void>[] = [];
  for (let count = 0; count < players; count += 1) {
    const link = await openLink(app.origin);
    await new Promise<void>((opened) => {
      const hasEntrant = ({ standings }: Tournament): boolean => {
        opened();
        return standings.length > 0;
      };
      reached.push(link.watch("tournament", { id }, hasEntrant));
    });
  }
  reads = 0;
  await Promise.all([organiser.call("tournament", "join", { id }), ...reached]);
  console.log(`Reads of the database for a change of standings to reach ${players} watchers: ${reads}.`);
  await cleanUp();
}

export const tournament: Part = async (scaled) => {
  await timeRounds(Math.max(2, scaled(5)));
  await countReads();
};
