import { defineRefusals } from "@/server/words/refusal";

export const trafficRefusals = defineRefusals("traffic", {
  crossOrigin: ["forbidden", "Requests from other sites are refused."],
  downloadsTooOften: ["rate_limited", "Too many downloads from this address. Try again in {wait}."],
  pagesTooOften: ["rate_limited", "Too many pages asked for from this address. Try again in {wait}."],
  callsTooOften: ["rate_limited", "Too many calls from this address. Try again in {wait}."],
  messagesTooOften: ["rate_limited", "Too many messages on this socket. Try again in {wait}."],
  tooManySockets: ["rate_limited", "Too many sockets from this address: the limit is {most}. Close one first."],
  tooManySubscriptions: [
    "rate_limited",
    "Too many subscriptions on this socket: the limit is {most}. Close one first.",
  ],
  tooManyStreams: [
    "rate_limited",
    "Too many subscriptions over HTTP from this address: the limit is {most}. Close one first.",
  ],
});
