import fist from "icon:fist";
import shield from "icon:shield";
import burst from "icon:spiky-explosion";
import boot from "icon:walking-boot";
import type { CSSProperties, ReactNode } from "react";
import { Button, Dialog, DialogTrigger, Heading, Popover } from "react-aria-components";
import { type Click, type Slot, STATS, type Stat, slotOf } from "../../../games/clix/dial.ts";
import { Icon } from "../../ui/icon.tsx";

export const STAT_ICONS: Record<Stat, string> = { speed: boot, attack: fist, defense: shield, damage: burst };

const WIDEST_CLICK = 48;
/** A longer dial goes on in a strip below. */
const MOST_CLICKS_ACROSS = 14;
const DARK = "#14161b";

/** The colours of the slots of a clix dial, each with an ink that can be read on it. */
export const SLOT_COLOURS = {
  red: { background: "#cf2f2f", color: "#fff" },
  orange: { background: "#f78c25", color: DARK },
  yellow: { background: "#fbdc3c", color: DARK },
  lime: { background: "#a9e34b", color: DARK },
  green: { background: "#1f7f3a", color: "#fff" },
  "light blue": { background: "#7fd0f7", color: DARK },
  "dark blue": { background: "#2450c4", color: "#fff" },
  purple: { background: "#8138c2", color: "#fff" },
  pink: { background: "#f9a3cb", color: DARK },
  brown: { background: "#80522c", color: "#fff" },
  black: { background: "#000", color: "#fff", boxShadow: "inset 0 0 0 1px #6b7385" },
  gray: { background: "#a3a9b3", color: DARK },
  white: { background: "#fff", color: DARK },
} satisfies Record<string, CSSProperties>;

export interface PowerLook {
  name: string;
  colour: keyof typeof SLOT_COLOURS;
  summary: string;
  /** The dial marks it with a circle, not a square. */
  round?: boolean;
}

export interface DialProps {
  dial: readonly Click[];
  /** Counts from 1. Left out for a figure that is not in a game. */
  click?: number;
  powerOf(id: string): PowerLook;
  /** For a figure whose symbols are not the usual ones. */
  icons?: Partial<Record<Stat, string>>;
  /** What a slot with a power shows in place of its value. */
  faceOf?(slot: Slot): ReactNode;
}

/** A whole dial, with its present click ringed. Pressing a coloured slot explains its power. */
export function Dial({ dial, click = 0, powerOf, icons, faceOf }: DialProps): ReactNode {
  const all = dial.map((slots, at) => ({ slots, number: at + 1 }));
  const width = Math.ceil(dial.length / Math.ceil(dial.length / MOST_CLICKS_ACROSS));
  const strips = all.flatMap((_, at) => (at % width === 0 ? [all.slice(at, at + width)] : []));
  return strips.map((clicks) => (
    <table
      key={clicks[0]?.number}
      className="dial"
      style={{ maxWidth: (clicks.length + 0.6) * WIDEST_CLICK }}
      aria-label={click > 0 ? `Dial, on click ${click} of ${dial.length}` : "Dial"}
    >
      <tbody>
        {STATS.map((stat) => (
          <tr key={stat}>
            <th scope="row" title={stat}>
              <Icon outline={icons?.[stat] ?? STAT_ICONS[stat]} label={stat} />
            </th>
            {clicks.map(({ slots, number }) => (
              <td
                key={number}
                aria-current={number === click || undefined}
                className={number < click ? "spent" : ""}
              >
                <SlotFace
                  slot={slotOf(slots, stat)}
                  powerOf={powerOf}
                  faceOf={faceOf}
                  spent={number < click}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  ));
}

function SlotFace({
  slot,
  powerOf,
  faceOf,
  spent,
}: { slot: Slot; spent: boolean } & Pick<DialProps, "powerOf" | "faceOf">): ReactNode {
  if (slot.power === undefined) return <span className="slot">{slot.value}</span>;
  const { name, colour, summary, round } = powerOf(slot.power);
  const paint = SLOT_COLOURS[colour];
  return (
    <DialogTrigger>
      <Button
        className={round ? "slot powered round" : "slot powered"}
        aria-label={`${slot.value}, ${name}`}
        excludeFromTabOrder
        style={spent ? { background: `color-mix(in srgb, ${paint.background} 12%, var(--card))` } : paint}
      >
        <span title={`${name}: ${summary}`}>{faceOf?.(slot) ?? slot.value}</span>
      </Button>
      <Popover className="popover">
        <Dialog className="explanation">
          <Heading slot="title">{name}</Heading>
          <p>{summary}</p>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** The colour and row of a power, to go beside its name. */
export function PowerChip({ colour, stat }: { colour: PowerLook["colour"]; stat: Stat }): ReactNode {
  return (
    <span className="power-chip" style={SLOT_COLOURS[colour]}>
      <Icon outline={STAT_ICONS[stat]} />
    </span>
  );
}
