import { Crosshair } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RouteProps } from "@/app/_api/address";
import { oneOf, param, withQuery } from "@/app/_api/address";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { Tile } from "@/components/ui/tile";
import type { LessonName } from "@/engine/lessons/names";
import { lessonNames } from "@/engine/lessons/names";
import { huntsInATrial } from "@/engine/review/findings";
import { rulesTitle } from "@/engine/rules/names";
import { usualRules } from "@/engine/rules/rule-set";
import { getWords } from "@/words/react/server";
import { FiringLessonView } from "./firing-lesson";
import { TestAnyFleet } from "./fleet-test";
import { HidingLesson } from "./hiding-lesson";
import { LessonList } from "./lesson-list";

export function LessonsPage(): ReactNode {
  const t = useWords();
  return (
    <Page title={t("lessons.lessons")} lead={t("lessons.lead")}>
      <LessonList />
      <Tile icon={Crosshair} title={t("lessons.testAFleet")} href="/test-fleet">
        {t("lessons.testPitch", { hunts: huntsInATrial })}
      </Tile>
    </Page>
  );
}

type Props = RouteProps<{ name: string }>;

async function lessonIn({ params }: Props): Promise<LessonName> {
  return oneOf(lessonNames, (await params).name) ?? notFound();
}

export async function lessonMetadata(props: Props): Promise<Metadata> {
  const [t, name] = [await getWords(), await lessonIn(props)];
  return { title: t(`lessons.title.${name}`), description: t(`lessons.pitch.${name}`) };
}

export async function LessonPage(props: Props): Promise<ReactNode> {
  const name = await lessonIn(props);
  return name === "hiding" ? <HidingLesson /> : <FiringLessonView key={name} name={name} />;
}

export async function TestFleetPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const chosen = oneOf(["russian"] as const, param(await searchParams, "rules"));
  const tabs = ([undefined, "russian"] as const).map((rules) => ({
    label: rulesTitle(rules ?? usualRules),
    href: withQuery("/test-fleet", { rules }),
    isCurrent: rules === chosen,
  }));
  return (
    <TestAnyFleet key={chosen} rules={chosen ?? usualRules}>
      <Tabs label={t("lessons.rules")} tabs={tabs} />
    </TestAnyFleet>
  );
}
