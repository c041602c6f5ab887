"use client";

import { Ban } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";

export function BlockButton({ username, startsBlocked }: { username: string; startsBlocked: boolean }): ReactNode {
  const [isBlocked, setIsBlocked] = useState(startsBlocked);
  // After Back, the server renders the page again, and what it says is newer than this state.
  useEffect(() => setIsBlocked(startsBlocked), [startsBlocked]);
  const { fault, run } = useAction();
  const verb = isBlocked ? "Unblock" : "Block";

  async function toggle(): Promise<void> {
    await api().player[isBlocked ? "unblock" : "block"].mutate({ username });
    setIsBlocked(!isBlocked);
  }

  return (
    <>
      <Button
        icon={Ban}
        aria-label={`${verb} ${username}`}
        title="A blocked player is not paired with you, and cannot invite you"
        onClick={() => run(toggle)}
      >
        {verb}
      </Button>
      <Fault>{fault}</Fault>
    </>
  );
}
