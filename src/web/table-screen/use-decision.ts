import { useEffect, useMemo, useState } from "react";
import type { PromptView } from "../../engine/play/prompt-view.ts";
import type { Snapshot } from "../../server/protocol.ts";
import { api } from "../api.ts";
import type { Decision } from "../table/contract.ts";
import type { Session } from "../table/session.ts";

/** The prompts that lie behind one prompt's narrowing options, fetched as they are wanted. */
class Lookahead {
  readonly #table: string;
  readonly #root: PromptView;
  readonly #fetched = new Map<string, PromptView>();

  constructor(table: string, root: PromptView) {
    this.#table = table;
    this.#root = root;
  }

  /** The prompt after a draft, as far as it is known. */
  at(draft: readonly string[]): PromptView | undefined {
    if (draft.length === 0) return this.#root;
    return this.#fetched.get(JSON.stringify(draft)) ?? this.#optionAt(draft)?.next;
  }

  /** Finds out which options of the prompt after `draft` lead further. */
  async deepen(draft: string[]): Promise<void> {
    const name = JSON.stringify(draft);
    const settled = this.at(draft)?.options.every((option) => !option.narrows);
    if (draft.length === 0 || settled || this.#fetched.has(name)) return;
    this.#fetched.set(name, await api.preview(this.#table, { seat: this.#root.seat, draft }));
  }

  async leadsFurther(draft: string[]): Promise<boolean> {
    for (let depth = 1; depth <= draft.length; depth++) {
      const part = draft.slice(0, depth);
      if (!this.at(part) && this.#optionAt(part)?.narrows) await this.deepen(part.slice(0, -1));
    }
    return this.at(draft) !== undefined;
  }

  trail(draft: readonly string[]): Decision["trail"] {
    return draft.flatMap((_, depth) => {
      const prompt = this.at(draft.slice(0, depth));
      const option = this.#optionAt(draft.slice(0, depth + 1));
      return prompt && option ? [{ prompt, option }] : [];
    });
  }

  #optionAt(draft: readonly string[]): PromptView["options"][number] | undefined {
    return this.at(draft.slice(0, -1))?.options.find(({ key }) => key === draft.at(-1));
  }
}

const NO_DRAFT: string[] = [];

/** `settled` is false while the prompt's options are still gaining their `next`, or a choice is on its way. */
export function useDecision(
  session: Session,
  { prompt: root, ticket }: Snapshot,
): { decision: Decision | null; settled: boolean } {
  const lookahead = useMemo(() => root && new Lookahead(session.id, root), [session, root]);
  const [held, hold] = useState({ ticket, keys: NO_DRAFT });
  const [deepened, setDeepened] = useState<{ lookahead: Lookahead; draft: string[] }>();
  const [following, setFollowing] = useState(false);
  const draft = held.ticket === ticket ? held.keys : NO_DRAFT;

  useEffect(() => {
    lookahead?.deepen(draft).then(
      () => setDeepened({ lookahead, draft }),
      () => hold({ ticket: "", keys: NO_DRAFT }),
    );
  }, [lookahead, draft]);

  const settled = draft.length === 0 || (deepened?.lookahead === lookahead && deepened.draft === draft);
  const prompt = lookahead?.at(draft);

  const decision = useMemo((): Decision | null => {
    if (!lookahead || !prompt) return null;
    const follow = async (keys: string[]): Promise<void> => {
      setFollowing(true);
      // If the server cannot be asked, the answer is sent as it is, and the session reports the trouble.
      const further = await lookahead.leadsFurther(keys).catch(() => false);
      if (further) hold({ ticket, keys });
      else void session.send({ type: "answer", ticket, keys });
      setFollowing(false);
    };
    return {
      prompt,
      trail: lookahead.trail(draft),
      choose: (...keys) => void follow([...draft, ...keys]),
      chooseFrom: (depth, ...keys) => void follow([...draft.slice(0, depth), ...keys]),
    };
  }, [session, lookahead, prompt, draft, ticket]);
  return { decision, settled: settled && !following };
}
