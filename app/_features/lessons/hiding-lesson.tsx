"use client";

import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { useDraft } from "@/app/_features/matches/use-draft";
import { ButtonLink } from "@/components/ui/button";
import { lessonRules, weakFleet } from "@/engine/lessons/exercises";
import { hidingShots } from "@/engine/lessons/worth";
import type { Findings } from "@/engine/review/findings";
import { usualShots } from "@/engine/review/findings";
import { shipName } from "@/engine/rules/names";
import { fixed } from "@/words/numbers";
import { FleetTest } from "./fleet-test";
import { LessonHeading } from "./lesson-heading";
import { markDone } from "./progress";

/** In shots. Most fleets that keep to the lesson last this long. */
const goal = 44;

function Conclusion(): ReactNode {
  const t = useWords();
  useEffect(() => markDone("hiding"), []);
  const { alongRim, apart, touching } = hidingShots;
  const figures = { lost: fixed(t, (usualShots(lessonRules) ?? 0) - alongRim), gained: fixed(t, apart - touching) };
  return (
    <>
      <p>
        <strong className="font-semibold">{t("lessons.hidingIdea")}</strong> {t("lessons.hidingWorth", figures)}
      </p>
      <ButtonLink tone="main" href="/">
        {t("lessons.playAMatch")}
      </ButtonLink>
    </>
  );
}

function NotYet({ pattern, together, first }: Findings): ReactNode {
  const t = useWords();
  if (pattern) return <p>{t("lessons.breakPattern", { shots: goal })}</p>;
  if (together) return <p>{t("lessons.partShips", { shots: goal })}</p>;
  return <p>{t("lessons.moveShip", { shots: goal, ship: shipName(first.ship.ship) })}</p>;
}

export function HidingLesson(): ReactNode {
  const t = useWords();
  const state = useDraft("lesson", lessonRules, { isFrozen: false, first: weakFleet });
  return (
    <FleetTest
      heading={<LessonHeading title={t("lessons.title.hiding")} task={t("lessons.hidingTask", { shots: goal })} />}
      state={state}
      verdict={(findings) => (Math.round(findings.shots) >= goal ? <Conclusion /> : <NotYet {...findings} />)}
    />
  );
}
