import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { SetupError } from "@/db/connection";

export async function listen(host: string, port: number): Promise<Server> {
  const server = createServer();
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") {
      throw new SetupError(`Port ${port} is taken by another program. Stop it, or choose another port with --port.`);
    }
    if (error.code === "EACCES") {
      throw new SetupError(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    }
    throw new SetupError(`Cannot listen on ${host} (${error.code}). Give --host an address of this machine.`);
  });
  return server;
}

export function urlOf(host: string, port: number): URL {
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}
