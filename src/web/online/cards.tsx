import type { ReactNode } from "react";
import type { GameDetails } from "../../server/protocol.ts";
import { Card } from "../table/card.tsx";
import type { Session, SessionState } from "../table/session.ts";
import { isOnline } from "../table/sharing.ts";
import { Chat } from "./chat.tsx";
import { OrdersCard } from "./orders.tsx";
import { QrCode } from "./qr-code.tsx";

interface CardsProps {
  session: Session;
  state: SessionState;
  isBigScreen: boolean | undefined;
  /** The standing orders that the viewer can give, if any. */
  orders: GameDetails["standingOrders"];
  onOrders(): void;
}

/** The side panel's cards for playing with people who are not at this screen. */
export function CompanyCards({ session, state, isBigScreen, orders, onOrders }: CardsProps): ReactNode {
  const { snapshot } = state;
  if (isBigScreen) {
    return (
      <Card title={snapshot.mayClaim.length > 0 ? "Scan to take a seat" : "Scan to watch"}>
        <QrCode />
      </Card>
    );
  }
  return (
    <>
      {orders && (isOnline(snapshot) || snapshot.isOccasionForOrders || snapshot.orders) && (
        <OrdersCard session={session} snapshot={snapshot} kind={orders} onOpen={onOrders} />
      )}
      {isOnline(snapshot) && <Chat session={session} state={state} />}
    </>
  );
}
