import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { LearnButton } from "@/app/_features/training/learn-button";
import type { Audience } from "@/components/review/audience";
import { storyText } from "@/components/review/story-words";
import { Button } from "@/components/ui/button";
import { allShots, type Game } from "@/engine/record/game";
import { isWeighed } from "@/engine/review/is-weighed";
import { type KeyShot, learnerOf } from "@/engine/review/key-shots";
import type { Review } from "@/engine/review/review";
import { rulesNamed } from "@/engine/rules/rule-set";
import { AdviceNote } from "./advice-note";
import { HuntsTable } from "./hunts-table";

type VerdictProps = {
  game: Game;
  review: Review;
  audience: Audience;
  keyShots: readonly KeyShot[];
  onWalk(to: KeyShot | undefined): void;
  onPick(number: number): void;
};

/** Why the game went as it did, what to do better, and the way into the shots that show it. */
export function Verdict({ game, review, audience, keyShots, onWalk, onPick }: VerdictProps): ReactNode {
  const t = useWords();
  const learner = learnerOf(game, audience.you);
  const name = audience.you === null ? audience.names[learner] : undefined;
  return (
    <div className="wrap-anywhere grid grid-cols-1 gap-2 text-sm">
      <div>
        <h2 className="font-display text-xl font-semibold">
          {review.verdict ? t(`story.verdict.${review.verdict}`) : t("reviews.howItWent")}
        </h2>
        <p>{storyText(t, review, game, audience)}</p>
      </div>
      {review.shots.length > 0 && <HuntsTable explains review={review} audience={audience} />}
      {keyShots.length > 0 && (
        <Button tone="main" icon={Footprints} onClick={() => onWalk(keyShots[0])}>
          {t("reviews.startWalk", { shots: keyShots.length })}
        </Button>
      )}
      {isWeighed(review) && <AdviceNote shots={review.shots} seat={learner} name={name} onPick={onPick} />}
      {!rulesNamed(game.rules).turns.firesTogether && (
        <LearnButton
          game={{ rules: game.rules, shots: allShots(game) }}
          judged={review.shots}
          costliest={review.players[learner].costliest}
          name={name}
        />
      )}
    </div>
  );
}
