import { availableParallelism } from "node:os";
import { z } from "zod";
import { SetupError } from "@/db/connection";
import { readPostgresUrl } from "@/db/postgres-url";
import { type ClockName, fixedControls, standardControl, type TimeControl } from "@/engine/rules/clock";
import { isTimeZone } from "./calendar";

const logLevels = ["info", "warn", "error", "silent"] as const;

/** `url` is for a provider that is not the public one: GitHub Enterprise, or a mock. */
export type Provider = { clientId: string; clientSecret: string; url: string | undefined };

export type Settings = {
  /** Where to listen. Port 0 is any free one. */
  host: string;
  port: number;
  databaseUrl: string | null;
  authSecret: string | null;
  publicUrl: URL | null;
  standardControl: TimeControl;
  botPauseMs: number;
  botMatchesADay: number;
  /** How long both players of an anytime match have for their hunts. */
  anytimeMs: number;
  /** Where the length of an anytime match is set, it is that of every league's round too. */
  leagueRoundMs: number | null;
  /** A stand-in for a push service, on loopback, for tests. */
  pushOrigin: string | null;
  /** Rate limits, connection caps, cooldowns and the cap on repeat opponents. */
  limitsApply: boolean;
  /** Whether members' matches are reviewed, and a new site's first puzzles made, before anyone asks. */
  reviewsWhenIdle: boolean;
  /** How many threads the computer, reviews and other slow work may take at once. */
  workerThreads: number;
  makesDailyBackups: boolean;
  /** Where the daily fleet, and the leaderboards' days and weeks, change at midnight. */
  timeZone: string;
  /** How many proxies stand between the players and this server. */
  proxies: number;
  github: Provider | null;
  google: Provider | null;
  logLevel: (typeof logLevels)[number];
  metrics: { host: string; port: number } | null;
};

/** What the command decides. No variable can turn the demo on. `lanUrl` is the site's address on the local network. */
export type Mode = { lanUrl: URL | null; isDemo: boolean };
export const usualMode: Mode = { lanUrl: null, isDemo: false };

/** The settings, with the secret found or made. */
export type Config = Settings & Mode & { authSecret: string };

export function controlOf(config: Config, clock: ClockName): TimeControl {
  return clock === "standard" ? config.standardControl : fixedControls[clock];
}

const daySeconds = 86_400;

function seconds<Default extends number | null>(
  least: number,
  defaultMs: Default,
  most = daySeconds,
): z.ZodType<number | Default> {
  const error = `must be a number of seconds from ${least} to ${most}`;
  return z.coerce
    .number({ error })
    .min(least, { error })
    .max(most, { error })
    .transform((value) => Math.round(value * 1000))
    .optional()
    .transform((ms) => ms ?? defaultMs);
}

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

const onOrOff = z.enum(["on", "off"], { error: "must be on or off" }).default("on");

/** One core is left to the matches, and each thread keeps solver tables of its own. */
const usualWorkerThreads = Math.min(Math.max(availableParallelism() - 1, 1), 4);

const originError = "must be the site's address with no path, such as https://flotilla.example.org";

const providerUrl = z
  .url({ protocol: /^https?$/, error: "must be an address, such as https://github.example.org" })
  .optional();

const variables = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  FLOTILLA_HOST: z.string().trim().default("127.0.0.1"),
  DATABASE_URL: z.string().optional(),
  AUTH_SECRET: z.string().min(16, { error: "must be at least 16 random characters" }).optional(),
  AUTH_URL: z
    .url({ protocol: /^https?$/, error: originError })
    .transform((text) => new URL(text))
    .refine((url) => url.pathname === "/", { error: originError })
    .optional(),
  FLOTILLA_PLACE_SECONDS: seconds(1, standardControl.placeMs),
  FLOTILLA_SHOT_SECONDS: seconds(1, standardControl.shotMs),
  FLOTILLA_RESERVE_SECONDS: seconds(0, standardControl.reserveMs),
  FLOTILLA_ANYTIME_SECONDS: seconds(1, null, 30 * daySeconds),
  FLOTILLA_PUSH_ORIGIN: z
    .url({
      protocol: /^https?$/,
      hostname: /^(127\.0\.0\.1|localhost)$/,
      error: "must be an address on loopback, such as http://127.0.0.1:8030",
    })
    .transform((text) => new URL(text).origin)
    .optional(),
  FLOTILLA_BOT_PAUSE_MS: wholeNumber(0, 10_000).default(700),
  FLOTILLA_BOT_DAILY_MATCHES: wholeNumber(1, 100_000).default(500),
  FLOTILLA_RATE_LIMITS: onOrOff,
  FLOTILLA_IDLE_REVIEWS: onOrOff,
  FLOTILLA_WORKERS: wholeNumber(1, 64).default(usualWorkerThreads),
  FLOTILLA_DAILY_BACKUPS: onOrOff,
  FLOTILLA_TIME_ZONE: z
    .string()
    .trim()
    .refine(isTimeZone, "must name a time zone, such as Europe/Berlin")
    .default("UTC"),
  FLOTILLA_PROXIES: wholeNumber(0, 10).default(0),
  AUTH_GITHUB_ID: z.string().optional(),
  AUTH_GITHUB_SECRET: z.string().optional(),
  AUTH_GITHUB_URL: providerUrl,
  AUTH_GOOGLE_ID: z.string().optional(),
  AUTH_GOOGLE_SECRET: z.string().optional(),
  AUTH_GOOGLE_URL: providerUrl,
  FLOTILLA_LOG_LEVEL: z.enum(logLevels, { error: `must be one of ${logLevels.join(", ")}` }).default("info"),
  FLOTILLA_METRICS_PORT: wholeNumber(1, 65_535).optional(),
  FLOTILLA_METRICS_HOST: z.string().default("127.0.0.1"),
});

export const settingNames = Object.keys(variables.shape);

/** An empty variable counts as unset. Errors never repeat a value, since it may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const parsed = variables.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim())),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new SetupError(`The setting ${issue?.path.join(".")} ${issue?.message}. Correct it, or unset it.`);
  }
  const { data } = parsed;
  if (data.DATABASE_URL) readPostgresUrl(data.DATABASE_URL, environment);
  return {
    host: data.FLOTILLA_HOST,
    port: data.PORT,
    databaseUrl: data.DATABASE_URL ?? null,
    authSecret: data.AUTH_SECRET ?? null,
    publicUrl: data.AUTH_URL ?? null,
    standardControl: {
      placeMs: data.FLOTILLA_PLACE_SECONDS,
      shotMs: data.FLOTILLA_SHOT_SECONDS,
      reserveMs: data.FLOTILLA_RESERVE_SECONDS,
    },
    botPauseMs: data.FLOTILLA_BOT_PAUSE_MS,
    anytimeMs: data.FLOTILLA_ANYTIME_SECONDS ?? 3 * daySeconds * 1000,
    leagueRoundMs: data.FLOTILLA_ANYTIME_SECONDS,
    pushOrigin: data.FLOTILLA_PUSH_ORIGIN ?? null,
    botMatchesADay: data.FLOTILLA_BOT_DAILY_MATCHES,
    limitsApply: data.FLOTILLA_RATE_LIMITS === "on",
    reviewsWhenIdle: data.FLOTILLA_IDLE_REVIEWS === "on",
    workerThreads: data.FLOTILLA_WORKERS,
    makesDailyBackups: data.FLOTILLA_DAILY_BACKUPS === "on",
    timeZone: data.FLOTILLA_TIME_ZONE,
    proxies: data.FLOTILLA_PROXIES,
    github: providerIn(data, "GITHUB"),
    google: providerIn(data, "GOOGLE"),
    logLevel: data.FLOTILLA_LOG_LEVEL,
    metrics: data.FLOTILLA_METRICS_PORT ? { host: data.FLOTILLA_METRICS_HOST, port: data.FLOTILLA_METRICS_PORT } : null,
  };
}

function providerIn(data: z.infer<typeof variables>, name: "GITHUB" | "GOOGLE"): Provider | null {
  const [clientId, clientSecret] = [data[`AUTH_${name}_ID`], data[`AUTH_${name}_SECRET`]];
  // Paths are added to GitHub's address. Google's is an issuer, which must stay exactly as the provider writes it.
  const url = data[`AUTH_${name}_URL`];
  if (clientId && clientSecret)
    return { clientId, clientSecret, url: name === "GITHUB" ? url?.replace(/\/+$/, "") : url };
  if (clientId || clientSecret) throw new SetupError(`Set both AUTH_${name}_ID and AUTH_${name}_SECRET, or neither.`);
  return null;
}

/** A page's link for others to open. Null unless the server knows the address by which they reach it. */
export function sharedUrl({ publicUrl, lanUrl }: Config, path: string): string | null {
  const site = publicUrl ?? lanUrl;
  return site && new URL(path, site).href;
}
