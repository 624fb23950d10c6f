import { type ReactNode, use, useState } from "react";
import { matchName } from "../../engine/names.ts";
import { isFields } from "../../engine/plain-data.ts";
import { valueAt } from "../../formats/reading/data.ts";
import { Toggle } from "../ui/fields.tsx";
import { ControlContext, type ControlProps, type FieldOf } from "./contract.ts";
import { GroupFields } from "./group-controls.tsx";
import { Legend, Notes } from "./labelled.tsx";
import { blankOf, spoken, useProblems, useWords } from "./wording.ts";

/** More choices than this are picked from menus, one by one. */
const MOST_SWITCHES = 10;

export function ListControl({
  field,
  path,
  label,
  value,
  onChange,
}: ControlProps<FieldOf<"list">>): ReactNode {
  const { item, fewest, usual } = field;
  const { most = field.most, ...words } = useWords(path);
  const [added, setAdded] = useState<number>();
  const items: unknown[] = [value, usual].find(Array.isArray) ?? [];
  const isUsuallyEmpty = field.optional && (usual === undefined || JSON.stringify(usual) === "[]");
  const set = (next: unknown[]): void => onChange(next.length === 0 && isUsuallyEmpty ? undefined : next);
  if (item.type === "choice" && item.choices.length <= MOST_SWITCHES) {
    const chosen = items.map((each) => matchName(String(each), item.choices));
    return (
      <Legend path={path} label={label}>
        <div className="row">
          {item.choices.map((id) => (
            <Toggle
              key={id}
              label={words.choices?.[id] ?? spoken(id)}
              value={chosen.includes(id)}
              onChange={(isOn) => set(isOn ? [...chosen, id] : chosen.filter((each) => each !== id))}
            />
          ))}
        </div>
      </Legend>
    );
  }
  const holdsLists = item.type === "list";
  const noun = holdsLists ? "row" : (words.noun ?? (item.type === "item" ? item.noun : "one"));
  function add(): void {
    setAdded(items.length);
    set([...items, (holdsLists ? undefined : words.blank) ?? blankOf(item)]);
  }
  const isUsual = value === undefined;
  const usualSwitch = words.none && field.optional && !isUsuallyEmpty && (
    <Toggle label={words.none} value={isUsual} onChange={(isOn) => onChange(isOn ? undefined : items)} />
  );
  if (usualSwitch && isUsual)
    return (
      <Legend path={path} label={label}>
        {usualSwitch}
      </Legend>
    );
  return (
    <Legend path={path} label={label}>
      {usualSwitch}
      <ol
        className={
          ["group", "variant", "list", "word-or", "row"].includes(item.type) ? "form-cards" : "form-grid"
        }
      >
        {[...items.entries()].map(([at, each]) => (
          <ListItem
            key={at}
            field={item}
            path={[...path, at]}
            label={`${spoken(noun)} ${at + 1}`}
            value={each}
            isNew={at === added}
            onChange={(next) => set(items.with(at, next ?? ""))}
            onRaise={at > 0 ? () => set(items.toSpliced(at - 1, 2, each, items[at - 1])) : undefined}
            onRemove={items.length > fewest ? () => set(items.toSpliced(at, 1)) : undefined}
          />
        ))}
      </ol>
      {items.length < most && <AddButton noun={noun} onPress={add} />}
    </Legend>
  );
}

interface ListItemProps extends ControlProps {
  isNew: boolean;
  onRaise?(): void;
  onRemove?(): void;
}

function ListItem({ isNew, onRaise, onRemove, ...props }: ListItemProps): ReactNode {
  const Control = use(ControlContext);
  const { field, path, label, value } = props;
  const problems = useProblems(path);
  const { titledBy = ["name"], none } = useWords(path);
  const [isOpened, setOpened] = useState(isNew);
  const buttons = (
    <span className="form-buttons">
      {onRaise && <SmallButton label={`Move ${label} up`} sign="↑" onPress={onRaise} />}
      {onRemove && <SmallButton label={`Remove ${label}`} sign="×" onPress={onRemove} />}
    </span>
  );
  if (field.type !== "group" && field.type !== "variant" && field.type !== "word-or") {
    return (
      <li className="form-item">
        <Control {...props} />
        {buttons}
      </li>
    );
  }
  const body = (
    <>
      <Notes path={path} problems={problems.filter((problem) => problem.path.length === path.length)} />
      {field.type === "word-or" ? <Control {...props} /> : <GroupFields {...props} field={field} />}
    </>
  );
  // Things with names are many and long, so each is folded away under its name.
  const titles = titledBy.map((name) => valueAt(value, [name]));
  const name =
    field.type === "word-or" && !isFields(value) ? none : titles.find((title) => title !== undefined);
  return (
    <li className="form-item">
      {name === undefined ? (
        <fieldset className="form-set">
          <legend>{label}</legend>
          {body}
        </fieldset>
      ) : (
        <details
          open={isOpened || problems.length > 0}
          onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
        >
          <summary>
            <span className="muted">{label}</span> <strong>{String(name)}</strong>
          </summary>
          {(isOpened || problems.length > 0) && body}
        </details>
      )}
      {buttons}
    </li>
  );
}

export function TableControl({
  field,
  path,
  label,
  value,
  onChange,
}: ControlProps<FieldOf<"table">>): ReactNode {
  const { noun = "one", places: [keyLabel = "Name", valueLabel = "Value"] = [] } = useWords(path);
  const problems = useProblems(path);
  // Kept apart from the value, in which two rows cannot share a name even while one is being typed.
  const [typed, setTyped] = useState<Array<[string, unknown]>>([]);
  const isCurrent = JSON.stringify(Object.fromEntries(typed)) === JSON.stringify(value ?? {});
  const rows = isCurrent ? typed : Object.entries(isFields(value) ? value : {});
  function set(next: Array<[string, unknown]>): void {
    setTyped(next);
    onChange(next.length === 0 && field.optional ? undefined : Object.fromEntries(next));
  }
  return (
    <Legend path={path} label={label}>
      <ol className="form-cards">
        {[...rows.entries()].map(([at, [name, each]]) => (
          <li key={at} className="form-item">
            <div className="form-grid">
              <label className="form-field">
                <span>{keyLabel}</span>
                <input
                  type="text"
                  value={name}
                  onChange={({ target }) => set(rows.with(at, [target.value, each]))}
                />
              </label>
              <label className="form-field">
                <span>{valueLabel}</span>
                <input
                  type="text"
                  value={String(each)}
                  onChange={({ target }) => set(rows.with(at, [name, target.value]))}
                />
              </label>
              <Notes
                path={[...path, at]}
                problems={problems.filter((problem) => problem.path[path.length] === name)}
              />
            </div>
            <span className="form-buttons">
              <SmallButton
                label={`Remove ${name || noun}`}
                sign="×"
                onPress={() => set(rows.toSpliced(at, 1))}
              />
            </span>
          </li>
        ))}
      </ol>
      <AddButton noun={noun} onPress={() => set([...rows, ["", ""]])} />
    </Legend>
  );
}

function AddButton({ noun, onPress }: { noun: string; onPress(): void }): ReactNode {
  return (
    <button type="button" className="button" onClick={onPress}>
      Add {noun === "one" ? noun : `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`}
    </button>
  );
}

function SmallButton({ label, sign, onPress }: { label: string; sign: string; onPress(): void }): ReactNode {
  return (
    <button type="button" className="button quiet" aria-label={label} title={label} onClick={onPress}>
      {sign}
    </button>
  );
}
