// Thinks for the computer and for the helping hand, so that a tap never waits for either.

import { chooseMove } from "@/engine/computer/choose-move";
import { computerFleet } from "@/engine/computer/place";
import { shooters } from "@/engine/computer/shoot";
import { secureRandom } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { receivePosition } from "@/engine/rules/position";
import { rulesNamed } from "@/engine/rules/rule-set";
import { goodCells } from "@/engine/solver/good-cells";
import type { Question } from "./use-thinker";

const random = secureRandom();

function answer(question: Question): Fleet | Cell[] {
  if (question.for === "fleet") return computerFleet(question.level, rulesNamed(question.rules), random);
  const position = receivePosition(question.position);
  if (question.for === "help") return goodCells(position, question.size);
  return chooseMove(shooters[question.level], position, question.size, random);
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => port?.postMessage(answer(data)));
