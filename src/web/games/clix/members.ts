import { isFields } from "../../../engine/plain-data.ts";
import type { Listed } from "../../collection/api.ts";

/** The name and costs of a figure that a force names by its id, or writes in place. */
export function outlineOf(
  named: unknown,
  find: (id: string) => Listed | undefined,
): { name: string; points: number; costs?: number[] } {
  if (!isFields(named)) return find(String(named)) ?? { name: String(named), points: 0 };
  const { name, points } = named;
  return {
    name: String(name),
    points: Number([points].flat()[0]),
    ...(Array.isArray(points) && { costs: points }),
  };
}
