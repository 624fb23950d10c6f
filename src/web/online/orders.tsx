import { type ReactNode, useState } from "react";
import type { Orders } from "../../engine/contract/standing-orders.ts";
import type { GameDetails, Snapshot } from "../../server/protocol.ts";
import { SettingField } from "../rules/rule-switches.tsx";
import type { Session } from "../table/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Toggle } from "../ui/fields.tsx";

type Kind = NonNullable<GameDetails["standingOrders"]>;

interface OrdersProps {
  session: Session;
  snapshot: Snapshot;
  kind: Kind;
}

export function OrdersCard({
  session,
  snapshot: { orders },
  kind,
  onOpen,
}: OrdersProps & { onOpen(): void }): ReactNode {
  return (
    <section className="card row orders" aria-label="Standing orders">
      <span className="push">
        {orders ? `Under orders for ${orders.once ? "this" : "every"} ${kind.noun}` : "No standing orders"}
      </span>
      <button type="button" className="button" onClick={onOpen}>
        {orders ? "Change" : "Give orders"}
      </button>
      {orders && (
        <button
          type="button"
          className="button"
          onClick={() => session.send({ type: "set-orders", orders: null })}
        >
          Take them back
        </button>
      )}
    </section>
  );
}

export function OrdersDialog({
  session,
  snapshot,
  kind,
  onClose,
}: OrdersProps & { onClose(): void }): ReactNode {
  const { orders, isOccasionForOrders } = snapshot;
  const [settings, setSettings] = useState<Orders["settings"]>(orders?.settings ?? {});
  const [once, setOnce] = useState(orders?.once ?? isOccasionForOrders);

  function give(): void {
    onClose();
    void session.send({ type: "set-orders", orders: { settings, once } });
  }

  const footer = (
    <button type="button" className="button primary" onClick={give}>
      Give these orders
    </button>
  );
  return (
    <Dialog title="Standing orders" onClose={onClose} footer={footer}>
      <p className="muted">{kind.summary}</p>
      <div className="stack tight">
        {Object.entries(kind.settings).map(([name, spec]) => (
          <SettingField
            key={name}
            spec={spec}
            value={settings[name] ?? spec.default}
            onChange={(value) => setSettings({ ...settings, [name]: value })}
          />
        ))}
      </div>
      {isOccasionForOrders || once ? (
        <Toggle label={`For this ${kind.noun} only`} value={once} onChange={setOnce} />
      ) : (
        <p>They stand for every {kind.noun}, until you take them back.</p>
      )}
    </Dialog>
  );
}
