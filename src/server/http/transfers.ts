/** Files on their way to and from a browser. */
import type { FastifyReply } from "fastify";
import * as z from "zod";
import { slug } from "../../engine/names.ts";
import { readData } from "../../formats/reading/read.ts";
import { decodeText } from "../../formats/reading/text.ts";
import type { FileSent } from "../protocol.ts";

/** As bytes, since a browser would read every file as UTF-8. */
const fileSent: z.ZodType<FileSent> = z.strictObject({ name: z.string().max(300), base64: z.string() });

export function sentBytes(body: unknown): { name: string; bytes: Buffer } {
  const { name, base64 } = readData(body, fileSent);
  return { name, bytes: Buffer.from(base64, "base64") };
}

export function sentText(body: unknown): { name: string; text: string } {
  const { name, bytes } = sentBytes(body);
  return { name, text: decodeText(bytes) };
}

const MEDIA_TYPES = {
  json: "application/json",
  yaml: "application/yaml",
  html: "text/html; charset=utf-8",
  csv: "text/csv; charset=utf-8",
};

export function asDownload(reply: FastifyReply, name: string, kind: keyof typeof MEDIA_TYPES | "csv"): void {
  const file = slug(name).replace(/[^\w-]/g, "") || "download";
  reply
    .type(kind === "csv" ? "text/csv; charset=utf-8" : MEDIA_TYPES[kind])
    .header("content-disposition", `attachment; filename="${file}.${kind}"`);
}
