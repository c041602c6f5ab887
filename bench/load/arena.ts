import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { type Part, printTable } from "@/bench/report";
import { cleanUp } from "@/bench/rig/clean-up";
import { type Link, nextAddress, openLink } from "@/bench/rig/link";
import { scriptOf } from "@/bench/rig/scripts";
import { cpuMsOf } from "@/bench/rig/usage";
import { quantile } from "@/bench/statistics";
import type { Database } from "@/db/connection";
import { mostPlayers } from "@/engine/tournament/formats";
import { Meter } from "./meter";
import { openTab, type Site, startPlayers, startSite } from "./site";

const players = mostPlayers.arena;
const histories = [1500, 15_000];
const otherMatches = 100;
const readers = 20;
/** An arena that has 15,000 pairings after an hour has four results a second. */
const resultEveryMs = 250;
const warmUpResults = 20;
const settings = { name: "Benchmark", format: "arena", rules: "classic", ranked: true, clock: "relaxed" } as const;

/** Decided pairings, with the tallies that the site would have kept of them. Odd entrants have beaten even ones. */
async function addHistory(db: Database, id: string, count: number): Promise<void> {
  await db.execute(sql`insert into pairings (tournament_id, number, version, first, second, winner, match_ids, is_playing,
      first_wins, second_wins, due_at, decided_by)
    select ${id}, n, n, odd, odd + 1, odd, array['h' || lpad(n::text, 11, '0')], false, 1, 0, now() - interval '1 minute', 'play'
    from (select n, 2 * n % ${players}::integer + 1 as odd from generate_series(1, ${count}::integer) n) numbered`);
  await db.execute(sql`update entrants set last_pairing = last, first_shot_lead = 2 * won - played,
      wins = won, wins_in_row = won, losses = played - won, arena_points = 4 * won - 2 * least(won, 2)
    from (select player, max(number) as last, count(*) as played, count(*) filter (where winner = player) as won
      from pairings, unnest(array[first, second]) player group by player) tallies
    where number = player`);
  await db.execute(sql`update tournaments set version = version + ${count}::integer`);
  await db.execute(sql`vacuum analyze`);
}

type Arena = { site: Site; id: string; tabs: Link[]; nextResult(): Promise<void> };

/** Everyone is online and places at once. A match then waits for `nextResult`, which has the oldest resigned. */
async function startArena(history: number, meter: Meter): Promise<Arena> {
  const site = await startSite(1 + players + 2 * otherMatches);
  const organiser = await openLink(site.app.origin, site.cookies[0]);
  const { id } = await organiser.call("tournament", "create", settings);
  const battles: { link: Link; matchId: string }[] = [];
  async function place(link: Link, matchId: string): Promise<void> {
    const { phase } = await link.call("match", "place", { id: matchId, fleet: scriptOf(matchId).fleets[0] });
    if (phase === "battle") battles.push({ link, matchId });
  }

  const tabs: Link[] = [];
  for (const cookie of site.cookies.slice(1, 1 + players)) {
    const link = await openTab(site.app.origin, cookie, meter, (own, matchId) => place(own, matchId).catch(meter.fail));
    await link.call("tournament", "join", { id });
    tabs.push(link);
  }
  await addHistory(site.db, id, history);
  await organiser.call("tournament", "start", { id });
  while (battles.length < players / 2) await sleep(100);

  async function nextResult(): Promise<void> {
    const battle = battles.shift();
    if (!battle) throw new Error("The arena has stopped pairing.");
    await Promise.all([battle.link.call("match", "resign", { id: battle.matchId }), sleep(resultEveryMs)]);
  }
  return { site, id, tabs, nextResult };
}

/** Gives the size of the answer. It is not parsed, which would cost a real reader's own device. */
async function readArena({ site, id }: Arena, headers: Record<string, string>): Promise<number> {
  const input = new URLSearchParams({ input: JSON.stringify({ id }) });
  const response = await fetch(`${site.app.origin}/api/trpc/tournament.get?${input}`, { headers });
  if (!response.ok) throw new Error(`The arena could not be read: ${await response.text()}`);
  return (await response.arrayBuffer()).byteLength;
}

/** With all that follows from it: counting it, the players' next match, and the new standings, which one client reads. */
async function cpuMsOfResult(arena: Arena, results: number): Promise<number> {
  const { node, postgres } = arena.site.watched;
  const used = (): number => cpuMsOf(node) + (postgres === null ? 0 : cpuMsOf(postgres));
  const address = nextAddress();
  async function haveResults(count: number): Promise<void> {
    for (let done = 0; done < count; done += 1) await arena.nextResult().then(() => readArena(arena, address));
  }
  await haveResults(warmUpResults);
  const before = used();
  await haveResults(results);
  return (used() - before) / results;
}

/** Results keep coming, every player watches the standings, and each reader asks again as soon as it is answered. */
async function readWhileOthersPlay(arena: Arena, meter: Meter, results: number): Promise<string[]> {
  const { site, id, tabs } = arena;
  await startPlayers(site.app.origin, site.cookies.slice(1 + players), meter);
  for (const tab of tabs) tab.watchUnread("tournament", { id, changedOnly: true });
  let sizes: number[] = [];
  async function keepReading(address: Record<string, string>): Promise<void> {
    while (!meter.isOver) await readArena(arena, address).then((size) => sizes.push(size));
  }
  for (let count = 0; count < readers; count += 1) keepReading(nextAddress()).catch(meter.fail);
  for (let done = 0; done < warmUpResults; done += 1) await arena.nextResult();

  [meter.latencies, sizes] = [[], []];
  const start = performance.now();
  for (let done = 0; done < results; done += 1) await arena.nextResult();
  const perSecond = (1000 * sizes.length) / (performance.now() - start);
  return [
    `${perSecond.toFixed(0)}, of ${(quantile(sizes, 0.5) / 1000).toFixed(0)} KB`,
    [0.5, 0.99].map((share) => `${quantile(meter.latencies, share).toFixed(0)} ms`).join(", "),
  ];
}

export const arena: Part = async (scaled) => {
  const rows: string[][] = [];
  let firstMs: number | undefined;
  for (const history of histories) {
    const meter = new Meter(2000);
    const running = await startArena(history, meter);
    const resultMs = await cpuMsOfResult(running, scaled(160));
    firstMs ??= resultMs;
    rows.push([
      history.toLocaleString("en"),
      `${resultMs.toFixed(0)} ms`,
      `${(resultMs / firstMs).toFixed(2)}×`,
      ...(await readWhileOthersPlay(running, meter, scaled(160))),
    ]);
    meter.isOver = true;
    await cleanUp();
  }
  printTable(
    `An arena of ${players} with four results a second: alone, and then read by ${readers} clients beside ${otherMatches} other matches`,
    [
      "Earlier pairings",
      "CPU a result",
      "Against the first",
      "Reads a second",
      "Other shots, to opponent: median, p99",
    ],
    rows,
  );
};
