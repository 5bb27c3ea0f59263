import './terrain-view.css';
import { Maximize, Minus, Plus } from 'lucide';
import type { Terrain } from 'polku/generate';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf, reportError } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Overlay } from '../../ui/layout.js';
import { Busy } from '../../ui/status.js';
import type { Landscape } from './landscape.js';
import { modelOf, MOST_OBJECTS, openModeller } from './modeller.js';

interface TerrainViewProps {
  terrain: Terrain;
  /** Changes whenever the terrain has been edited in place. */
  revision?: number;
  /** Overlays. */
  children?: ComponentChildren;
}

const KEYS = 'Arrow keys turn the view, and with Shift move it. Plus and minus zoom, and 0 shows it all.';
const NO_WEBGL =
  'The 3D view needs WebGL 2, which this browser lacks or has turned off. The map still works.';

/** A terrain in three dimensions. It fills its parent. */
export function TerrainView({ terrain, revision, children }: TerrainViewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const landscape = useRef<Promise<Landscape> | undefined>(undefined);
  const modeller = useMemo(openModeller, []);
  const [status, setStatus] = useState<{ isBusy?: boolean; problem?: string }>({ isBusy: true });

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const context = element.getContext('webgl2', { antialias: true });
    if (!context) setStatus({ problem: NO_WEBGL });
    else
      landscape.current = import('./landscape.js').then(({ Landscape }) => new Landscape(element, context));
    return () => act((opened) => opened.close());
  }, []);

  useEffect(() => {
    if (!landscape.current) return;
    let isWanted = true;
    setStatus({ isBusy: true });
    Promise.all([landscape.current, modelOf(modeller, terrain)])
      .then(([opened, glb]) => opened.show(glb, () => isWanted))
      .then(
        () => ({}),
        (error: unknown) => ({ problem: `The 3D view cannot be shown: ${messageOf(error)}` }),
      )
      .then((outcome) => {
        if (!isWanted) return;
        modeller.stop();
        setStatus(outcome);
      }, reportError);
    return () => {
      isWanted = false;
      modeller.stop();
    };
  }, [terrain, revision]);

  /** If it failed to open, that is shown already. */
  function act(action: (opened: Landscape) => void): void {
    void landscape.current?.then(action, () => undefined);
  }

  const { length } = terrain.level.objects;
  return (
    <div class="generate-3d" aria-busy={status.isBusy === true}>
      <canvas
        ref={canvas}
        tabIndex={status.problem ? -1 : 0}
        role="application"
        aria-label="3D view"
        aria-description={KEYS}
      />
      {status.problem && (
        <p class="placeholder" role="alert">
          {status.problem}
        </p>
      )}
      {status.isBusy && (
        <Overlay at="top-left">
          <Busy>Building the 3D view…</Busy>
        </Overlay>
      )}
      {!status.isBusy && !status.problem && (
        <Overlay at="top-left">
          <span class="chip hint">
            {length > MOST_OBJECTS
              ? `Showing about ${MOST_OBJECTS.toLocaleString('en')} of ${length.toLocaleString('en')} objects`
              : 'Drag to turn. Right-drag, or use two fingers, to move.'}
          </span>
        </Overlay>
      )}
      {children}
      {!status.problem && (
        <div class="overlay bottom-right zoom">
          <Button
            label="Zoom out"
            icon={Minus}
            isIconOnly
            look="quiet"
            onClick={() => act((opened) => opened.zoom(-1))}
          />
          <Button
            label="Zoom in"
            icon={Plus}
            isIconOnly
            look="quiet"
            onClick={() => act((opened) => opened.zoom(1))}
          />
          <Button
            label="Fit"
            icon={Maximize}
            isIconOnly
            look="quiet"
            onClick={() => act((opened) => opened.goHome())}
          />
        </div>
      )}
    </div>
  );
}
