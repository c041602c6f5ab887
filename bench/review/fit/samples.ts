// One hunt's length is mostly luck, so a fit to lengths alone would need millions of them. Each shot is therefore noted
// with every result that it could have had, and that result's chance. The fit then averages over them.

import { cellMeasures } from "@/engine/ledger/cell-measures";
import { countedMisses, meanMisses } from "@/engine/ledger/outlook";
import { positionMeasures } from "@/engine/ledger/position-measures";
import type { Random } from "@/engine/random";
import { indexOfCell } from "@/engine/rules/cell";
import { hitsLeft, openHits } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type Report, reportShot } from "@/engine/rules/shot";
import { mayHoldShip } from "@/engine/solver/possible";
import { solverShotBy } from "@/engine/solver/solver-shot";
import { type Survey, surveyOf } from "@/engine/solver/survey";
import { isSameResult, resultsOf } from "../results";
import { drawPupil } from "./shooters";

/** A position: the solver's mean misses to come where they are counted, and otherwise its measures. */
export type Stage = { hits: number; openHits: number } & ({ counted: number } | { measures: number[] });

export type SampleShot = {
  before: Stage;
  results: { chance: number; isMiss: boolean; after: Stage }[];
  isMiss: boolean;
  chance: number;
  /** The measures of its cell and of the solver's. A number is a cost that needs no fit. */
  choice: { own: number[]; solver: number[] } | 0 | 1;
};

export type SampleHunt = { isSolver: boolean; isSteady: boolean; shots: SampleShot[] };

function stageOf(survey: Survey): Stage {
  const hits = { hits: hitsLeft(survey.position), openHits: openHits(survey.position).length };
  const misses = countedMisses(survey);
  return misses ? { ...hits, counted: meanMisses({ misses }) } : { ...hits, measures: positionMeasures(survey) };
}

export function sampleHunt(rules: RuleSet, random: Random): SampleHunt {
  const { shooter, ...pupil } = drawPupil(random);
  const fleet = randomFleet(rules, random);
  const shots: SampleShot[] = [];
  let survey = surveyOf({ rules, shots: [] });
  let before = stageOf(survey);
  while (before.hits > 0) {
    const { position, belief, chances } = survey;
    const solverCell = solverShotBy(position, belief);
    const cell = pupil.isSolver ? solverCell : shooter(position, random);
    const measuresAt = cellMeasures(survey);
    const choice =
      cell === solverCell ? 0 : { own: measuresAt(indexOfCell(cell)), solver: measuresAt(indexOfCell(solverCell)) };

    const real = reportShot(fleet, position.shots, cell);
    const surveyAfter = (report: Report): Survey => surveyOf({ rules, shots: [...position.shots, report] });
    survey = surveyAfter(real);
    const after = stageOf(survey);
    shots.push({
      before,
      results: resultsOf(position, cell, random).map(({ report, chance }) => ({
        chance,
        isMiss: report.result === "miss",
        after: isSameResult(report, real) ? after : stageOf(surveyAfter(report)),
      })),
      isMiss: real.result === "miss",
      chance: chances[indexOfCell(cell)] ?? 0,
      choice: mayHoldShip(position, cell) ? choice : 1,
    });
    before = after;
  }
  return { ...pupil, shots };
}
