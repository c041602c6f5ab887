// Plays one unranked match against the Bosun, with nothing but Node. docs/api.md explains each call.
//
//   node examples/play-computer.js http://127.0.0.1:3000 [USERNAME PASSWORD]
//
// Without a username it plays as a guest.

import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("../server/site/api-types").MatchView} MatchView */

const [site = "http://127.0.0.1:3000", username, password = ""] = process.argv.slice(2);

/** @type {Map<string, string>} */
const cookies = new Map();

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
async function send(path, options = {}) {
  const headers = { ...options.headers, cookie: [...cookies.values()].join("; ") };
  const response = await fetch(new URL(path, site), { ...options, headers, redirect: "manual" });
  for (const header of response.headers.getSetCookie()) {
    const [cookie = ""] = header.split(";");
    cookies.set(cookie.slice(0, cookie.indexOf("=")), cookie);
  }
  return response;
}

/**
 * @template Output
 * @param {"query" | "mutation"} kind
 * @param {string} procedure
 * @param {object} input
 * @returns {Promise<Output>}
 */
async function call(kind, procedure, input = {}) {
  const path = `/api/trpc/${procedure}`;
  const body = JSON.stringify(input);
  const response = await (kind === "query"
    ? send(`${path}?input=${encodeURIComponent(body)}`)
    : send(path, { method: "POST", headers: { "content-type": "application/json" }, body }));
  const { result, error } = await response.json();
  if (error) throw new Error(`${procedure}: ${error.message} (${error.data.reason})`);
  return result.data;
}

/** @returns {Promise<void>} */
async function signIn() {
  const { csrfToken } = await (await send("/api/auth/csrf")).json();
  const body = new URLSearchParams(username ? { csrfToken, username, password } : { csrfToken });
  await send(`/api/auth/callback/${username ? "credentials" : "guest"}`, { method: "POST", body });
  if (!(await call("query", "account.me"))) throw new Error("Wrong username or password.");
}

const fleet = [
  { ship: "carrier", from: "B2", to: "F2" },
  { ship: "battleship", from: "I3", to: "I6" },
  { ship: "cruiser", from: "B6", to: "B8" },
  { ship: "submarine", from: "E9", to: "G9" },
  { ship: "destroyer", from: "E5", to: "F5" },
];

const cells = [..."ABCDEFGHIJ"].flatMap((column) => Array.from({ length: 10 }, (_, row) => `${column}${row + 1}`));

/**
 * The part to improve: this takes any cell not yet fired at.
 * @param {MatchView} view
 * @returns {string | undefined}
 */
function chooseCell({ shots, you }) {
  const open = cells.filter((cell) => !shots.some((shot) => shot.seat === you && shot.cell === cell));
  return open[Math.floor(Math.random() * open.length)];
}

await signIn();
/** @type {MatchView | null} */
const unfinished = await call("query", "lobby.resumable");
if (unfinished) throw new Error(`Finish or resign ${new URL(`/match/${unfinished.id}`, site)} first.`);
/** @type {{ matchId: string }} */
const { matchId: id } = await call("mutation", "lobby.playComputer", {
  level: "bosun",
  rules: "classic",
  ranked: false,
});
console.log(`Watch at ${new URL(`/match/${id}`, site)}`);

/** @type {MatchView} */
let view = await call("mutation", "match.place", { id, fleet });
while (view.phase === "battle") {
  if (view.turn === view.you)
    await call("mutation", "match.fire", { id, cell: chooseCell(view), index: view.shots.length });
  else await sleep(100);
  view = await call("query", "match.get", { id });
}
console.log(`${view.outcome?.winner === view.you ? "Won" : "Lost"} after ${view.shots.length} shots.`);
