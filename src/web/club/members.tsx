import { type ReactNode, useState } from "react";
import type { ClubMember, IssuedLink } from "../../server/club/protocol.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { clubApi } from "./api.ts";
import { useAttempt } from "./use-attempt.ts";

export function Members(): ReactNode {
  const { attempt, error, count } = useAttempt();
  const { value: members = [], error: unread } = useLoaded(String(count), clubApi.members);
  const [name, setName] = useState("");
  const [links, setLinks] = useState<Record<string, string>>({});
  const show = ({ id, link }: IssuedLink): void => setLinks((shown) => ({ ...shown, [id]: link }));

  async function add(): Promise<void> {
    show(await clubApi.add(name));
    setName("");
  }

  return (
    <section className="stack tight">
      <h2>Members</h2>
      <p className="muted">
        A member's link lets its holder import figures, bring a force, report results and level their own
        warband. Nobody needs one just to play: send them a seat's link from the table.
      </p>
      <ul className="stack tight" aria-label="Members">
        {members.map((member) => (
          <MemberRow
            key={member.id}
            member={member}
            link={links[member.id]}
            onReissue={() => attempt(() => clubApi.reissue(member.id).then(show))}
            onRemove={() => attempt(() => clubApi.remove(member.id))}
          />
        ))}
      </ul>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(add);
        }}
      >
        <label className="field">
          <span>Name</span>
          <input type="text" maxLength={40} value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <button type="submit" className="button primary" disabled={name.trim() === ""}>
          Add a member
        </button>
      </form>
      <Alert>{error ?? unread}</Alert>
    </section>
  );
}

interface RowProps {
  member: ClubMember;
  /** Known only just after it is made. */
  link: string | undefined;
  onReissue(): void;
  onRemove(): void;
}

function MemberRow({ member: { name }, link, onReissue, onRemove }: RowProps): ReactNode {
  const [asked, setAsked] = useState<"reissue" | "remove" | null>(null);
  const onClose = (): void => setAsked(null);
  return (
    <li className="card stack tight">
      <div className="row">
        <strong className="push">{name}</strong>
        <button
          type="button"
          className="button"
          aria-label={`New link for ${name}`}
          onClick={() => setAsked("reissue")}
        >
          New link
        </button>
        <button
          type="button"
          className="button quiet"
          aria-label={`Remove ${name}`}
          onClick={() => setAsked("remove")}
        >
          Remove
        </button>
      </div>
      {link && (
        <>
          <CopyLink label={`${name}'s link`} link={location.origin + link} />
          <p className="muted">Send it to {name} now: it is not shown again.</p>
        </>
      )}
      {asked === "reissue" && (
        <Confirm
          title={`Give ${name} a new link?`}
          action="Make a new link"
          onConfirm={onReissue}
          onClose={onClose}
        >
          <p>The old one stops working. Their figures and forces stay theirs.</p>
        </Confirm>
      )}
      {asked === "remove" && (
        <Confirm title={`Remove ${name}?`} action="Remove" onConfirm={onRemove} onClose={onClose}>
          <p>Their link stops working. Their figures and forces stay, and only you can change them.</p>
        </Confirm>
      )}
    </li>
  );
}
