"use client";

import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { useDraft } from "@/app/_features/matches/use-draft";
import { ButtonLink } from "@/components/ui/button";
import { lessonRules, weakFleet } from "@/engine/lessons/exercises";
import { hidingShots } from "@/engine/lessons/worth";
import { fixed } from "@/words/numbers";
import { FleetTest } from "./fleet-test";
import { LessonHeading } from "./lesson-heading";
import { markDone } from "./progress";

/** In shots. Most fleets that keep to the lesson last this long. */
const goal = 44;

function Conclusion(): ReactNode {
  const t = useWords();
  useEffect(() => markDone("hiding"), []);
  const { apart, touching, alongRim } = hidingShots;
  const figures = { apart: fixed(t, apart, 1), touching: fixed(t, touching, 1), alongRim: fixed(t, alongRim, 1) };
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

export function HidingLesson(): ReactNode {
  const t = useWords();
  const state = useDraft("lesson", lessonRules, { isFrozen: false, first: weakFleet });
  return (
    <FleetTest
      heading={<LessonHeading title={t("lessons.title.hiding")} task={t("lessons.hidingTask", { shots: goal })} />}
      state={state}
      verdict={({ shots }) =>
        Math.round(shots) >= goal ? <Conclusion /> : <p>{t("lessons.notYet", { shots: goal })}</p>
      }
    />
  );
}
