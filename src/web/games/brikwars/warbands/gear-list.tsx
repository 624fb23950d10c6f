import { type ReactNode, useState } from "react";
import { isCharacter, isOn } from "../../../../games/brikwars/warbands/experience.ts";
import { gearCost } from "../../../../games/brikwars/warbands/price.ts";
import { gearName } from "../../../../games/brikwars/warbands/profile.ts";
import { isWeapon } from "../../../../games/brikwars/warbands/rules/weapons.ts";
import { type Gear, MOST_PIECES, plainPiece } from "../../../../games/brikwars/warbands/warband-file.ts";
import { Adder, Findings, RemoveButton } from "./controls.tsx";
import type { PartProps } from "./editor-props.ts";
import { FromCollection } from "./from-collection.tsx";
import { figuresText, GearEditor, gearOnOffer, MagicEditor } from "./gear-editor.tsx";
import { pieceName } from "./stat-card.tsx";

export function GearList({ entry, rules, findings, set }: PartProps): ReactNode {
  const [open, setOpen] = useState<number | null>(null);
  const { gear } = entry;
  const canImbue = isCharacter(entry, rules) && isOn(rules, "magic-items");
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">Gear</legend>
      {[...gear.entries()].map(([at, piece]) => {
        const change = (next: Gear): void => set({ gear: gear.with(at, next) });
        function remove(): void {
          setOpen(null);
          set({ gear: gear.toSpliced(at, 1) });
        }
        return (
          <div key={at} className="piece stack tight">
            <div className="piece-line">
              <p className="push">
                <b>{pieceName(piece)}</b> <span className="muted">{figuresText(piece, rules)}</span>
              </p>
              <span className="price">{gearCost(piece, rules)} CP</span>
              {piece.item !== "body-armor" && (
                <button
                  type="button"
                  className="button"
                  aria-label={`Modify ${gearName(piece)}`}
                  aria-expanded={open === at}
                  onClick={() => setOpen(open === at ? null : at)}
                >
                  Modify
                </button>
              )}
              <RemoveButton name={gearName(piece)} onRemove={remove} />
            </div>
            {open === at && <GearEditor piece={piece} rules={rules} onChange={change} />}
            {open === at && (piece.magic || (canImbue && isWeapon(piece))) && (
              <MagicEditor
                magic={piece.magic}
                rules={rules}
                onChange={(magic) => change({ ...piece, magic })}
              />
            )}
            <Findings findings={findings.filter((finding) => finding.gear === at)} />
          </div>
        );
      })}
      {gear.length < MOST_PIECES && (
        <div className="row">
          <Adder
            label="Add gear"
            options={gearOnOffer(rules)}
            onAdd={(item) => set({ gear: [...gear, plainPiece(item)] })}
          />
          <FromCollection<Gear> kind="weapons" onAdd={(piece) => set({ gear: [...gear, piece] })} />
        </div>
      )}
    </fieldset>
  );
}
