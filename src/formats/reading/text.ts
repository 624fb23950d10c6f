import { FileError, readBytes } from "./files.ts";

/** A file's text, in whichever encoding it was saved, with "\n" for every line ending. */
export function readText(path: string, mostBytes: number): string {
  const text = decodeText(readBytes(path, mostBytes));
  if (text.includes("\0")) throw new FileError(path, undefined, "This is not a text file.");
  return text;
}

export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n")
    .normalize();
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 takes a short cut that reads curly quotes and dashes as control characters.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
