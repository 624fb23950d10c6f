import type { FastifyInstance, FastifyRequest } from "fastify";
import { InputError } from "../../engine/errors.ts";
import { MEGABYTE } from "../../formats/reading/files.ts";
import type { PictureStore } from "../../store/picture-store.ts";
import { FOR_ANYONE, FOR_MEMBERS, ownerOf } from "../http/access.ts";
import { sentBytes } from "../http/transfers.ts";
import { Refusal, saving } from "../refusal.ts";

const LARGEST = 4 * MEGABYTE;
const MOST_FOR_A_MEMBER = 100 * MEGABYTE;

/** By their first bytes, in hex. SVG is left out, since it can hold a script. */
const TYPES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
};

export function addPictureRoutes(app: FastifyInstance, { pictures }: { pictures: PictureStore }): void {
  app.post("/api/pictures", { ...FOR_MEMBERS, bodyLimit: LARGEST * 1.5 }, async ({ body, caller }) => {
    const { name, bytes } = sentBytes(body);
    const [type] = Object.entries(TYPES).find(([, start]) => start.test(bytes.toString("hex", 0, 12))) ?? [];
    if (!type) throw new InputError(`${name} is not a PNG, JPEG or WebP picture.`);
    if (bytes.length > LARGEST)
      throw new InputError(`${name} is over the limit of ${LARGEST / MEGABYTE} MB.`);
    const owner = ownerOf(caller);
    if (owner !== null && (await pictures.bytesOwnedBy(owner)) + bytes.length > MOST_FOR_A_MEMBER) {
      throw new Refusal(
        403,
        `A member can keep ${MOST_FOR_A_MEMBER / MEGABYTE} MB of pictures, and no more.`,
      );
    }
    return { id: await saving(pictures.add({ type, bytes }, owner)) };
  });

  // Guests at a table see its figures' photos, and know no other picture's id.
  app.get(
    "/api/pictures/:id",
    FOR_ANYONE,
    async ({ params }: FastifyRequest<{ Params: { id: string } }>, reply) => {
      const picture = await pictures.read(params.id);
      if (!picture) throw new Refusal(404, "There is no such picture here.");
      return reply
        .type(picture.type)
        .header("cache-control", "private, max-age=31536000, immutable")
        .send(picture.bytes);
    },
  );
}
