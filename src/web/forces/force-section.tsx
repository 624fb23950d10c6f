import { createContext, type ReactNode, use } from "react";
import { must } from "../../engine/errors.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { useRemembered } from "../ui/hooks.ts";
import { ContentList } from "../workshop/content-list.tsx";
import type { Section } from "../workshop/contract.ts";
import { type EditorProps, Opening } from "../workshop/item-page.tsx";
import type { ForceKit } from "./contract.ts";
import { ForceEditor, type Workbench } from "./force-editor.tsx";
import { matchIn, tableFor } from "./match.tsx";

/** A workshop's section for a game's forces: their list, and the builder. */
export function forceSection(kit: ForceKit): Section {
  const { kind, title, blurb, icon } = kit;
  return {
    ...{ id: kind, title, blurb, icon },
    Page: ({ game, id }) =>
      id === undefined ? (
        <ContentList game={game} words={kit} />
      ) : (
        <Builder key={id} {...{ game, kit, id }} />
      ),
  };
}

const WorkbenchContext = createContext<Workbench | null>(null);

function Editor(props: EditorProps): ReactNode {
  return <ForceEditor {...props} {...must(use(WorkbenchContext), "workbench")} />;
}

function Builder({ game, kit, id }: { game: GameDetails; kit: ForceKit; id: string }): ReactNode {
  const [remembered, setMatch] = useRemembered(`match/${game.id}`, {
    scenario: kit.scenario ?? "",
    opponent: "",
    ruleSet: "",
  });
  const match = matchIn(game, remembered);
  const kind: ForceKit = {
    ...kit,
    table: (force, data) => ({
      ...tableFor(game, match, force),
      budget: data["build-total"] as number | undefined,
    }),
  };
  return (
    <WorkbenchContext value={{ game, kit, id, match, setMatch }}>
      <Opening {...{ game, kind, id, Editor }} />
    </WorkbenchContext>
  );
}
