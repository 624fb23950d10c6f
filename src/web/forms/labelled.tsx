import { type ReactNode, useId } from "react";
import type { FieldProblem } from "../../formats/reading/read.ts";
import type { Path } from "./contract.ts";
import { useProblems, useWords } from "./wording.ts";

/** Spread on to the control, to tie it to its label, help and problem. */
export interface Ties {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface LabelledProps {
  path: Path;
  label: string;
  width?: "broad" | "whole" | undefined;
  children(ties: Ties): ReactNode;
}

export function Labelled({ path, label, width, children }: LabelledProps): ReactNode {
  const id = useId();
  const problems = useProblems(path);
  return (
    <div className={`form-field ${width ?? ""}`}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-invalid": problems.length > 0, "aria-describedby": `${id}-notes` })}
      <Notes id={`${id}-notes`} path={path} problems={problems} />
    </div>
  );
}

/** An item of a list leaves its help to the list. */
export function Notes({
  id,
  path,
  problems,
}: {
  id?: string;
  path: Path;
  problems: FieldProblem[];
}): ReactNode {
  const { help } = useWords(path);
  return (
    <div id={id} className="form-notes">
      {[...new Set(problems.map(({ message }) => message))].map((message) => (
        <p key={message} className="form-problem">
          {message}
        </p>
      ))}
      {typeof path.at(-1) === "string" && help && <p className="muted">{help}</p>}
    </div>
  );
}

/** Round fields that show their own problems. */
export function Legend({
  path,
  label,
  children,
}: {
  path: Path;
  label: ReactNode;
  children: ReactNode;
}): ReactNode {
  const problems = useProblems(path).filter((problem) => problem.path.length === path.length);
  return (
    <fieldset className="form-set whole">
      <legend>{label}</legend>
      <Notes path={path} problems={problems} />
      {children}
    </fieldset>
  );
}
