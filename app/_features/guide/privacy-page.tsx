import type { ReactNode } from "react";
import { useWords } from "#words";
import { Link } from "@/components/ui/link";
import { Page, Panel } from "@/components/ui/page";
import type { Message } from "@/words/message";
import { message } from "@/words/message";

// Whoever adds a table that refers to users adds a line here.
const parts: { title: Message; lines: Message[] }[] = [
  {
    title: message("guide.anyoneCanSee"),
    lines: [
      message("guide.publicName"),
      message("guide.publicMatches"),
      message("guide.publicByLink"),
      message("guide.publicPresence"),
      message("guide.publicPlaces"),
    ],
  },
  {
    title: message("guide.keptAndNotPublic"),
    lines: [
      message("guide.keptSecrets"),
      message("guide.keptIdentities"),
      message("guide.keptActivity"),
      message("guide.keptTraining"),
      message("guide.keptInbox"),
      message("guide.keptPush"),
      message("guide.keptReports"),
      message("guide.keptAddress"),
    ],
  },
  {
    title: message("guide.notKept"),
    lines: [message("guide.notKeptEmail"), message("guide.notKeptChat"), message("guide.notKeptTracking")],
  },
  {
    title: message("guide.whenItGoes"),
    lines: [
      message("guide.goesOnRequest"),
      message("guide.staysAfterDeletion"),
      message("guide.goesForGuests"),
      message("guide.staysInBackups"),
    ],
  },
];

export function PrivacyPage(): ReactNode {
  const t = useWords();
  return (
    <Page
      title={t("guide.whatThisSiteKeeps")}
      lead={t.rich("guide.privacyLead", {
        link: (inside) => (
          <Link href="/about" className="link">
            {inside}
          </Link>
        ),
      })}
    >
      {parts.map(({ title, lines }) => (
        <Panel key={title.key} title={t.text(title)}>
          <ul className="grid list-disc gap-1.5 pl-5">
            {lines.map((line) => (
              <li key={line.key}>{t.text(line)}</li>
            ))}
          </ul>
        </Panel>
      ))}
    </Page>
  );
}
