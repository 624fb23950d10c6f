import "./workshop.css";
import { type ComponentType, type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { FieldProblem } from "../../formats/reading/read.ts";
import type { ContentItem, Field } from "../../server/content/protocol.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { contentApi } from "../content-api.ts";
import { SchemaForm } from "../forms/schema-form.tsx";
import { spoken } from "../forms/wording.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Page, Pending } from "../ui/page.tsx";
import { useSettled } from "../ui/use-settled.ts";
import { ContentList, listAddress, NEW } from "./content-list.tsx";
import type { KindForm, Section } from "./contract.ts";
import { SaveBar } from "./save-bar.tsx";
import { type Draft, useDraft } from "./use-draft.ts";

export interface EditorProps {
  draft: Draft;
  problems: readonly FieldProblem[];
  /** The item as the game reads it, when it last had no problems. */
  value: unknown;
  /** The form, without the fields that the editor has its own way to change. */
  form(without?: readonly string[]): ReactNode;
}

/** A section that lists a kind of content, and opens each item in a form or in an editor built around one. */
export function kindSection(
  kind: KindForm,
  Editor: ComponentType<EditorProps> = ({ form }) => form(),
): Section {
  const { title, blurb, icon } = kind;
  return {
    ...{ id: kind.kind, title, blurb, icon },
    Page: ({ game, id }) =>
      id === undefined ? (
        <ContentList game={game} words={kind} />
      ) : (
        <Opening key={id} {...{ game, kind, id, Editor }} />
      ),
  };
}

/** A form with a picture of its item beside it. */
export function withPreview<Value>(Preview: ComponentType<{ value: Value }>): ComponentType<EditorProps> {
  return ({ value, form }) => (
    <div className="with-preview">
      <div className="stack">{form()}</div>
      <div className="item-preview stack tight">
        {value !== undefined && <Preview value={value as Value} />}
      </div>
    </div>
  );
}

interface OpeningProps {
  game: GameDetails;
  kind: KindForm;
  id: string;
  Editor: ComponentType<EditorProps>;
}

/** One item's page, for a section that has more to its own pages than `kindSection` gives. */
export function Opening(props: OpeningProps): ReactNode {
  const api = contentApi(props.game.id, props.kind.kind);
  const { value, error } = useLoaded(props.id, (id) =>
    Promise.all([api.form(), id === NEW ? null : api.read(id)]),
  );
  return value ? <ItemPage {...props} shape={value[0]} opened={value[1]} /> : <Pending error={error} />;
}

function ItemPage({
  game,
  kind,
  id,
  Editor,
  shape,
  opened,
}: OpeningProps & { shape: Field; opened: ContentItem | null }): ReactNode {
  const api = contentApi(game.id, kind.kind);
  const [item, setItem] = useState(opened);
  const [blank] = useState(() => ({ revision: 0, data: kind.blank(game) }));
  const draft = useDraft(`${game.id}/${kind.kind}/${id}`, item ?? blank);
  const [value, setValue] = useState(opened?.value);
  const verdict = useLoaded(JSON.stringify(useSettled(draft.data)), async (text) => {
    const found = await api.check(JSON.parse(text));
    if (!found.problems) setValue(found.value);
    return found;
  });
  const problems = verdict.value?.problems ?? [];
  const form = (without?: readonly string[]): ReactNode => (
    <SchemaForm
      {...{ problems, without, parts: kind.parts, wording: kind.wording }}
      game={game.id}
      isListedOnly={kind.isListedOnly}
      form={shape}
      data={draft.data}
      onChange={draft.type}
    />
  );
  return (
    <Page title={`${game.name} workshop`}>
      <div className="stack">
        <div className="stack tight">
          <Link href={listAddress(game.id, kind.kind)}>← {kind.title}</Link>
          <h1 className="item-name">{String(draft.data.name || spoken(item?.name ?? `new ${kind.noun}`))}</h1>
          {item && item.origin !== "own" && (
            <p className="muted">
              {item.origin === "corrected" ? "This has been corrected." : "This is ready-made."} A correction
              changes it in every new game, and is kept when Houserules is updated.
            </p>
          )}
        </div>
        <Editor {...{ draft, problems, value, form }} />
        <SaveBar {...{ game, kind, item, draft, problems }} onSaved={setItem} />
      </div>
    </Page>
  );
}
