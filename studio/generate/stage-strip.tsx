import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chosenStage, preview, thumbnails } from './preview.js';

/** As many as a terrain has, which is what the studio opens with. */
const BLANKS = Array.from({ length: 7 });

export function StageStrip(): VNode {
  const stages = preview.value?.stages ?? [];
  const last = stages.length - 1;
  return (
    <div class="generate-stages" role="group" aria-label="Stages">
      {stages.map(({ label }, index) => (
        <button
          key={index}
          type="button"
          class="generate-stage"
          aria-pressed={index === (chosenStage.value ?? last)}
          onClick={() => (chosenStage.value = index === last ? undefined : index)}
        >
          <Thumbnail picture={thumbnails.value.at(index)?.picture} />
          <span>{label}</span>
        </button>
      ))}
      {stages.length === 0 &&
        BLANKS.map((_, index) => (
          <div key={index} class="generate-stage">
            <Thumbnail />
            <span />
          </div>
        ))}
    </div>
  );
}

function Thumbnail({ picture }: { picture?: ImageBitmap }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width: picture?.width ?? 1, height: picture?.height ?? 1 });
    if (picture) canvas.current.getContext('2d')?.drawImage(picture, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
