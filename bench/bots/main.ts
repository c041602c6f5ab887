import { runParts } from "../report";
import { admiralFleet, solverAgainstLikeliest } from "./likeliest";
import { roundRobin } from "./round-robin";
import { byRuleSet, estimatedOdds } from "./rule-sets";
import { speed } from "./speed";
import { strength } from "./strength";

await runParts("bots", {
  speed,
  strength,
  solver: solverAgainstLikeliest,
  fleet: admiralFleet,
  ratings: roundRobin,
  rules: byRuleSet,
  estimates: estimatedOdds,
});
