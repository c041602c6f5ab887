import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Page, Panel } from "@/components/ui/page";

// Whoever adds a table that refers to users adds a line here.
const parts: Record<string, string[]> = {
  "Anyone can see": [
    "Your username or nickname, when you joined, your ratings and your bots, and whether you are banned.",
    "Your matches, with every shot and its time, and both fleets once the match is over. Your profile sums them up.",
    "A match that a guest played, or of an unlisted tournament, only if they have its link. Lists and profiles show it to its players and to staff alone.",
    "Whether you are searching, playing or away from a match.",
    "Your place in a tournament, if they have its link or it is listed. Members whom you have played see your score on the daily fleet.",
  ],
  "Kept, and not public": [
    "Your password and recovery code, only as hashes. If the host resets your password, the old one’s hash stays, to tell you so.",
    "Your id at GitHub or Google, if you sign in there, and any earlier username.",
    "When you last had the site open and when you have signed out, whom you have blocked, your invitations and your waiting fleets.",
    "Your shots at the daily fleet, your answers to puzzles, and how often you have left a match before it began.",
    "Your inbox, for 60 days. What staff have said stays until you have read it.",
    "Where to push notifications, if you turn them on. They pass through your browser’s maker, encrypted.",
    "Reports by you and about you, and what staff have done to your account and why. Staff can read these, and see who is online.",
    "Your network address, as a keyed hash, for about two hours, to stop floods. A proxy in front of the site may keep logs of its own.",
  ],
  "Not kept": [
    "Your e-mail address or real name. Neither is asked for.",
    "What is said in a match’s chat.",
    "Anything for advertising or tracking. Cookies hold your session, your settings and a sign-in that is under way, and pages load nothing from other sites.",
  ],
  "When it goes": [
    "A member can download their data, or delete their account, in the settings. Reports about you are not in the download.",
    "After that your matches stay, under “Deleted player”, and so do the staff’s reasons for anything that they did. Your name stays reserved, with no link to you.",
    "A guest is removed after a week away, or after a year if they have played.",
    "Whoever runs the site can read its database, and its backups hold what they held until that person deletes them.",
  ],
};

export function PrivacyPage(): ReactNode {
  return (
    <Page
      title="What this site keeps"
      lead={
        <>
          About you, and for how long. For anything else,{" "}
          <Link href="/about" className="link">
            ask whoever runs it
          </Link>
          .
        </>
      }
    >
      {Object.entries(parts).map(([title, lines]) => (
        <Panel key={title} title={title}>
          <ul className="grid list-disc gap-1.5 pl-5">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Panel>
      ))}
    </Page>
  );
}
