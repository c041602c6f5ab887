"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { api } from "@/app/_api/client";

const typingPauseMs = 150;

/** Suggests players' names in the text box whose `list` is this `id`, as it is typed in. */
export function NameSuggestions({ id }: { id: string }): ReactNode {
  const list = useRef<HTMLDataListElement>(null);
  const [text, setText] = useState("");
  const [names, setNames] = useState<string[]>([]);

  useEffect(() => {
    const follow = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement && target.list === list.current) setText(target.value.trim().slice(0, 40));
    };
    addEventListener("input", follow);
    return () => removeEventListener("input", follow);
  }, []);

  useEffect(() => {
    if (!text) return setNames([]);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      // A name can still be typed in full without them, so a failure needs no words.
      const found = await api()
        .player.suggest.query({ text })
        .catch(() => []);
      if (isCurrent) setNames(found);
    }, typingPauseMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text]);

  return (
    <datalist id={id} ref={list}>
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
