import { setTimeout as sleep } from "node:timers/promises";
import { t } from "@/cli/english";
import { isRanked } from "@/engine/ladder";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import { signed } from "@/words/numbers";
import { faultText, mostFaultsInARow, startProgram } from "../bots/program";
import { exitOnSignals } from "../signals";
import { newBell } from "./bell";
import { connect } from "./connect";
import { ladder } from "./ladder";
import { playMatch } from "./play-match";
import { tournament } from "./tournament";

export type BotFlags = { site: URL; tournament?: string };

const tokenCure = "Make a bot in the site's settings, or replace its token there, and put the token in FLOTILLA_TOKEN.";

function stopForToken(): never {
  console.error(`The site refuses this token: it is mistyped or replaced, or the bot is banned. ${tokenCure}`);
  process.exit(1);
}

export async function runBot(words: readonly string[], flags: BotFlags): Promise<void> {
  const token = process.env.FLOTILLA_TOKEN?.trim() ?? "";
  if (!/^[\w-]+$/.test(token)) throw new Error(`FLOTILLA_TOKEN holds no token. ${tokenCure}`);
  const site = connect(flags.site, token, stopForToken);
  // A search that is left behind could still be paired, and keep its opponent waiting.
  exitOnSignals(() => Promise.race([site.lobby.leave.mutate().catch(() => {}), sleep(500)]));
  const program = await startProgram(words);
  const { id, username } = (await site.account.me.query()) ?? stopForToken();
  console.log(`${username} is online at ${flags.site.origin}. Ctrl-C stops it.`);

  const bell = newBell();
  site.lobby.watch.subscribe(undefined, { onData: bell.ring });
  const venue = flags.tournament
    ? await tournament(site, bell, flags.tournament, id)
    : ladder(site, bell, username ?? "");
  let faultsInARow = 0;
  for (;;) {
    const status = await site.lobby.status.query();
    if (status.state !== "playing") {
      if (!(await venue.lookForMatch(status))) process.exit(0);
      await bell.wait(5000);
      continue;
    }
    const { view, fault } = await playMatch(site, program, status.matchId);
    if (fault) console.error(faultText(words.join(" "), fault));
    console.log(resultLine(view, flags.site));
    // Or anyone could stop a bot, by inviting it to rules that it was not written for.
    if (isRanked(view.rules)) faultsInARow = fault ? faultsInARow + 1 : 0;
    if (faultsInARow === mostFaultsInARow) {
      throw new Error(
        `It had faults in ${faultsInARow} matches in a row. Try it with flotilla duel, and start it again.`,
      );
    }
  }
}

function resultLine({ id, you, players, outcome }: MatchView, site: URL): string {
  const [own, opponent] = [players[you ?? 0], players[opponentOf(you ?? 0)]];
  if (!outcome) return `The match against ${opponent.name} was called off.`;
  const { before = 0, after } = own.rating ?? {};
  const rating = after ? `, now ${after} (${signed(t, after - before)})` : "";
  const result = outcome.winner === you ? "Beat" : "Lost to";
  return `${result} ${opponent.name} by ${outcome.by}${rating}: ${new URL(`/replay/${id}`, site)}`;
}
