"use client";

import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { InviteDialog } from "./invite-dialog";

export function InviteButton({ username }: { username: string }): ReactNode {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button tone="main" icon={Swords} onClick={() => setIsOpen(true)}>
        {t("invitations.inviteToAMatch")}
      </Button>
      {isOpen && <InviteDialog to={username} onClose={() => setIsOpen(false)} />}
    </>
  );
}
