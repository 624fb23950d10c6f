import type { ReactNode } from "react";
import { Menu, MenuItem, Popover } from "react-aria-components";

interface MenuEntry {
  label: string;
  detail?: ReactNode;
  onPick(): void;
}

interface SpotMenuProps {
  label: string;
  anchor: Element;
  entries: readonly MenuEntry[];
  onClose(): void;
}

/** Asks which is meant, when picking a spot could do several things. Render it outside the board's SVG. */
export function SpotMenu({ label, anchor, entries, onClose }: SpotMenuProps): ReactNode {
  return (
    <Popover
      className="popover"
      aria-label={label}
      isOpen
      triggerRef={{ current: anchor }}
      onOpenChange={onClose}
    >
      <Menu className="spot-menu" aria-label={label} autoFocus="first" onClose={onClose}>
        {entries.map(({ label, detail, onPick }) => (
          <MenuItem key={label} textValue={label} onAction={onPick}>
            <strong>{label}</strong> <span>{detail}</span>
          </MenuItem>
        ))}
      </Menu>
    </Popover>
  );
}
