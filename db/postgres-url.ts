import { SetupError } from "./connection";

/** A `DATABASE_URL`, made ready for the driver. */
export type PostgresUrl = {
  /** Without the parameters that are meant for other clients. */
  url: string;
  /** The hosts and the database, for messages. It never holds the password. */
  place: string;
  connectSeconds: number | null;
};

/** `URL` cannot read what Postgres allows: several hosts, or a user and no host. */
const urlParts = /^(?<start>postgres(?:ql)?:\/\/(?:[^/?]*@)?)(?<hosts>[^/?]*)(?<path>[^?]*)\??(?<query>.*)$/is;
const hostAndPort = /^(\[[^\]]*\]|[^:]*)(:\d*)?$/;

/** Providers add these for Prisma or libpq. The driver would send them on as settings, which Postgres refuses. */
const forOtherClients =
  /^(pgbouncer|schema|connection_limit|pool_timeout|socket_timeout|statement_cache_size|uselibpqcompat|supa|gssencmode|sslsni|sslcompression|keepalives\w*|fallback_application_name)$/;
const tlsParameters = ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey"];

function fault(problem: string): SetupError {
  return new SetupError(`The setting DATABASE_URL ${problem}.`);
}

export function readPostgresUrl(
  text: string,
  // biome-ignore lint/style/noProcessEnv: the driver reads Postgres's own variables, and a default must not override them
  variables: Record<string, string | undefined> = process.env,
): PostgresUrl {
  const { start, hosts = "", path = "", query } = urlParts.exec(text.trim())?.groups ?? {};
  if (!start) throw fault("must look like postgres://user:password@host:5432/database");
  const parameters = new URLSearchParams(query);
  if ([path, ...parameters.keys()].some((part) => part.includes("@"))) {
    throw fault("must have any / ? or @ in its password or database name written as %2F, %3F or %40");
  }
  if (!hosts.split(",").every((host) => hostAndPort.test(host))) throw fault("must have a number as its port");
  if ((parameters.get("schema") ?? "public") !== "public") {
    throw fault("must name no schema but public. Give Flotilla a database of its own");
  }

  // Through a pooler, a statement may reach a connection on which it was never prepared.
  if (parameters.get("pgbouncer") === "true") parameters.set("prepare", "false");
  for (const name of [...parameters.keys()]) if (forOtherClients.test(name)) parameters.delete(name);
  const choosesTls = tlsParameters.some((name) => parameters.has(name)) || variables.PGSSLMODE || variables.PGSSL;
  if (!choosesTls) parameters.set("sslmode", "prefer");

  const timeout = parameters.get("connect_timeout") || variables.PGCONNECT_TIMEOUT;
  if (timeout && !/^\d+(\.\d+)?$/.test(timeout)) throw fault("must have a number of seconds as its connect_timeout");
  return {
    url: `${start}${hosts}${path}?${parameters}`,
    place: (parameters.get("host") ?? hosts) + path,
    connectSeconds: timeout ? Number(timeout) : null,
  };
}
