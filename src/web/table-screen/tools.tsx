import cog from "icon:cog";
import book from "icon:open-book";
import people from "icon:three-friends";
import whistle from "icon:whistle";
import type { ReactNode } from "react";
import { Icon } from "../ui/icon.tsx";

interface ToolsProps {
  onOpen(dialog: "rules" | "players" | "settings"): void;
  refereeing: boolean;
  /** Left out for those who may not referee. */
  onReferee?(): void;
}

/** The buttons in the table's header. */
export function Tools({ onOpen, refereeing, onReferee }: ToolsProps): ReactNode {
  return (
    <>
      <button
        type="button"
        className="button tool"
        aria-label="Rules in play"
        onClick={() => onOpen("rules")}
      >
        <Icon outline={book} />
        <span>
          Rules<span className="in-full"> in play</span>
        </span>
      </button>
      <button type="button" className="button tool" onClick={() => onOpen("players")}>
        <Icon outline={people} /> Players
      </button>
      <button type="button" className="button tool" onClick={() => onOpen("settings")}>
        <Icon outline={cog} /> Settings
      </button>
      {onReferee && (
        <button type="button" className="button tool" aria-pressed={refereeing} onClick={onReferee}>
          <Icon outline={whistle} /> Referee
        </button>
      )}
    </>
  );
}
