import { signal, type Signal } from '@preact/signals';
import type { Level, LevelLayer, Box } from 'polku';
import type { Terrain } from 'polku/generate';
import type { Frame } from '../viewport/frame.js';
import { decodeAll, filesOf, type Art } from './art.js';
import { grown } from './boxes.js';
import { LayersSource } from './layers-source.js';
import { noteProgress, Pyramid } from './pyramid.js';
import { TerrainSource } from './terrain-source.js';

export interface PictureChange {
  /** On the sheet. Without it, anything may have changed, the art too. */
  area?: Box;
  art: Art;
  /** False for a step of a stroke. */
  isFinal: boolean;
}

/** In metres: how far a tree's crown reaches from its trunk, and how much further its shadow falls. */
const CROWN_REACH = 8;
const SHADOW_REACH = 14;

/** A level's layers, and the art that they need. */
export class LayersGround {
  readonly #level: Level;
  readonly #source: LayersSource;
  readonly #pyramid: Pyramid;
  /** Placeholders would only flash, so nothing is shown until the art has first been decoded. */
  readonly #isReady: Signal<boolean>;
  #latestLoad?: unknown;

  constructor(level: Level, art: Art, omitted?: LevelLayer['id']) {
    this.#level = level;
    this.#source = new LayersSource(level, omitted);
    this.#pyramid = new Pyramid(this.#source);
    this.#isReady = signal(!this.#loadArt(art));
  }

  paint(frame: Frame): void {
    if (this.#isReady.value) this.#pyramid.paint(frame);
    else noteProgress(frame, true);
  }

  change({ area, art, isFinal }: PictureChange): void {
    if (area) {
      this.#source.refresh(isFinal ? undefined : area);
      this.#pyramid.invalidate(grown(area, this.#source.overhang));
      return;
    }
    this.#source.reset();
    this.#pyramid.invalidate();
    this.#loadArt(art);
  }

  /** Tells whether there is any. */
  #loadArt(art: Art): boolean {
    const files = filesOf(this.#level, art);
    const load = (this.#latestLoad = decodeAll(files));
    void load.then((pictures) => {
      if (load !== this.#latestLoad) return;
      if (this.#source.usePictures(pictures)) this.#pyramid.invalidate();
      this.#isReady.value = true;
    });
    return files.size > 0;
  }
}

/** A terrain's picture, in place of its layer of ground, and over it any layers that have been added. */
export class TerrainGround {
  readonly #level: Level;
  readonly #added: LayersGround;
  readonly #source: TerrainSource;
  readonly #pyramid: Pyramid;

  constructor(terrain: Terrain, art: Art) {
    this.#level = terrain.level;
    this.#added = new LayersGround(terrain.level, art, terrain.level.layers.at(0)?.id);
    this.#source = new TerrainSource(terrain, art);
    this.#pyramid = new Pyramid(this.#source);
  }

  paint(frame: Frame): void {
    this.#pyramid.paint(frame);
    if (this.#level.layers.slice(1).some(({ kind }) => kind !== 'objects')) this.#added.paint(frame);
  }

  /** A moved shore changes the colour of water far away, which is put right once the edit is final. */
  change({ area, art, isFinal }: PictureChange): void {
    this.#added.change({ area, art, isFinal });
    this.#source.noteChange(area, art);
    const near = area && grown(area, CROWN_REACH);
    const shaded = near && { ...near, width: near.width + SHADOW_REACH, height: near.height + SHADOW_REACH };
    this.#pyramid.invalidate(isFinal ? undefined : shaded);
  }
}
