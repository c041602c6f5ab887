import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { NoticeStack } from "@/components/ui/notice";
import { bridge } from "@/server/site/bridge";
import { currentViewer } from "./_api/server";
import { ConnectionNotice } from "./_shell/connection-notice";
import type { Feature } from "./_shell/feature";
import { Header } from "./_shell/header";
import { PageGuards } from "./_shell/page-guards";
import { parsePreferences, preferencesCookie } from "./_shell/preferences";
import { PreferencesProvider } from "./_shell/preferences-context";
import { SessionProvider } from "./_shell/session";
import { UpdateNotice } from "./_shell/update-notice";
import { features } from "./features";
import "./theme.css";

const text = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-text",
  // On a slow first visit the system's face stays, since swapping would rewrap every line.
  display: "optional",
});

const heading = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-heading",
  adjustFontFallback: "Times New Roman",
});

export const metadata: Metadata = {
  title: { default: "Flotilla · Ranked online Battleship", template: "%s · Flotilla" },
  description: "Play ranked Battleship in real time, step through replays, and climb the leaderboard.",
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#fbf7ec" },
    { media: "(prefers-color-scheme: dark)", color: "#102236" },
  ],
};

function withProvider(children: ReactNode, { Provider }: Feature): ReactNode {
  return Provider ? <Provider>{children}</Provider> : children;
}

function fromFeatures(slot: "Banner" | "Notices" | "HeaderButton"): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the list of features never changes
  return features.map(({ [slot]: Part }, index) => Part && <Part key={index} />);
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const preferences = parsePreferences((await cookies()).get(preferencesCookie)?.value);
  const viewer = await currentViewer();
  const page = (
    <>
      {fromFeatures("Banner")}
      <Header sections={features.flatMap(({ section }) => section ?? [])}>{fromFeatures("HeaderButton")}</Header>
      <main id="main">
        <NoticeStack>
          <ConnectionNotice />
          <UpdateNotice />
          {fromFeatures("Notices")}
        </NoticeStack>
        {children}
      </main>
    </>
  );
  return (
    <html
      lang="en"
      data-build={bridge().build}
      data-theme={preferences.theme}
      className={`${text.variable} ${heading.variable}`}
    >
      <body>
        <PageGuards />
        <a
          href="#main"
          className="sr-only rounded-control bg-surface focus:not-sr-only focus:absolute focus:z-50 focus:p-3"
        >
          Skip to the content
        </a>

        <PreferencesProvider initial={preferences}>
          <SessionProvider viewer={viewer}>{features.reduceRight(withProvider, page)}</SessionProvider>
        </PreferencesProvider>
      </body>
    </html>
  );
}
