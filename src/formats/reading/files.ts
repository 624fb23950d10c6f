import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../engine/errors.ts";

export const MEGABYTE = 1_000_000;

/** An InputError that already says which file it is about. */
export class FileError extends InputError {
  readonly file: string;
  readonly problem: string;

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${placeIn(file, line)}: ${problem}`);
    this.file = file;
    this.problem = problem;
  }
}

export function placeIn(file: string, line: number | undefined): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** Runs `work`, and blames this place for any InputError that names no file of its own. */
export function blaming<T>(file: string, work: () => T, line?: () => number | undefined): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof FileError) throw error;
    throw new FileError(file, line?.(), error.message);
  }
}

/** The folder that holds package.json and content/, whether this code runs from source or from the bundle. */
export const PACKAGE_ROOT = folderWithPackage(dirname(fileURLToPath(import.meta.url)));

function folderWithPackage(folder: string): string {
  const isFound = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isFound ? folder : folderWithPackage(dirname(folder));
}

const SYSTEM_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "There is no such file or folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied, or another program has it open.",
  EBUSY: "Another program has it open.",
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
  ENAMETOOLONG: "The name is too long.",
};

/** Runs file-system calls, and puts their failures into plain words. */
export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new FileError(path, undefined, SYSTEM_PROBLEMS[code] ?? message);
  }
}

const CHUNK_BYTES = 1 << 16;

/** Reads in chunks, since a pipe has no size to check beforehand. */
export function readBytes(path: string, mostBytes: number): Buffer {
  return onDisk(path, () => {
    const handle = openSync(path, "r");
    try {
      const chunks: Buffer[] = [];
      for (let size = 0; size <= mostBytes; ) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const count = readSync(handle, chunk);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, count));
        size += count;
      }
      throw new FileError(path, undefined, `The file is over the limit of ${mostBytes / MEGABYTE} MB.`);
    } finally {
      closeSync(handle);
    }
  });
}

/** Afterwards the file holds either all of the text or what it held before. */
export function writeWhole(path: string, text: string): void {
  replaceWhole(path, (draft) => writeFileSync(draft, text));
}

/** Has `fill` write an empty draft, which takes the file's place once it is on the disk. */
export function replaceWhole<T>(path: string, fill: (draft: string) => T, mode?: number): T {
  const draft = `${path}.${process.pid}.tmp`;
  return onDisk(path, () => {
    const handle = openSync(draft, "w", mode);
    try {
      let filled: T;
      try {
        filled = fill(draft);
        fsyncSync(handle);
      } finally {
        closeSync(handle);
      }
      renameSync(draft, path);
      return filled;
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
