import type { ReactNode } from "react";
import type { Seat } from "../../../engine/table.ts";
import { type RerollLimits, teamRerolls, themeOf } from "../../../games/heroclix/house/theme.ts";
import { nameOf } from "../../../games/heroclix/model/figures.ts";
import type { Figure } from "../../../games/heroclix/model/state.ts";
import { SEATS } from "../../../games/heroclix/terms/seats.ts";
import { Card } from "../../table/card.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { Portrait } from "../clix/base.tsx";
import { subjectOf } from "../clix/playback.tsx";
import { FigureCard, Keyword } from "./figure-card.tsx";
import { baseOf, findFigure, type Props, sceneOf } from "./scene.ts";

const ROUNDS_OF_WARNING = 5;

export function Panel(props: Props): ReactNode {
  const { decision, playing, selected, viewer, rules } = props;
  const scene = sceneOf(props);
  const { rounds } = scene.content.scenario;
  const own = scene.state.figures.filter(({ owner }) => owner === (viewer ?? 0));
  const wanted = [selected, decision ? decision.prompt.subject : subjectOf(playing?.event)];
  const figure =
    wanted.map((id) => findFigure(scene, id)).find(Boolean) ??
    own.find(({ status }) => status !== "ko") ??
    own[0];
  return (
    <>
      {figure && <FigureCard scene={scene} figure={figure} rules={rules} />}
      <Card title="Forces">
        <div className="stack tight">
          {SEATS.map((seat) => (
            <Force key={seat} {...props} seat={seat} />
          ))}
          {rounds - scene.state.round < ROUNDS_OF_WARNING && !scene.state.outcome && (
            <p className="conditions">After round {rounds}, the points knocked out decide the game.</p>
          )}
        </div>
      </Card>
    </>
  );
}

const STATUS_NOTES: Partial<Record<Figure["status"], string>> = { ko: "KO", sideline: "sideline" };

function Force({ seat, ...props }: Props & { seat: Seat }): ReactNode {
  const scene = sceneOf(props);
  const theme = themeOf(scene, seat);
  const rerolls = props.rules["themed-rerolls"];
  const { left, total } = rerolls?.on
    ? teamRerolls(scene, seat, rerolls.settings as unknown as RerollLimits)
    : { left: 0, total: 0 };
  return (
    <div className="force">
      <p className="row">
        <span className="push">
          {theme ? (
            <>
              <RuleLink rule="themed-team">Theme</RuleLink>: <Keyword scene={scene} id={theme.keyword} />
            </>
          ) : (
            <span className="muted">No theme</span>
          )}
        </span>
        {total > 0 && (
          <>
            <RuleLink rule="themed-rerolls">Rerolls</RuleLink>
            <span className="pips" role="img" aria-label={`${left} of ${total} team rerolls left`}>
              {"●".repeat(left)}
              <span className="muted">{"○".repeat(total - left)}</span>
            </span>
          </>
        )}
      </p>
      <ul>
        {scene.state.figures
          .filter(({ owner }) => owner === seat)
          .map((figure) => {
            const note = STATUS_NOTES[figure.status];
            const name = nameOf(scene, figure) + (note ? `, ${note}` : "");
            return (
              <li key={figure.id}>
                <button
                  type="button"
                  className={`force-member ${figure.status}`}
                  title={name}
                  aria-label={`See the card of ${name}`}
                  onClick={() => props.select(figure.id)}
                >
                  <Portrait {...baseOf(scene, figure)} />
                  {note && <span>{note}</span>}
                </button>
              </li>
            );
          })}
      </ul>
    </div>
  );
}
