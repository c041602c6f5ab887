import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { signUpMembers } from "@/bench/rig/sign-in";
import type { Witnesses } from "@/bench/rig/witnesses";
import { wholeNumber } from "@/cli/options";
import { openEmbedded } from "@/db/embedded";
import { connectAlone } from "@/db/postgres";
import { pick, seededRandom } from "@/engine/random";
import { bySeat } from "@/engine/rules/seat";
import { startApp, startPostgres } from "../rig/app";
import { runAndExit } from "../rig/clean-up";
import type { Arena } from "./arena";
import { audit } from "./audit";
import { faultsOn, fillDisk } from "./faults";
import { keepHunting } from "./hunters";
import { keepLeagues } from "./league";
import { keepPlaying } from "./player";
import { entrantCount, keepOrganising } from "./tournament";

const options = new Command("npm run chaos --")
  .description("play matches on loopback while the servers are killed, and check that nothing was lost")
  .option("--matches <count>", "play at least this many", wholeNumber(1, 1e6), 1000)
  .option("--faults <count>", "spread over the matches", wholeNumber(0, 1e4), 50)
  .option("--players <count>", "playing at once", wholeNumber(2, 1000), 80)
  .option("--seed <number>", "for the faults and the players' choices", wholeNumber(0, 2 ** 31), 1)
  .option("--embedded", "one process on the embedded database, and not two on Postgres")
  .parse()
  .opts<{ matches: number; faults: number; players: number; seed: number; embedded?: boolean }>();

/** A run in which no match ends for this long is stuck. */
const patienceMs = 180_000;

await runAndExit(async () => {
  const postgres = options.embedded ? null : await startPostgres();
  const settings = {
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : "",
    FLOTILLA_BOT_PAUSE_MS: "0",
    FLOTILLA_RATE_LIMITS: "off",
  };
  const first = await startApp(settings);
  const apps = postgres ? [first, await startApp(settings)] : [first];
  const random = seededRandom(options.seed);
  const tally = new Map<string, number>();
  let isOver = false;
  const arena: Arena = {
    origins: apps.map(({ origin }) => origin),
    links: new Set(),
    ledger: { acknowledged: new Map(), hunted: [], ended: new Set(), tournaments: [] },
    isMidTournament: false,
    isLeisurely: false,
    isOver: () => isOver,
  };

  async function untilEnded(count: number): Promise<void> {
    for (let [seen, since] = [0, Date.now()]; seen < count; await sleep(50)) {
      if (arena.ledger.ended.size > seen) [seen, since] = [arena.ledger.ended.size, Date.now()];
      if (Date.now() - since > patienceMs) throw new Error(`Play is stuck after ${seen} matches.`);
    }
  }

  async function wreak(witnesses: Witnesses): Promise<void> {
    const longestMs = Math.min(100_000, Math.max(3000, 100 * options.matches));
    const untilAnotherEnds = (): Promise<void> => untilEnded(arena.ledger.ended.size + 1);
    const stage = { arena, apps, postgres, witnesses, random, longestMs, untilAnotherEnds };
    const faults = faultsOn(stage);
    await untilEnded(1);
    if (postgres && options.faults > 0) {
      await fillDisk(stage, postgres);
      tally.set("full disk", 1);
    }
    for (let done = 0; done < options.faults; done += 1) {
      await untilEnded(Math.max(arena.ledger.ended.size + 1, (options.matches * done) / options.faults));
      // Each kind comes once before chance takes over, so that a short run has them all.
      const [name, cause] = faults[done] ?? pick(faults, random);
      tally.set(name, (tally.get(name) ?? 0) + 1);
      await cause();
      if (process.stderr.isTTY) process.stderr.write(`\r${done + 1} faults, ${arena.ledger.ended.size} matches`);
    }
    await untilEnded(options.matches);
    isOver = true;
  }

  const huntingPairs = Math.ceil(options.players / 16);
  const cookies = await signUpMembers(first.origin, options.players + 2 * huntingPairs + 2 * entrantCount + 2);
  const [entrants, leaguers] = [cookies.splice(0, entrantCount), cookies.splice(0, entrantCount)];
  const witnesses = { origins: arena.origins, cookies: bySeat(() => cookies.pop() ?? "") };
  const hunters = Array.from({ length: huntingPairs }, () => bySeat(() => cookies.pop() ?? ""));
  await Promise.all([
    wreak(witnesses),
    keepOrganising(arena, entrants, seededRandom(options.seed)),
    keepLeagues(arena, leaguers, seededRandom(-options.seed)),
    ...hunters.map((pair, number) => keepHunting(arena, pair, seededRandom(options.seed + number))),
    ...cookies.map((cookie, number) => keepPlaying(arena, cookie, seededRandom(options.seed + number + 1))),
  ]);
  for (const app of apps) await app.kill();

  const { db, close } = postgres ? await connectAlone(settings.DATABASE_URL) : await openEmbedded(first.data);
  const losses = await audit(db, arena.ledger).finally(close);
  const shots = [...arena.ledger.acknowledged.values()].reduce(
    (sum, { size }) => sum + size,
    arena.ledger.hunted.length,
  );
  const caused = [...tally].map(([name, count]) => `${count} ${name}`).join(", ");
  console.log(`\n${arena.ledger.ended.size} matches and ${shots} acknowledged shots, through ${caused}.`);
  console.log(
    `Among them were ${arena.ledger.hunted.length} shots of anytime hunts, and ${arena.ledger.tournaments.length} tournaments and leagues.`,
  );
  if (losses.length > 0) throw new Error(losses.slice(0, 20).join("\n"));
  console.log("Every shot is stored once, every match replays to its result, and every rating to its value.");
});
