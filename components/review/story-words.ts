import type { Game } from "@/engine/record/game";
import { chanceText } from "@/engine/review/chance-text";
import type { Review } from "@/engine/review/review";
import { type Lead, storyOf, type Verdict } from "@/engine/review/story";
import type { TurningPoint } from "@/engine/review/turning-point";
import { opponentOf, type Seat } from "@/engine/rules/seat";
import { counted } from "../ui/words";
import { wholeShots } from "./amounts";
import { type Audience, about } from "./audience";

type Ending = Pick<Game, "winner" | "by">;

export const verdictTitles: Record<Verdict, string> = {
  skill: "Skill decided it",
  luck: "Luck decided it",
  both: "Skill and luck decided it",
};

function marginText(audience: Audience, { seat, shots }: Lead, isExact: boolean): string {
  const margin = counted(shots, "shot");
  return about(
    audience,
    seat,
    isExact
      ? { you: `You won by ${margin}.`, they: `You lost by ${margin}.`, named: (name) => `${name} won by ${margin}.` }
      : {
          you: `You won by about ${margin}.`,
          they: `You lost by about ${margin}.`,
          named: (name) => `${name} won by about ${margin}.`,
        },
  );
}

/** Where a lead came from. */
function splitText(audience: Audience, { seat, aim, luck }: Lead): string | null {
  if (aim < 0) {
    const lost = counted(-aim, "shot");
    return about(audience, seat, {
      you: `They aimed better by ${lost}, but you were luckier by ${luck}.`,
      they: `You aimed better by ${lost}, but they were luckier by ${luck}.`,
      named: (name, opponent) => `${opponent} aimed better by ${lost}, but ${name} was luckier by ${luck}.`,
    });
  }
  if (luck < 0) {
    const lost = counted(-luck, "shot");
    return about(audience, seat, {
      you: `They were luckier by ${lost}, but you aimed better by ${aim}.`,
      they: `You were luckier by ${lost}, but they aimed better by ${aim}.`,
      named: (name, opponent) => `${opponent} was luckier by ${lost}, but ${name} aimed better by ${aim}.`,
    });
  }
  if (aim > 0 && luck > 0) return `Of those, ${aim} came from aim and ${luck} from luck.`;
  if (aim > 0) return "That came from aim, as luck was about even.";
  return luck > 0 ? "That came from luck, as aim was about even." : null;
}

function tieText(audience: Audience, winner: Seat, shots: number, isExact: boolean): string[] {
  return [
    isExact ? `Both hunts took ${shots} shots.` : `Both hunts come to about ${shots} shots.`,
    about(audience, winner, {
      you: "You fired first, and that decided it.",
      they: "They fired first, and that decided it.",
      named: (name) => `${name} fired first, and that decided it.`,
    }),
  ];
}

function stopText(audience: Audience, { winner, by }: Ending): string {
  if (winner === null || by === null) return "The game stopped early.";
  return about(
    audience,
    opponentOf(winner),
    by === "timeout"
      ? { you: "You ran out of time.", they: "They ran out of time.", named: (name) => `${name} ran out of time.` }
      : { you: "You resigned.", they: "They resigned.", named: (name) => `${name} resigned.` },
  );
}

function aheadText(audience: Audience, { seat, shots }: Pick<Lead, "seat" | "shots">): string {
  const margin = counted(shots, "shot");
  return about(audience, seat, {
    you: `You were about ${margin} ahead.`,
    they: `You were about ${margin} behind.`,
    named: (name) => `${name} was about ${margin} ahead.`,
  });
}

function storySentences(review: Review, ending: Ending, audience: Audience): (string | null)[] {
  const story = storyOf(review.players, ending);
  const stop = stopText(audience, ending);
  switch (story.kind) {
    case "won":
      return [marginText(audience, story.lead, story.isExact), splitText(audience, story.lead)];
    case "swept":
      return [
        marginText(audience, story.lead, false),
        about(audience, opponentOf(story.lead.seat), {
          you: "You got too few shots to compare aim.",
          they: "They got too few shots to compare aim.",
          named: (name) => `${name} got too few shots to compare aim.`,
        }),
      ];
    case "tie":
      return [...tieText(audience, story.lead.seat, story.shots, story.isExact), splitText(audience, story.lead)];
    case "sunk": {
      const { seat, shots, othersShots } = story;
      const hunts = about(audience, seat, {
        you: `You had sunk their whole fleet in ${shots} shots, and they had fired ${othersShots}.`,
        they: `They had sunk your whole fleet in ${shots} shots, and you had fired ${othersShots}.`,
        named: (name, opponent) =>
          `${name} had sunk the whole fleet in ${shots} shots, and ${opponent} had fired ${othersShots}.`,
      });
      return [stop, hunts];
    }
    case "tooShort":
      return [stop, "Too few shots to tell skill from luck."];
    case "uneven": {
      const seat = audience.you ?? 0;
      const [own, other] = [review.players[seat].shots, review.players[opponentOf(seat)].shots];
      const counts =
        audience.you === null
          ? `${audience.names[0]} had fired ${own} shots, and ${audience.names[1]} ${other}.`
          : `You had fired ${own} shots, and they had fired ${other}.`;
      return [stop, counts, "Hunts of such different lengths cannot be compared."];
    }
    case "level":
      return [stop, "The two hunts were about level."];
    case "ahead":
      return [stop, aheadText(audience, story.lead), splitText(audience, story.lead)];
    case "gaveUpLead":
      return [stop, aheadText(audience, story)];
  }
}

export function storyText(review: Review, ending: Ending, audience: Audience): string {
  return storySentences(review, ending, audience).filter(Boolean).join(" ");
}

export function turningPointText(
  review: Review,
  { index, winner, before, after, cause }: TurningPoint,
  audience: Audience,
): string {
  const shot = review.shots[index];
  if (!shot) throw new RangeError("The turning point is of another game.");
  const { cell, solverCell } = shot;
  const deed = {
    miss: {
      you: `You missed at ${cell}.`,
      they: `They missed at ${cell}.`,
      named: (name: string) => `${name} missed at ${cell}.`,
    },
    hit: {
      you: `You hit at ${cell}.`,
      they: `They hit at ${cell}.`,
      named: (name: string) => `${name} hit at ${cell}.`,
    },
    sunk: {
      you: `You sank a ship at ${cell}.`,
      they: `They sank a ship at ${cell}.`,
      named: (name: string) => `${name} sank a ship at ${cell}.`,
    },
  }[shot.result];

  const [chance, saved] = [chanceText(shot.chance), wholeShots(shot.luck)];
  const why =
    cause.kind === "sankShortest"
      ? `Short ships are the hardest to find, so sinking that ${cause.ship} saved about ${saved}.`
      : {
          lastHit: `Its chance was ${chance}, and it ended the game.`,
          found: `It found a new ship at a chance of ${chance}, which saved about ${saved}.`,
          hit: `Its chance was ${chance}, and it saved about ${saved}.`,
          poorChoice: `Its chance was only ${chance}, where ${solverCell} had ${chanceText(shot.solverChance)}, and the race was close.`,
          unlucky: `It had a good chance, ${chance}, in a close race.`,
          close: `Its chance was ${chance}, and the race was too close to spare a miss.`,
          ruledOut: `That ruled out so much that it saved about ${saved}.`,
          harder: "It showed that the ships still to find were the hard ones.",
        }[cause.kind];

  const [from, to] = [chanceText(before), chanceText(after)];
  const swing = about(audience, winner, {
    you: `Your chance to win rose from ${from} to ${to}.`,
    they: `Your chance to win fell from ${chanceText(1 - before)} to ${chanceText(1 - after)}.`,
    named: (name) => `${name}’s chance to win rose from ${from} to ${to}.`,
  });
  return [about(audience, shot.seat, deed), why, swing].join(" ");
}
