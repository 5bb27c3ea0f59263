import './viewport.css';
import { Maximize, Minus, Plus } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Gestures, ZOOM_STEP } from './gestures.js';
import { Surface, type Scene } from './surface.js';

interface ViewportProps extends Scene {
  /** What a screen reader calls it. */
  label: string;
  /** Default true. */
  hasZoomButtons?: boolean;
  /** Overlays. */
  children?: ComponentChildren;
}

const KEYS = 'Arrow keys move the view, plus and minus zoom, 0 fits, and Enter presses in the middle.';

/** A picture that pans and zooms, and fills its parent. */
export function Viewport({ label, hasZoomButtons = true, children, ...scene }: ViewportProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface | undefined>(undefined);

  useLayoutEffect(() => {
    const opened = new Surface(canvas.current as HTMLCanvasElement, scene);
    const gestures = new Gestures(opened);
    surface.current = opened;
    return () => {
      gestures.close();
      opened.close();
    };
  }, []);
  useLayoutEffect(() => surface.current?.show(scene));

  const zoomBy = (factor: number) => () => {
    if (surface.current) scene.camera.zoomBy(surface.current.framing, factor);
  };
  return (
    <div class="viewport">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={label}
        aria-description={KEYS}
        style={{ '--cursor': scene.tool?.cursor }}
      />
      <div class="crosshair" />
      {children}
      {hasZoomButtons && (
        <div class="overlay bottom-right zoom">
          <Button
            label="Zoom out"
            hint="Zoom out (−)"
            icon={Minus}
            isIconOnly
            look="quiet"
            onClick={zoomBy(1 / ZOOM_STEP)}
          />
          <Button
            label="Zoom in"
            hint="Zoom in (+)"
            icon={Plus}
            isIconOnly
            look="quiet"
            onClick={zoomBy(ZOOM_STEP)}
          />
          <Button
            label="Fit"
            hint="Fit (0)"
            icon={Maximize}
            isIconOnly
            look="quiet"
            onClick={() => scene.camera.fit()}
          />
        </div>
      )}
    </div>
  );
}
