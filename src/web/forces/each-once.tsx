import type { ComponentType, ReactNode } from "react";
import type { CardProps } from "../collection/contract.ts";

/** A printed card for each figure, however many copies of it a force has. */
export function EachOnce<Figure>({
  figures,
  Card,
}: {
  figures: readonly Figure[];
  Card: ComponentType<CardProps<Figure>>;
}): ReactNode {
  const distinct = new Map(figures.map((figure) => [JSON.stringify(figure), figure]));
  return [...distinct].map(([key, figure]) => <Card key={key} figure={figure} isPrinted />);
}
