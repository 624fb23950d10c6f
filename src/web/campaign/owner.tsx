import type { ReactNode } from "react";
import { clubApi } from "../club/api.ts";
import { useCaller } from "../club/caller.ts";
import { Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { useDesk } from "./desk.ts";

const HOST = { id: "", name: "The host" };

/** Wraps the controls of the campaign's `nth` force, which are for its own player and the host. */
export function Owned({ nth, children }: { nth: number; children: ReactNode }): ReactNode {
  const caller = useCaller();
  const { owners, words } = useDesk().campaign;
  const mayChange = caller.role === "host" || (caller.role === "member" && owners[nth] === caller.id);
  return (
    <>
      {caller.role === "host" && <OwnerChoice nth={nth} />}
      {!mayChange && <p className="muted">This {words.member} is somebody else's, so you can only look.</p>}
      <fieldset disabled={!mayChange}>{children}</fieldset>
    </>
  );
}

function OwnerChoice({ nth }: { nth: number }): ReactNode {
  const { campaign, handOver } = useDesk();
  const { value: club = [] } = useLoaded("", clubApi.members);
  const force = campaign.members[nth];
  if (!force || club.length === 0) return null;
  return (
    <div className="row">
      <Select
        label="Played by"
        value={club.find(({ id }) => id === campaign.owners[nth])?.id ?? HOST.id}
        options={[HOST, ...club]}
        onChange={(owner) => handOver(force.name, owner || null)}
      />
    </div>
  );
}
