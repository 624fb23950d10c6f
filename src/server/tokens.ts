/** The secret part of a link. Only its hash is kept, so a copy of the database opens no door. */
import { hash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

/** A token is too random to be guessed, so it needs no salt and no slow hash. */
export function hashOf(token: string): string {
  return hash("sha256", token, "base64url");
}
