import type { Server } from "node:http";
import { SetupError } from "@/db/connection";
import { isLiveRow, matches } from "@/db/schema/matches";
import { canStoreMoves } from "@/server/core/matches/downtime";
import { countOnline } from "@/server/core/users/presence";
import { countSearching } from "@/server/features/lobby/search";
import type { Runtime } from "@/server/runtime/runtime";
import { listen } from "./listen";

/** On a port of their own, so that a proxy in front of the site never passes them on. */
export async function serveMetrics(runtime: Runtime, countSockets: () => number): Promise<Server | null> {
  const { db, metrics, config } = runtime;
  if (!metrics || !config.metrics) return null;
  // The rest of a scrape matters most just when the database is down.
  const unknown = (): number => Number.NaN;
  metrics.gauge("database_up", "Whether the database stores moves", async () => Number(await canStoreMoves(runtime)));
  metrics.gauge("sockets", "WebSockets open on this process", countSockets);
  metrics.gauge("players_online", "On the whole site", () => countOnline(runtime).catch(unknown));
  metrics.gauge("players_searching", "On the whole site", () => countSearching(runtime).catch(unknown));
  metrics.gauge("matches_live", "On the whole site", () => db.$count(matches, isLiveRow).catch(unknown));

  const { host, port } = config.metrics;
  const server = await listen(host, port).catch(() => {
    throw new SetupError(
      `Cannot serve the metrics on ${host}:${port}. Change FLOTILLA_METRICS_PORT or FLOTILLA_METRICS_HOST.`,
    );
  });
  return server.on("request", async (request, response) => {
    if (request.url !== "/metrics") return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": metrics.registry.contentType }).end(await metrics.registry.metrics());
  });
}
