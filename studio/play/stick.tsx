import type { Point } from 'polku';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** A thumbstick. Its tilt is at most 1 long, and undefined once it is let go. */
export function Stick(props: {
  label: string;
  side: 'left' | 'right';
  onTilt: (tilt?: Point) => void;
}): VNode {
  const [tilt, setTilt] = useState<Point>();
  const change = (next?: Point): void => {
    setTilt(next);
    props.onTilt(next);
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    const pad = currentTarget as HTMLElement;
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, top, width } = pad.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, clientY - top - width / 2];
    const full = Math.max(width / 3, Math.hypot(x, y));
    change({ x: x / full, y: y / full });
  };
  return (
    <div
      class={`play-stick ${props.side}`}
      role="group"
      aria-label={`${props.label} stick`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => change()}
    >
      <span style={{ translate: tilt ? `${tilt.x * 50}% ${tilt.y * 50}%` : 'none' }}>{props.label}</span>
    </div>
  );
}
