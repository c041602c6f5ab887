"use client";

import type { ReactNode } from "react";
import { oneOf } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { Field } from "@/components/ui/field";
import { LinkBox } from "@/components/ui/link-box";
import { QrCode } from "@/components/ui/qr-code";
import { Select } from "@/components/ui/select";
import type { PlayerRow } from "@/server/site/api-types";
import { ActionButton } from "./action-button";

/** Procedures take an id in place of a username, and a guest has only that. */
type Target = { id: string; name: string };

const banLengths = [
  { value: String(1 / 24), label: "An hour" },
  { value: "1", label: "A day" },
  { value: "3", label: "Three days" },
  { value: "7", label: "A week" },
  { value: "30", label: "30 days" },
  { value: "", label: "For good" },
];

const roles = [
  { value: "member", label: "Member" },
  { value: "moderator", label: "Moderator: reports and players" },
  { value: "admin", label: "Admin: settings and roles too" },
] as const;

export function WarnButton({ id: username, name }: Target): ReactNode {
  return (
    <ActionButton
      label="Warn"
      title={`Warn ${name}`}
      consequence="They must read it before they go on. A warning cannot be taken back."
      onSend={async (why) => {
        await api().admin.warn.mutate({ username, why });
        return <p>The warning is sent.</p>;
      }}
    />
  );
}

export function RenameButton({ id: username, name }: Target): ReactNode {
  return (
    <ActionButton
      label="Rename"
      title={`Rename ${name}`}
      consequence="The old name still signs them in, and nobody else can take it."
      field={
        <Field label="New name" name="value" required autoCapitalize="none" autoComplete="off" spellCheck={false} />
      }
      onSend={(why, newName) => api().admin.rename.mutate({ username, why, newName })}
    />
  );
}

type BanTarget = Target & { isGuest: boolean };

/** `placesIn` names the kinds of things in which a banned player loses their place. */
export function BanButton({
  id: username,
  name,
  isGuest,
  isBanned,
  placesIn,
}: BanTarget & { isBanned: boolean; placesIn: string[] }): ReactNode {
  const shutOut = isGuest
    ? "Their browser can no longer play as a guest, unless they clear its cookies."
    : "They are signed out, and off the ladders, with their bots.";
  return (
    <ActionButton
      label={isBanned ? "Change the ban" : "Ban"}
      title={`Ban ${name}`}
      consequence={`${shutOut} They lose any match that they are playing, and their places in ${placesIn.join(" and ")}: lifting the ban does not give those back.`}
      field={<Select label="For how long, from now" name="value" defaultValue="1" options={banLengths} />}
      onSend={(why, days) => api().admin.ban.mutate({ username, why, days: days ? Number(days) : null })}
    />
  );
}

export function UnbanButton({ id: username, name, isGuest }: BanTarget): ReactNode {
  return (
    <ActionButton
      tone="main"
      label="Lift the ban"
      title={`Let ${name} back in`}
      consequence={isGuest ? "They can play as a guest again." : "They can sign in again, with their ratings."}
      onSend={(why) => api().admin.unban.mutate({ username, why })}
    />
  );
}

export function LaddersButton({ id: username, name, isOff }: Target & { isOff: boolean }): ReactNode {
  return (
    <ActionButton
      label={isOff ? "Put back on the ladders" : "Take off the ladders"}
      title={isOff ? `Put ${name} back` : `Take ${name} off the ladders`}
      consequence={
        isOff ? "The ladders list them again." : "They can still play and keep their ratings, but no ladder lists them."
      }
      onSend={(why) => api().admin[isOff ? "relist" : "unlist"].mutate({ username, why })}
    />
  );
}

export function RecoveryLinkButton({ id: username, name, origin }: Target & { origin: string }): ReactNode {
  return (
    <ActionButton
      label="Make a recovery link"
      title={`A way back in for ${name}`}
      consequence="Whoever opens the link can set a new password for this account, so be sure who is asking."
      usualReason="Forgot their password"
      onSend={async (why) => {
        const url = origin + (await api().admin.recoveryLink.mutate({ username, why })).path;
        return (
          <>
            <p className="text-sm">
              Let them scan it, or send it. It works once, within a day, and is not shown again.
            </p>
            <div className="mx-auto size-44">
              <QrCode text={url} label="The recovery link as a QR code" />
            </div>
            <LinkBox label="The recovery link" url={url} text="Set a new password here." />
          </>
        );
      }}
    />
  );
}

export function RoleButton({ id: username, name, current }: Target & { current: PlayerRow["role"] }): ReactNode {
  const names = roles.map(({ value }) => value);
  return (
    <ActionButton
      label="Change the role"
      title={`The role of ${name}`}
      consequence="It takes effect at once."
      field={<Select label="Role" name="value" defaultValue={current} options={roles} />}
      onSend={(why, value) => api().admin.role.mutate({ username, why, role: oneOf(names, value) ?? current })}
    />
  );
}

export function NicknameButton({ id: username, name: from }: Target): ReactNode {
  return (
    <ActionButton
      label="Change"
      aria-label={`Change the nickname ${from}`}
      title={`The nickname ${from}`}
      consequence="It is replaced wherever this player goes by it."
      field={
        <Field
          label="New nickname"
          name="value"
          hint="Leave it empty to remove the nickname."
          dir="auto"
          autoComplete="off"
        />
      }
      onSend={(why, to) => api().admin.replaceNickname.mutate({ username, why, from, to: to || null })}
    />
  );
}

export function CloseReportsButton({ id: username, name, ids }: Target & { ids: string[] }): ReactNode {
  return (
    <ActionButton
      tone="main"
      label={ids.length === 1 ? "Close the report" : `Close ${ids.length} reports`}
      title={`Reports about ${name}`}
      consequence="Whoever made a report is told that it was looked at, and not what came of it."
      skipsNotice
      usualReason="Looked at"
      onSend={(why) => api().admin.closeReports.mutate({ username, why, ids })}
    />
  );
}
