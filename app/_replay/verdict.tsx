import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { LearnButton } from "@/app/_training/learn-button";
import { Button } from "@/components/ui/button";
import { counted } from "@/components/ui/words";
import type { Game } from "@/engine/record/game";
import { adviceFor } from "@/engine/review/advice";
import { type KeyShot, learnerOf } from "@/engine/review/key-shots";
import type { Review } from "@/engine/review/review";
import { storyOf } from "@/engine/review/story";
import { type Audience, voiceOf } from "@/engine/review/voice";
import { AdviceNote } from "./advice-note";

type VerdictProps = {
  game: Game;
  review: Review;
  audience: Audience;
  keyShots: readonly KeyShot[];
  onWalk(to: KeyShot | undefined): void;
};

const titles = { skill: "Skill decided it", luck: "Luck decided it", both: "Skill and luck decided it" };

/** Why the game went as it did, what to do better, and the way into the shots that show it. */
export function Verdict({ game, review, audience, keyShots, onWalk }: VerdictProps): ReactNode {
  const { verdict, sentence } = storyOf(review, game, audience);
  const learner = learnerOf(game, audience);
  const advice = adviceFor(game, review, learner);
  const { whose } = voiceOf(audience, learner);
  return (
    <div className="wrap-anywhere grid grid-cols-1 gap-2 text-sm">
      <div>
        <h2 className="font-display text-xl font-semibold">{verdict ? titles[verdict] : "How it went"}</h2>
        <p>{sentence}</p>
      </div>
      <AdviceNote advice={advice} shots={review.players[learner].shots} whose={whose} />
      {keyShots.length > 0 && (
        <Button tone="main" icon={Footprints} onClick={() => onWalk(keyShots[0])}>
          {`See the ${counted(keyShots.length, "shot")} that mattered`}
        </Button>
      )}
      <LearnButton game={game} judged={review.shots} costliest={review.players[learner].costliest} whose={whose} />
    </div>
  );
}
