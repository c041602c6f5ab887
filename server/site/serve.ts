import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { features } from "@/server/features";
import { openControl } from "@/server/features/hosting/control";
import { commandHandler } from "@/server/features/hosting/run-command";
import { startBackgroundWork } from "@/server/runtime/background";
import type { Settings } from "@/server/runtime/config";
import { type Folders, openRuntime } from "@/server/runtime/runtime";
import { securityHeaders } from "./headers";
import { isHealthy } from "./health";
import { isReadable, listen, pathOf, urlOf } from "./listen";
import { serveMetrics } from "./metrics";
import { startPages } from "./pages";
import { proceduresOverHttp, proceduresPath } from "./procedures";
import { proceduresOverSockets, refuseUpgrade } from "./sockets";

export type ServeOptions = {
  host: string;
  port: number;
  /** The address to give to others on the local network. */
  lanHost: string | null;
  folders: Folders;
  settings: Settings;
  dev: boolean;
  isDemo: boolean;
};
export type Site = { port: number; lanUrl: URL | null; stop(): Promise<void> };

/** How long requests under way may take to finish when the site stops. */
const drainMs = 2000;

function answerStarting(_request: IncomingMessage, response: ServerResponse): void {
  response
    .writeHead(503, { "content-type": "text/plain; charset=utf-8", refresh: "1", "retry-after": "1" })
    .end("Flotilla is starting…\n");
}

/** One small server in front of Next. It answers procedures itself, which costs a fraction of a Next route. */
export async function serve({
  host,
  port: wantedPort,
  lanHost,
  folders,
  settings,
  dev,
  isDemo,
}: ServeOptions): Promise<Site> {
  // The port comes first, so that a taken one is reported before the slow steps.
  const server = (await listen(host, wantedPort)).on("request", answerStarting);
  const { port } = server.address() as AddressInfo;
  const lanUrl = lanHost === null ? null : urlOf(lanHost, port);
  const runtime = await openRuntime(settings, folders, { lanUrl, isDemo }, features);
  for (const feature of features) await feature.start?.(runtime);
  const pages = await startPages(runtime, { folder: folders.package, dev, host, port });
  const addHeaders = securityHeaders(runtime.config, dev);
  const procedures = proceduresOverHttp(runtime);
  const sockets = proceduresOverSockets(runtime);
  const metrics = await serveMetrics(runtime, sockets.count);
  const closeControl = settings.databaseUrl ? null : await openControl(folders.data, commandHandler(runtime));
  const stopBackgroundWork = startBackgroundWork(runtime, features);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    addHeaders(request, response);
    if (!isReadable(request)) return void response.writeHead(400).end("This address cannot be read. Check the link.\n");
    if (path.startsWith(`${proceduresPath}/`)) return procedures(request, response);
    // By this, an open tab and the offline copy learn of an upgrade.
    response.setHeader("x-flotilla-build", pages.build);
    if (path !== "/api/health") return pages.handle(request, response);
    const ok = await isHealthy(runtime);
    response.writeHead(ok ? 200 : 503, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify({ ok }));
  }

  server.off("request", answerStarting).on("request", (request, response) => {
    route(request, response).catch((err: unknown) => {
      runtime.log.error({ err, path: pathOf(request) }, "A request failed");
      response.destroy();
    });
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (!isReadable(request)) refuseUpgrade(socket, "400 Bad Request");
    else if (pathOf(request) === proceduresPath) sockets.upgrade(request, socket, head);
    else if (dev) pages.upgrade(request, socket, head);
    else refuseUpgrade(socket, "404 Not Found");
  });

  runtime.log.info({ host, port, database: settings.databaseUrl ? "postgres" : "embedded" }, "Serving");
  return {
    port,
    lanUrl,
    async stop() {
      const drained = new Promise((resolve) => {
        server.close(resolve);
        setTimeout(resolve, drainMs);
      });
      sockets.close();
      metrics?.close();
      await Promise.all([drained, stopBackgroundWork(), closeControl?.()]);
      await runtime.close();
      runtime.log.info("Stopped");
    },
  };
}
