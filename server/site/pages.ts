import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import next from "next";
import { authConfig } from "../accounts/auth-config";
import { openBridge } from "../api/bridge";
import { appRouter, requestContext } from "../api/root";
import { previewImage } from "../replays/previews";
import type { Runtime } from "../runtime/runtime";

export type Pages = {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Hot reloading, in development. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
};

export type PagesOptions = { folder: string; dev: boolean; host: string; port: number };

export async function startPages(runtime: Runtime, { folder, dev, host, port }: PagesOptions): Promise<Pages> {
  openBridge({
    callerFor: (cookie) => appRouter.createCaller(requestContext(runtime, cookie)),
    authConfig: authConfig(runtime),
    publicUrl: runtime.config.publicUrl,
    isDemo: runtime.config.isDemo,
    drawPreview: (preview) => previewImage(runtime, preview),
  });
  // Next takes over the upgrades of whichever server it is given, so it gets one that never listens.
  const decoy = createServer();
  const app = next({ dir: folder, dev, hostname: host, port, httpServer: decoy, quiet: !dev });
  await app.prepare();
  const handle = app.getRequestHandler();
  return {
    handle: (request, response) => handle(request, response),
    upgrade: (request, socket, head) => decoy.emit("upgrade", request, socket, head),
  };
}
