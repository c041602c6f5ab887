// The record's readers, with all that they say in English.

import { worded } from "@/words/testing/english";
import * as reader from "../record/parse-game";

export const parseRecord = (...given) => worded(reader.parseRecord(...given));
export const readRecord = (...given) => worded(reader.readRecord(...given));
