import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { signUpMembers } from "@/bench/rig/sign-in";
import { wholeNumber } from "@/cli/options";
import { openEmbedded } from "@/db/embedded";
import { connectAlone } from "@/db/postgres";
import { refuseMatchWrites } from "@/db/testing/refuse-match-writes";
import { pick, seededRandom } from "@/engine/random";
import { bySeat } from "@/engine/rules/seat";
import { startApp, startPostgres } from "../rig/app";
import { runAndExit } from "../rig/clean-up";
import type { Arena } from "./arena";
import { audit } from "./audit";
import { keepHunting } from "./hunters";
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
    isOver: () => isOver,
  };

  const faults = Object.entries({
    async "killed processes"() {
      const app = pick(apps, random);
      await app.kill();
      await app.start();
    },
    async "cuts of half the sockets"() {
      for (const [index, link] of [...arena.links].entries()) if (index % 2 === 0) link.cut();
    },
    ...(postgres && {
      async "crashes of Postgres"() {
        await postgres.crash();
        await sleep(4000 * random());
        await postgres.start();
      },
    }),
  });

  /** In a full run it outlasts a shot's time and the whole reserve, so it comes only once. */
  async function fillDisk(): Promise<void> {
    const { db, close } = await connectAlone(settings.DATABASE_URL);
    const makeRoom = await refuseMatchWrites(db);
    await sleep(Math.min(100_000, Math.max(3000, 100 * options.matches)));
    const { status } = await fetch(`${first.origin}/api/health`);
    await makeRoom().finally(close);
    tally.set("full disk", 1);
    if (status !== 503) throw new Error(`With a full disk, the health check answered ${status}.`);
  }

  async function untilEnded(count: number): Promise<void> {
    for (let [seen, since] = [0, Date.now()]; seen < count; await sleep(50)) {
      if (arena.ledger.ended.size > seen) [seen, since] = [arena.ledger.ended.size, Date.now()];
      if (Date.now() - since > patienceMs) throw new Error(`Play is stuck after ${seen} matches.`);
    }
  }

  async function wreak(): Promise<void> {
    await untilEnded(1);
    if (postgres && options.faults > 0) await fillDisk();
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
  const cookies = await signUpMembers(first.origin, options.players + 2 * huntingPairs + entrantCount);
  const entrants = cookies.splice(0, entrantCount);
  const hunters = Array.from({ length: huntingPairs }, () => bySeat(() => cookies.pop() ?? ""));
  await Promise.all([
    wreak(),
    keepOrganising(arena, entrants, seededRandom(options.seed)),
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
    `Among them were ${arena.ledger.hunted.length} shots of anytime hunts, and ${arena.ledger.tournaments.length} tournaments.`,
  );
  if (losses.length > 0) throw new Error(losses.slice(0, 20).join("\n"));
  console.log("Every shot is stored once, every match replays to its result, and every rating to its value.");
});
