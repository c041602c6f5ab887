import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Each } from "@/components/ui/each";
import { NoticeStack } from "@/components/ui/notice";
import { bridge } from "@/server/site/bridge";
import { currentLanguage, getWords } from "@/words/react/server";
import { currentSite, currentViewer } from "./_api/server";
import { ConnectionNotice } from "./_shell/connection-notice";
import type { Feature } from "./_shell/feature";
import { Footer } from "./_shell/footer";
import { Header } from "./_shell/header";
import { PageGuards } from "./_shell/page-guards";
import { parsePreferences, preferencesCookie } from "./_shell/preferences";
import { PreferencesProvider } from "./_shell/preferences-context";
import { Messages } from "./_shell/route";
import { ServerNowProvider } from "./_shell/server-now";
import { SessionProvider } from "./_shell/session";
import { SiteProvider } from "./_shell/site";
import { SiteNotice } from "./_shell/site-notice";
import { UpdateNotice } from "./_shell/update-notice";
import { features } from "./features";
import "./theme.css";

const text = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-text",
  // On a slow first visit the system font stays, since swapping fonts would rewrap every line.
  display: "optional",
});

const heading = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  weight: "100 900",
  variable: "--font-heading",
  adjustFontFallback: "Times New Roman",
});

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  const { name, line } = await currentSite();
  return {
    // Next takes `%s` for the page's own title, wherever it stands.
    title: {
      default: `${name} · ${t("shell.rankedOnlineBattleship")}`,
      template: `%s · ${name.replaceAll("%s", "%\u2060s")}`,
    },
    description: line || t("shell.description"),
  };
}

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
  return <Each of={features.flatMap((feature) => feature[slot] ?? [])} />;
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getWords();
  const preferences = parsePreferences((await cookies()).get(preferencesCookie)?.value);
  const viewer = await currentViewer();
  const site = await currentSite();
  const page = (
    <>
      {fromFeatures("Banner")}
      <Header name={site.name} sections={features.flatMap(({ section }) => section ?? [])}>
        {fromFeatures("HeaderButton")}
      </Header>
      <main id="main">
        <NoticeStack>
          <ConnectionNotice />
          <UpdateNotice />
          <SiteNotice />
          {fromFeatures("Notices")}
        </NoticeStack>
        {children}
      </main>
      <Footer name={site.name} isStaff={viewer?.role !== undefined} />
    </>
  );
  return (
    <html
      lang={(await currentLanguage()).tag}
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
          {t("shell.skipToTheContent")}
        </a>

        <Messages route="layout">
          <PreferencesProvider initial={preferences}>
            <SiteProvider rendered={site}>
              <SessionProvider viewer={viewer}>
                <ServerNowProvider renderedAt={Date.now()}>
                  {features.reduceRight(withProvider, page)}
                </ServerNowProvider>
              </SessionProvider>
            </SiteProvider>
          </PreferencesProvider>
        </Messages>
      </body>
    </html>
  );
}
