import type { RuleSet } from "@/engine/rules/rule-set";
import { presets } from "@/engine/rules/rule-set";
import { type Part, runParts } from "../report";
import { fitFor } from "./fit/fit";
import { flags } from "./flags";
import { lessonsUnder } from "./lessons";
import { luckUnder } from "./luck";
import { reading } from "./reading";
import { speed } from "./speed";
import { storiesUnder } from "./stories";

function checksUnder(rules: RuleSet): Part {
  return async (games) => {
    for (const part of [luckUnder, storiesUnder]) await part(rules)(games);
  };
}

const { classic, streak, russian } = presets;

await runParts(
  "review",
  {
    speed,
    reading,
    flags,
    classic: checksUnder(classic),
    streak: checksUnder(streak),
    russian: checksUnder(russian),
    "classic-lessons": lessonsUnder(classic),
    "russian-lessons": lessonsUnder(russian),
  },
  { "fit-classic": fitFor(classic), "fit-russian": fitFor(russian) },
);
