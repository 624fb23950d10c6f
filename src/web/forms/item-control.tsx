import { type ReactNode, use, useState } from "react";
import { slug } from "../../engine/names.ts";
import { isFields } from "../../engine/plain-data.ts";
import { messageOf } from "../api.ts";
import { type ContentApi, contentApi } from "../content-api.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { ControlContext, type ControlProps, type FieldOf, FormContext, type FormState } from "./contract.ts";
import { Menu } from "./simple-controls.tsx";
import { useWords } from "./wording.ts";

/** A longer menu gets a box to narrow it. */
const LONGEST_MENU = 100;

const fetching = new Map<string, Promise<unknown>>();

/** A form may have many menus of one kind, which share a request. */
function useShared<Part extends "list" | "form">(
  api: ContentApi,
  part: Part,
): Awaited<ReturnType<ContentApi[Part]>> | undefined {
  return useLoaded(`${api.path}/${part}`, (key) => {
    const reply = fetching.get(key) ?? api[part]().finally(() => fetching.delete(key));
    fetching.set(key, reply);
    return reply;
  }).value as Awaited<ReturnType<ContentApi[Part]>> | undefined;
}

function useKind(kind: string): ContentApi {
  const [game = "", borrowed] = kind.split(":");
  const own = use(FormContext).game;
  return borrowed === undefined ? contentApi(own, kind) : contentApi(game, borrowed);
}

/** Picks something from the shelf by its name. */
export function ItemControl(
  props: ControlProps<FieldOf<"item">> & { first?: { id: string; name: string } },
): ReactNode {
  const { field, value, onChange, first = [] } = props;
  const api = useKind(field.kind);
  const items = useShared(api, "list") ?? [];
  const words = useWords(props.path);
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const isInPlace = isFields(value);
  const isUnfolded = isInPlace && words.copyIn !== undefined;
  const state = use(FormContext);
  // Each problem is shown once: by the menu if it is with the whole item, and otherwise by its field.
  const withProblems = (areInside: boolean): FormState => ({
    ...state,
    problems: state.problems.filter(({ path }) => path.length > props.path.length === areInside),
  });
  const wanted = slug(typed);
  const matching =
    wanted === ""
      ? items
      : items.filter(({ id, name }) => id.includes(wanted) || slug(name).includes(wanted));
  const options = new Set([...items.filter(({ id }) => id === value), ...matching.slice(0, LONGEST_MENU)]);
  const copyIn = (): unknown =>
    api.read(String(value)).then(
      ({ data }) => onChange(data),
      (cause: unknown) => setError(messageOf(cause)),
    );
  return (
    <>
      <FormContext value={isUnfolded ? withProblems(false) : state}>
        <Menu
          {...props}
          value={isInPlace ? `${value.name ?? field.noun} (written here)` : value}
          options={[first, [...options].sort((a, b) => a.name.localeCompare(b.name))].flat()}
        >
          {items.length > LONGEST_MENU && (
            <input
              type="search"
              aria-label={`Narrow the menu of ${props.label}`}
              placeholder={`Search ${items.length.toLocaleString()}…`}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
          {words.copyIn && typeof value === "string" && value !== "" && (
            <button type="button" className="button" onClick={copyIn}>
              {words.copyIn}
            </button>
          )}
          <Alert>{error}</Alert>
        </Menu>
      </FormContext>
      {isUnfolded && (
        <FormContext value={withProblems(true)}>
          <InPlace {...props} api={api} />
        </FormContext>
      )}
    </>
  );
}

function InPlace({ api, ...props }: ControlProps & { api: ContentApi }): ReactNode {
  const Control = use(ControlContext);
  const form = useShared(api, "form");
  return form && <Control {...props} field={form} label="Changed here alone" />;
}
