// Hunts a fleet in the reader's own browser, so that a trial costs the server nothing.

import { trialOf } from "@/engine/computer/trial";
import type { Placement } from "@/engine/rules/placement";
import { type RuleSetName, rulesNamed } from "@/engine/rules/rule-set";

addEventListener("message", ({ data }: MessageEvent<{ rules: RuleSetName; fleet: Placement[] }>) => {
  for (const hunt of trialOf(rulesNamed(data.rules), data.fleet)) postMessage(hunt);
});
