import { causeOf, codeOf, isDiskFull, SetupError } from "./connection";

/** The cure for each code that Postgres, the driver or Node may give when a connection fails. */
const cures: [code: RegExp, cure: string][] = [
  [/^28P01$/, "Correct the user and password in DATABASE_URL."],
  [/^28000$/, "Correct the user or the sslmode in DATABASE_URL, or let it in through the server's pg_hba.conf."],
  [/^3D000$/, "Create that database, or correct its name in DATABASE_URL."],
  [/^(42704|22023)$/, "Remove that parameter from DATABASE_URL, or correct it."],
  [/^08P01$/, "Correct DATABASE_URL or the pooler's settings, or connect to Postgres directly."],
  [/^53300$/, "Close other connections to it, or raise its max_connections."],
  [/^SSL_NOT_SUPPORTED$/, "Turn TLS on in Postgres, or take sslmode out of DATABASE_URL."],
  [/CERT|SIGNATURE/, "Name the file of the server's certificate authority with sslrootcert= in DATABASE_URL."],
  [
    /^(CONNECT|QUEUE)_TIMEOUT$/,
    "Check that it is running. If it is only slow, add connect_timeout=30 to DATABASE_URL.",
  ],
];
const usualCure = "Start Postgres, correct DATABASE_URL, or unset it to use the embedded database.";

export function cannotConnect(place: string, error: unknown): SetupError {
  const cure = cures.find(([code]) => code.test(codeOf(error)))?.[1] ?? usualCure;
  return new SetupError(`Cannot reach the database at ${place} (${causeOf(error)}). ${cure}`);
}

export function cannotMigrate(place: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const cure = isDiskFull(error)
    ? "Free some space on its disk."
    : "Point DATABASE_URL at a database of its own that its user owns.";
  return new SetupError(`Cannot create Flotilla's tables at ${place} (${causeOf(error)}). ${cure}`);
}
