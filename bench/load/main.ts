import { runParts } from "../report";
import { runAndExit } from "../rig/clean-up";
import { anytime } from "./anytime";
import { rush, spectators } from "./crowds";
import { paced } from "./paced";
import { processes } from "./processes";
import { saturation } from "./saturation";
import { memory, story } from "./small-site";
import { tournament } from "./tournament";

await runAndExit(() =>
  runParts("load", { saturation, paced, spectators, processes, rush, anytime, tournament, memory, story }),
);
