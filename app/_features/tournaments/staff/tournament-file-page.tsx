import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { orNotFound } from "@/app/_api/server";
import { NicknameList } from "@/app/_features/moderation/staff/nickname-list";
import { PlayerLink } from "@/app/_features/moderation/staff/player-link";
import { staffApi } from "@/app/_features/moderation/staff/staff-api";
import { StaffPage } from "@/app/_features/moderation/staff/staff-page";
import { Link } from "@/components/ui/link";
import { PlayerList } from "./player-list";
import { TournamentActions } from "./tournament-actions";

export async function TournamentFilePage({ params }: RouteProps<{ id: string }>): Promise<ReactNode> {
  const { id, name, isRemoved, organiser, nicknames, players } = await orNotFound(
    (await staffApi()).tournament(await params),
  );
  const page = (
    <Link href={`/tournament/${id}`} className="link">
      Its page
    </Link>
  );
  return (
    <StaffPage
      section="Players"
      title={name}
      lead={
        <>
          A tournament by {organiser ? <PlayerLink {...organiser} /> : "a deleted player"} ·{" "}
          {isRemoved ? <strong className="text-signal">Removed</strong> : page}
        </>
      }
    >
      <TournamentActions id={id} name={name} isRemoved={isRemoved} />
      <PlayerList id={id} players={players} />
      <NicknameList rows={nicknames} />
    </StaffPage>
  );
}
