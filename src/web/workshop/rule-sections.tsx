/** The workshop's pages for rules and rule sets. */
import quill from "icon:quill-ink";
import switches from "icon:toggles";
import { type ReactNode, useContext } from "react";
import { must } from "../../engine/errors.ts";
import { writeDefinition } from "../../engine/own/definition.ts";
import { DefinitionForm } from "../rules/own/definition-form.tsx";
import { freshDefinition } from "../rules/own/drafts.ts";
import { GameContext } from "../ui/rule-link.tsx";
import type { Section } from "./contract.ts";
import { type EditorProps, kindSection } from "./item-page.tsx";
import { RuleSetEditor } from "./rule-set-editor.tsx";

function RuleEditor({ draft }: EditorProps): ReactNode {
  const words = must(useContext(GameContext)?.words, "words");
  return <DefinitionForm words={words} as="rule" value={draft.data} onChange={draft.type} />;
}

/** These follow a game's own. The first is only for a game that takes players' rules. */
export const RULE_SECTIONS: readonly Section[] = [
  kindSection(
    {
      kind: "rules",
      title: "Your own rules",
      noun: "rule",
      blurb:
        "Make a house rule from menus. It becomes a switch, which is off until you or a rule set turns it on.",
      icon: quill,
      blank: ({ words }) => writeDefinition(freshDefinition(must(words, "words"), "My rule")),
      parts: {},
      wording: {},
      table: (rule) => ({ changes: [{ rule, value: true }] }),
    },
    RuleEditor,
  ),
  kindSection(
    {
      kind: "rule-sets",
      title: "Rule sets",
      noun: "rule set",
      blurb:
        "Keep your club's switches and settings under a name, share them as a file, and print them on one page.",
      icon: switches,
      blank: () => ({ name: "Our rules" }),
      parts: { About: ["name", "summary"] },
      wording: {},
      table: (ruleSet) => ({ ruleSet }),
    },
    RuleSetEditor,
  ),
];
