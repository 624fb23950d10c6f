import { numbersFrom } from "../../../engine/numbers.ts";
import "./build-screen.css";
import type { ReactNode } from "react";
import { Button, Dialog, DialogTrigger, Popover, Toolbar } from "react-aria-components";
import type { OptionView } from "../../../engine/play/prompt-view.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { PurchaseData } from "../../../games/wizard-kings/base/spending.ts";
import type { Kind } from "../../../games/wizard-kings/content/army.ts";
import { armyOf, kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { digitFor, KeyButton } from "../../table/buttons.tsx";
import { BlockFace, BlockPicture, statsOf } from "./block.tsx";
import { BlockDetails } from "./block-details.tsx";
import { sitesOf } from "./choices.ts";
import { nameOf, type Props, type Scene } from "./scene.ts";

interface BuildProps {
  scene: Scene;
  props: Props;
  site: OptionView;
}

/** Buying, at set-up and in the Build phase: one place at a time, and one click to a purchase. */
export function BuildScreen({ scene, props, site }: BuildProps): ReactNode {
  const { state, content } = scene;
  const { options = [], whyNot = {}, seat = 0 } = site.next ?? {};
  const isSetUp = state.phase === "set-up";
  const hexOf = ({ place = "" }: OptionView): number => content.board.grid.named(place) ?? 0;
  const blocksAt = (option: OptionView): typeof state.faces =>
    state.faces.filter(({ hex, owner }) => hex === hexOf(option) && owner === seat);
  const army = armyOf(scene, seat);
  const newOnes = (kind: Kind): OptionView[] =>
    options.filter((option) => option.kind === "new" && dataOf(option).item === kind.id);
  const barred = new Map<string, string[]>();
  for (const { id, name } of army.kinds) {
    const reason = whyNot[id];
    if (reason) barred.set(reason, [...(barred.get(reason) ?? []), name]);
  }

  function buy({ key }: OptionView): void {
    props.select(site.place ?? null);
    props.decision?.chooseFrom(0, site.key, key);
  }

  return (
    <section className="wk-dock wk-build" aria-label="Build screen">
      <header>
        {isSetUp && <strong className="wk-purse">{state.own?.purse} GP</strong>}
        <div className="wk-sites">
          {sitesOf(props.decision).map((option, at) => (
            <KeyButton
              key={option.key}
              shortcut={digitFor(at)}
              pressed={option === site}
              onPress={() => props.select(option.place ?? null)}
            >
              {option.label}
              <span className="badge">
                {isSetUp ? counted(blocksAt(option).length, "block") : `${state.gold[hexOf(option)]} GP`}
              </span>
            </KeyButton>
          ))}
        </div>
      </header>
      <div className="wk-wares" key={site.key}>
        <ul aria-label={`Blocks at ${site.label}`}>
          {blocksAt(site).map((face) => (
            <Ware
              key={face.id}
              scene={scene}
              owner={seat}
              kind={kindOf(scene, face)}
              steps={face.steps}
              title={nameOf(scene, face)}
              offers={options.filter(({ piece }) => piece === face.id)}
              buy={buy}
              isOwned
            />
          ))}
        </ul>
        <ul aria-label="New blocks">
          {army.kinds.map(
            (kind) =>
              newOnes(kind).length > 0 && (
                <Ware
                  key={kind.id}
                  scene={scene}
                  owner={seat}
                  kind={kind}
                  steps={kind.steps}
                  title={kind.name}
                  offers={newOnes(kind)}
                  buy={buy}
                />
              ),
          )}
        </ul>
        <p className="muted">
          {[...barred].map(([reason, names]) => (
            <span key={reason}>
              <b>{names.join(", ")}:</b> {reason}{" "}
            </span>
          ))}
        </p>
      </div>
    </section>
  );
}

function dataOf({ data }: OptionView): PurchaseData {
  return data as PurchaseData;
}

/** The steps that a purchase buys, as pips, over its price. */
function Caption({ option }: { option: OptionView }): ReactNode {
  const { steps = 0, item, cost } = dataOf(option);
  if (option.kind === "cash") return <small>Cash {-cost} GP</small>;
  if (option.kind === "equip")
    return (
      <small>
        {item} for {cost} GP
      </small>
    );
  return (
    <>
      <span className={`pips ${option.kind}`}>
        {numbersFrom(0, steps - 1).map((pip) => (
          <i key={pip} />
        ))}
      </span>
      <small>{cost} GP</small>
    </>
  );
}

interface WareProps {
  scene: Scene;
  owner: Seat;
  kind: Kind;
  steps: number;
  title: string;
  offers: readonly OptionView[];
  isOwned?: boolean;
  buy(option: OptionView): void;
}

/** One stop for the Tab key, within which the arrows choose. Its picture explains it. */
function Ware({ offers, isOwned, title, buy, ...block }: WareProps): ReactNode {
  const { owner, kind, steps } = block;
  return (
    <li>
      <Toolbar className={isOwned ? "wk-ware owned" : "wk-ware"} aria-label={title}>
        <DialogTrigger>
          <Button className="about">
            <BlockPicture label={`About ${title}`}>
              <BlockFace owner={owner} kind={kind} steps={steps} />
            </BlockPicture>
          </Button>
          <Popover className="popover" placement="top start">
            <Dialog className="explanation" aria-label={kind.name}>
              <BlockDetails {...block} />
            </Dialog>
          </Popover>
        </DialogTrigger>
        <div>
          <p>
            <strong>{title}</strong>{" "}
            <small className="muted">{statsOf(kind).replace(`${kind.rating} · `, "")}</small>
          </p>
          <div className="offers">
            {offers.map((option) => (
              <button
                key={option.key}
                type="button"
                aria-label={option.label}
                title={option.label}
                onClick={() => buy(option)}
              >
                <Caption option={option} />
              </button>
            ))}
            {offers.length === 0 && (
              <small className="muted">
                {steps === kind.steps ? "At full strength" : "No step can be added now"}
              </small>
            )}
          </div>
        </div>
      </Toolbar>
    </li>
  );
}
