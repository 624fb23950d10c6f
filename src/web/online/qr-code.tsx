import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";

/** Opens this page's own link, without the big screen. */
export function QrCode(): ReactNode {
  const link = location.origin + location.pathname + location.hash;
  const { size, data } = useMemo(() => encode(link, { border: 4, ecc: "M" }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code for this game"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
