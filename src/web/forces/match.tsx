import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GameDetails, NewTable } from "../../server/protocol.ts";
import { useIsHost } from "../club/caller.ts";
import { Select } from "../ui/fields.tsx";

/** The game that a force is checked for and tried in. A blank is whatever the scenario has. */
export interface Match {
  scenario: string;
  opponent: string;
  ruleSet: string;
}

/** What was remembered may since have been deleted. */
export function matchIn({ scenarios, forces, ruleSets }: GameDetails, remembered: Match): Match {
  const known = (id: string, items: ReadonlyArray<{ id: string }>): string =>
    items.find((item) => item.id === id)?.id ?? "";
  return {
    scenario: known(remembered.scenario, scenarios) || (scenarios[0]?.id ?? ""),
    opponent: known(remembered.opponent, forces),
    ruleSet: known(remembered.ruleSet, ruleSets),
  };
}

/** The force takes the first seat, and bots the others. */
export function tableFor(
  game: GameDetails,
  { scenario, opponent, ruleSet }: Match,
  force: string,
): Omit<NewTable, "game"> {
  const forces = opponent && hasOpponent(game, scenario) ? [force, opponent] : [force];
  return { scenario, forces, ruleSet: ruleSet || undefined };
}

function hasOpponent({ scenarios }: GameDetails, scenario: string): boolean {
  return scenarios.some(({ id, seats }) => id === scenario && seats > 1);
}

export function MatchFields({
  game,
  match,
  onChange,
}: {
  game: GameDetails;
  match: Match;
  onChange(match: Match): void;
}): ReactNode {
  const own = { id: "", name: "The scenario's own" };
  return (
    <div className="match-fields">
      <Select
        label="Scenario"
        value={match.scenario}
        options={game.scenarios}
        onChange={(scenario) => onChange({ ...match, scenario })}
      />
      <Select
        label="Rules"
        value={match.ruleSet}
        options={[own, ...game.ruleSets]}
        onChange={(ruleSet) => onChange({ ...match, ruleSet })}
      />
      {hasOpponent(game, match.scenario) && (
        <Select
          label="Against"
          value={match.opponent}
          options={[own, ...game.forces]}
          onChange={(opponent) => onChange({ ...match, opponent })}
        />
      )}
    </div>
  );
}

/** `force` is its id, once it is saved as it stands. */
export function LabLink({
  game,
  scenario,
  force,
}: {
  game: string;
  scenario?: string;
  force: string | undefined;
}): ReactNode {
  if (!useIsHost()) return null;
  if (force === undefined) {
    return (
      <button type="button" className="button" disabled>
        Save to send to the lab
      </button>
    );
  }
  return (
    <Link
      className="button"
      href={`/games/${game}/lab?${new URLSearchParams({ ...(scenario && { scenario }), force })}`}
    >
      Send to the lab
    </Link>
  );
}
