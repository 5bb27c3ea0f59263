import { fileUnder } from '../../../core/arrays.js';
import { clamp } from '../../../core/maths.js';
import type { LevelObject } from '../../../level/objects.js';
import { rounded } from '../bytes.js';
import { linearOf } from '../colour.js';
import type { Scenery } from '../ground/scenery.js';
import { Workshop, type Model } from '../models/models.js';
import { propOf, seatOf, type Prop, type Seat } from '../models/props.js';
import { GlbFile } from './file.js';
import { addGround } from './ground.js';
import { Lattice } from './lattice.js';

export interface GlbSettings {
  meshResolution: number;
  mapSize: number;
  instanced: boolean;
}

const INSTANCING = 'EXT_mesh_gpu_instancing';
/** Props are grouped in squares of about this many metres, so that an engine can leave out those not in view. */
const AREA_SIZE = 256;
const MOST_AREAS_ACROSS = 8;

export function writeGlb(scenery: Scenery, settings: GlbSettings): Uint8Array {
  const { terrain } = scenery;
  const file = new GlbFile();
  const lattice = new Lattice(scenery, settings.meshResolution);
  const nodes = addGround(file, scenery, lattice, settings.mapSize);
  const writer = new PropWriter(file, new Workshop(terrain.recipe.season, 'around'), lattice);
  const areas = [...objectsByArea(scenery)].map(([name, objects]) => {
    const children = settings.instanced ? writer.addInstances(objects) : writer.addNodes(objects);
    return file.add('nodes', { name, children });
  });
  if (areas.length > 0) nodes.push(file.add('nodes', { name: 'props', children: areas }));
  for (const { shape, type, x, y, properties } of terrain.level.objects) {
    const translation = shape ? undefined : [x, lattice.heightAt(x, y), y];
    if (translation) nodes.push(file.add('nodes', { name: type, translation, extras: properties }));
  }
  // A viewer without the extension would heap every prop in one corner, so it is better refused.
  const extensions = settings.instanced && areas.length > 0 ? [INSTANCING] : undefined;
  return file.finish({
    asset: { version: '2.0', generator: 'Polku' },
    extensionsUsed: extensions,
    extensionsRequired: extensions,
    scene: 0,
    scenes: [{ name: 'terrain', nodes }],
  });
}

function objectsByArea({ terrain, workshop }: Scenery): Map<string, LevelObject[]> {
  const { size } = terrain.recipe;
  const count = clamp(Math.round(size / AREA_SIZE), 1, MOST_AREAS_ACROSS);
  const areaAt = (place: number): number => clamp(Math.floor((place * count) / size), 0, count - 1);
  const areas = new Map<string, LevelObject[]>();
  for (const object of terrain.level.objects)
    if (propOf(object, workshop)) fileUnder(areas, `area-${areaAt(object.x)}-${areaAt(object.y)}`, object);
  return areas;
}

class PropWriter {
  readonly #file: GlbFile;
  readonly #workshop: Workshop;
  readonly #lattice: Lattice;
  readonly #meshByModel = new Map<Model, number>();
  #material: number | undefined;

  constructor(file: GlbFile, workshop: Workshop, lattice: Lattice) {
    this.#file = file;
    this.#workshop = workshop;
    this.#lattice = lattice;
  }

  /** A node for each object. */
  addNodes(objects: LevelObject[]): number[] {
    return this.#propsOf(objects).map((prop) => {
      const { translation, rotation } = this.#seatOf(prop);
      return this.#file.add('nodes', {
        name: `${prop.object.type}-${prop.object.id}`,
        mesh: this.#meshOf(prop.model),
        translation: translation.map((metres) => rounded(metres, 1e3)),
        rotation: rotation.map((part) => rounded(part, 1e6)),
        scale: prop.scale.map((factor) => rounded(factor, 1e4)),
      });
    });
  }

  /** A node for each model. */
  addInstances(objects: LevelObject[]): number[] {
    const propsByModel = new Map<Model, Prop[]>();
    for (const prop of this.#propsOf(objects)) fileUnder(propsByModel, prop.model, prop);
    return [...propsByModel].map(([model, props]) => {
      const seats = props.map((prop) => this.#seatOf(prop));
      const column = (rows: number[][]): number =>
        this.#file.accessor(new Float32Array(rows.flat()), rows[0].length, 'instances');
      const attributes = {
        TRANSLATION: column(seats.map(({ translation }) => translation)),
        ROTATION: column(seats.map(({ rotation }) => rotation)),
        SCALE: column(props.map(({ scale }) => scale)),
      };
      const extensions = { [INSTANCING]: { attributes } };
      return this.#file.add('nodes', { name: model.name, mesh: this.#meshOf(model), extensions });
    });
  }

  #propsOf(objects: LevelObject[]): Prop[] {
    return objects.flatMap((object) => propOf(object, this.#workshop) ?? []);
  }

  #seatOf(prop: Prop): Seat {
    return seatOf(prop, (x, y) => this.#lattice.heightAt(x, y));
  }

  #meshOf(model: Model): number {
    const file = this.#file;
    const known = this.#meshByModel.get(model);
    if (known !== undefined) return known;
    const material = (this.#material ??= file.add('materials', {
      name: 'props',
      pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 1 },
      doubleSided: true,
    }));
    const normals = model.positions.map((_, at) => model.normals[3 * Math.floor(at / 9) + (at % 3)]);
    const attributes = {
      POSITION: file.positions(model.positions),
      NORMAL: file.accessor(normals, 3, 'vertices'),
      COLOR_0: file.accessor(model.colours.map(linearOf), 3, 'vertices'),
    };
    const mesh = file.add('meshes', { name: model.name, primitives: [{ attributes, material }] });
    this.#meshByModel.set(model, mesh);
    return mesh;
  }
}
