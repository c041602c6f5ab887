import { runParts } from "../report";
import { farming } from "./farming";
import { lessons } from "./lessons";
import { admiralFleet, solverAgainstLikeliest } from "./likeliest";
import { changeOfStyle, nemesis, nemesisAtWork } from "./nemesis";
import { roundRobin } from "./round-robin";
import { byRuleSet, estimatedOdds } from "./rule-sets";
import { scouting } from "./scouting";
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
  farming,
  nemesis,
  change: changeOfStyle,
  "nemesis-work": nemesisAtWork,
  scouting,
  lessons,
});
