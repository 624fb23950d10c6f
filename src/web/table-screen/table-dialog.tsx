import type { ReactNode } from "react";
import type { GameDetails } from "../../server/protocol.ts";
import { OrdersDialog } from "../online/orders.tsx";
import { PlayersDialog } from "../online/players-dialog.tsx";
import type { Session, SessionState } from "../table/session.ts";
import { isOnline } from "../table/sharing.ts";
import type { Speed } from "../table/use-playback.ts";
import type { Tips } from "../tips/use-tips.ts";
import { Confirm } from "../ui/dialog.tsx";
import { RulesDialog } from "./rules-dialog.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";

export type DialogName = "rules" | "settings" | "players" | "orders" | "rewind" | "end-now";

interface TableDialogProps {
  name: DialogName | null;
  session: Session;
  state: SessionState;
  game: GameDetails;
  /** The standing orders that the viewer can give, if any. */
  orders: GameDetails["standingOrders"];
  speed: Speed;
  tips: Tips;
  onOpen(name: DialogName | null): void;
  onSpeed(speed: Speed): void;
  onRewind(): void;
  onEndNow(): void;
}

/** Whichever dialog is open over the table. */
export function TableDialog(props: TableDialogProps): ReactNode {
  const { name, session, state, game, orders, speed, tips, onOpen, onSpeed } = props;
  const { snapshot } = state;
  const onClose = (): void => onOpen(null);
  const agreement = isOnline(snapshot)
    ? "The other players will be asked first."
    : "Everyone at the table should agree.";
  switch (name) {
    case null:
      return null;
    case "rules":
      return <RulesDialog {...{ session, state, game, onClose }} />;
    case "players":
      return <PlayersDialog {...{ session, state, onClose }} onEndNow={() => onOpen("end-now")} />;
    case "orders":
      return orders && <OrdersDialog {...{ session, snapshot, onClose }} kind={orders} />;
    case "settings":
      return <SettingsDialog {...{ session, snapshot, game, speed, tips, onSpeed, onClose }} />;
    case "rewind":
      return (
        <Confirm title="Rewind the game?" action="Rewind" onClose={onClose} onConfirm={props.onRewind}>
          <p>Everything after this line is forgotten, dice included. {agreement}</p>
        </Confirm>
      );
    case "end-now":
      return (
        <Confirm title="End the game now?" action="End the game" onClose={onClose} onConfirm={props.onEndNow}>
          <p>The winner is decided on the current standings. {agreement}</p>
        </Confirm>
      );
  }
}
