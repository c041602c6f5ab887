import { useEffect, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import type { ClockName } from "@/engine/rules/clock";
import type { Outputs } from "@/server/site/api-types";
import { describeControl } from "./words";

/** What a clock means on this site, whose host may have changed it. Null until the server has said. */
export function useClockNote(clock: ClockName): string | null {
  const t = useWords();
  const [clocks, setClocks] = useState<Outputs["lobby"]["clocks"]>([]);
  useEffect(() => {
    // If this fails, the connection notice says why.
    api()
      .lobby.clocks.query()
      .then(setClocks, () => {});
  }, []);
  const control = clocks.find(({ name }) => name === clock);
  return control ? describeControl(t, control) : null;
}
