import "./clix.css";
import "../../collection/printed-card.css";
import type { ReactNode } from "react";
import type { WrittenPower } from "../../../engine/own/form.ts";
import { type Click, STATS, slotOf } from "../../../games/clix/dial.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { emblemOf } from "../../ui/emblem.ts";
import { UnenforcedNotes } from "../../ui/not-enforced.tsx";
import { Dial, type DialProps, PowerChip, type PowerLook, SLOT_COLOURS } from "./dial.tsx";
import { FigureHead } from "./figure-head.tsx";

interface PrintedCardProps extends Pick<DialProps, "powerOf" | "icons" | "faceOf"> {
  printed: {
    name: string;
    icon?: string;
    photo?: string;
    points: number;
    range: number;
    targets: number;
    notes?: string[];
    "own-powers"?: WrittenPower[];
  };
  dial: readonly Click[];
  /** For a figure with no picture of its own. */
  outline: string;
  /** The line under its name. */
  about: ReactNode;
  /** The powers to explain: those of its dial, and any that it has besides. */
  powers: readonly string[];
  isPrinted?: boolean;
  children?: ReactNode;
}

/** A figure's whole card, away from any game. */
export function PrintedCard({
  printed,
  outline,
  about,
  powers,
  isPrinted,
  children,
  ...dial
}: PrintedCardProps): ReactNode {
  const looks = [...new Set(powers)].map((id): [string, PowerLook] => [id, dial.powerOf(id)]);
  /** One colour means another power in each row, so a chip shows its row. */
  function chipOf(id: string, colour: PowerLook["colour"]): ReactNode {
    const stat = STATS.find((each) => dial.dial.some((click) => slotOf(click, each).power === id));
    return stat ? (
      <PowerChip colour={colour} stat={stat} />
    ) : (
      <span className="power-dot" style={SLOT_COLOURS[colour]} />
    );
  }
  return (
    <article className="card printed-card" aria-label={`Card of ${printed.name}`}>
      <FigureHead
        base={{ seat: 0, icon: emblemOf(printed, outline), health: 1 }}
        name={printed.name}
        printed={printed}
      >
        {about}
      </FigureHead>
      <Dial {...dial} />
      <ul className={isPrinted ? "explained" : "powers"} aria-label="Powers">
        {looks.map(([id, { name, colour, summary }]) => (
          <li key={id} title={summary}>
            {chipOf(id, colour)} {isPrinted ? <b>{name}.</b> : name} {isPrinted && summary}
          </li>
        ))}
      </ul>
      {children}
      <OwnPowers powers={printed["own-powers"]} />
      <UnenforcedNotes notes={printed.notes} />
    </article>
  );
}

export function powersOnDial(dial: readonly Click[]): string[] {
  return STATS.flatMap((stat) => dial.flatMap((click) => slotOf(click, stat).power ?? []));
}
