import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { LessonLink } from "@/app/_features/lessons/lesson-link";
import { TrialReport } from "@/app/_features/trials/trial-report";
import { useTrial } from "@/app/_features/trials/use-trial";
import { Board } from "@/components/board/board";
import type { Audience } from "@/components/review/audience";
import { about } from "@/components/review/audience";
import { habitText } from "@/engine/habits/habit-text";
import { leastMatchesForHabits } from "@/engine/habits/history";
import type { Game } from "@/engine/record/game";
import type { Hiding } from "@/engine/review/reading";
import type { Review } from "@/engine/review/review";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";

type TwoFleetsProps = { game: Game; review: Review | null; audience: Audience };

function KnownHabits({ hiding: { matches, habits } }: { hiding: Hiding }): ReactNode {
  const t = useWords();
  if (habits.length === 0) {
    const text =
      matches < leastMatchesForHabits ? t("reviews.tooFewForHabits") : t("reviews.noKnownHabit", { matches });
    return <p className="text-muted">{text}</p>;
  }
  return habits.map((habit) => (
    <p key={habit.kind} className={clsx("border-l-2 pl-2.5", habit.isKept ? "border-signal" : "border-line")}>
      {t("reviews.knownBefore", { habit: habitText(habit) })}{" "}
      <strong className="font-semibold">{habit.isKept ? t("reviews.keptHabit") : t("reviews.brokeHabit")}</strong>
    </p>
  ));
}

function OneFleet({ game, review, audience, seat }: TwoFleetsProps & { seat: Seat }): ReactNode {
  const t = useWords();
  const rules = rulesNamed(game.rules);
  const trial = useTrial(rules, game.fleets[seat]);
  const hiding = review?.hiding[seat];
  const title = t("reviews.whoseFleet", about(audience, seat));
  return (
    <div className="wrap-anywhere grid grid-cols-1 gap-1.5 pb-3 text-sm">
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      <div className="w-56 max-w-full justify-self-center sm:hidden">
        <Board size={rules.size} label={title} ships={game.fleets[seat]} />
      </div>
      <TrialReport rules={rules} trial={trial} />
      {hiding && <KnownHabits hiding={hiding} />}
    </div>
  );
}

/** How well each fleet was hidden, the reader's own first. */
export function TwoFleets(props: TwoFleetsProps): ReactNode {
  const first = props.audience.you ?? 0;
  return (
    <>
      {[first, opponentOf(first)].map((seat) => (
        <OneFleet key={seat} {...props} seat={seat} />
      ))}
      <p className="pb-3 text-sm">
        <LessonLink name="hiding" />
      </p>
    </>
  );
}
