import { setTimeout as sleep } from "node:timers/promises";
import type { MatchMessage } from "@/server/site/api-types";
import { type Part, printTable } from "../report";
import { cleanUp } from "../rig/clean-up";
import { type Link, openLink } from "../rig/link";
import { countingProxy } from "./counting-proxy";
import { Meter, read } from "./meter";
import { joinLobby, openTab, playMatch, startSite } from "./site";

export const spectators: Part = async (scaled) => {
  const rows = [];
  for (const watchers of [0, scaled(1000)]) {
    const tally = { requests: 0 };
    const { app, cookies, watched } = await startSite(
      2,
      countingProxy(() => {
        tally.requests += 1;
      }),
    );
    const meter = new Meter(250);
    const seated: [Link, string][] = [];
    for (const cookie of cookies)
      await joinLobby(await openTab(app.origin, cookie, meter, (link, id) => seated.push([link, id])));
    while (seated.length < 2) await sleep(50);
    for (let count = 0; count < watchers; count += 1) {
      const link = await openLink(app.origin);
      await new Promise((resolve) =>
        link
          .watch<MatchMessage>("match", { id: seated[0]?.[1] }, (message) => Boolean(resolve(message)))
          .catch(meter.fail),
      );
    }

    for (const [link, id] of seated) playMatch(link, id, meter).catch(meter.fail);
    await sleep(2000);
    tally.requests = 0;
    const { nodeMs, p99 } = await read(meter, watched, 12);
    rows.push([watchers, (tally.requests / 12).toFixed(1), `${nodeMs.toFixed(0)} ms`, `${p99.toFixed(0)} ms`]);
    meter.isOver = true;
    await cleanUp();
  }
  printTable(
    "One match, four shots a second",
    ["Spectators", "Requests to Postgres a second, chores included", "Node CPU a shot", "To opponent, p99"],
    rows,
  );
};

export const rush: Part = async (scaled) => {
  const { app, cookies } = await startSite(scaled(2000));
  const meter = new Meter(0);
  let paired = 0;
  const links: Link[] = [];
  for (const cookie of cookies) {
    links.push(
      await openTab(app.origin, cookie, meter, () => {
        paired += 1;
      }),
    );
  }
  const start = performance.now();
  await Promise.all(links.map(joinLobby));
  while (paired < links.length && performance.now() - start < 60_000) await sleep(20);
  console.log(
    `\nOf ${links.length} players who joined the lobby at once, ${paired} had their match after ${((performance.now() - start) / 1000).toFixed(1)} s.`,
  );
  meter.isOver = true;
  await cleanUp();
};
