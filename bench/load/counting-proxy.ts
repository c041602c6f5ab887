import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { atExit } from "@/bench/rig/clean-up";

/** Stands before Postgres, and passes on each thing that the app says to it. */
export function countingProxy(onRequest: (bytes: Buffer) => void): (url: string) => Promise<string> {
  return async (url) => {
    const target = new URL(url);
    const port = Number(target.port);
    const proxy = createServer({ noDelay: true }, (app) => {
      const postgres = connect({ host: target.hostname, port, noDelay: true });
      for (const side of [app, postgres]) side.on("error", () => side.destroy());
      app.on("data", onRequest);
      app.pipe(postgres).pipe(app);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    atExit(() => proxy.close());
    target.port = String((proxy.address() as AddressInfo).port);
    return target.href;
  };
}
