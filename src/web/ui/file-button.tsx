import type { ReactNode } from "react";
import { Button, FileTrigger } from "react-aria-components";

interface FileButtonProps {
  label: string;
  /** Endings, between commas: ".yaml,.yml". */
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): ReactNode {
  return (
    <FileTrigger acceptedFileTypes={accept.split(",")} onSelect={(files) => files?.[0] && onFile(files[0])}>
      <Button className="button">{label}</Button>
    </FileTrigger>
  );
}
