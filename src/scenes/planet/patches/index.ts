// Detail that follows the camera.

import { FIXED_ONE } from '../../../../wgsl/scenes/planet/fixed.wgsl?constants';
import { FINEST_LEVEL } from '../../../../wgsl/scenes/planet/lattice.wgsl?constants';
import crateredPlaces from '../../../../wgsl/scenes/planet/patches/places.wgsl?CRATERS&kernel';
import places from '../../../../wgsl/scenes/planet/patches/places.wgsl?kernel';
import crateredReliefs from '../../../../wgsl/scenes/planet/patches/reliefs.wgsl?CRATERS&kernel';
import reliefs from '../../../../wgsl/scenes/planet/patches/reliefs.wgsl?kernel';
import { type Draw, listSize, type Shader, type Sight, type Tables, type Uniforms } from '../../../index.ts';
import { bumpSize, cratersUniform, type Landform, mottleSize } from '../../landform.ts';
import { oncePerFrame, WeakCache } from '../../memoize.ts';
import type { Body } from '../body.ts';
import type { Part } from '../part.ts';
import { findViewpoint } from '../viewpoint.ts';
import { ATLAS, Atlas, type Layout, type Surround } from './atlas.ts';
import { visibilityTest } from './culling.ts';
import { type Detail, edgeLength, MOST_TILES, selectTiles, tileLevel, wantedDetail } from './select.ts';
import { TILE_INDICES, TILE_TRIANGLES, TILE_VERTICES } from './tile.ts';
import { lowestRadius, Square } from './tree.ts';

/** The level whose squares tell how big a ball the ground hides. */
const BOUNDING_LEVEL = 4;
/** While a frame needs more tiles or patches than there is room for, its range is multiplied by this. */
const RANGE_FACTOR = 0.85;

interface Selection extends Layout {
  readonly detail: Detail;
  readonly triangles: number;
  readonly finestLevel: number;
}

const known = new WeakCache<Patches>();

/** The same object while a picture holds it, so a change of colour or light builds nothing again. */
export function patchesOf(body: Body, surround?: Surround): Patches {
  return known.get([body, surround], () => new Patches(body, surround));
}

/** For descent.wgsl. */
function bumpsUniform(landform: Landform): Uniforms[string] {
  const levels = Array.from({ length: FINEST_LEVEL + 1 }, (_, level) => level);
  return {
    seed: landform.seed,
    sizes: levels.flatMap((level) => [bumpSize(landform, level), mottleSize(level), 0, 0]),
  };
}

export class Patches {
  /** For ground.wgsl. */
  readonly inputs: Part;
  /** For a kernel that reads `places`, with grid.wgsl. */
  readonly atlasTables: Tables;
  /** No ground is nearer to the centre. */
  readonly innerRadius: number;
  private readonly roots: readonly Square[];
  private readonly atlas: Atlas;
  private readonly select = oncePerFrame((time, sight: Sight) => this.selectAnew(time, sight));

  constructor(
    private readonly body: Body,
    surround?: Surround,
  ) {
    this.atlas = new Atlas(surround);
    this.roots = Square.roots(body);
    this.innerRadius = lowestRadius(this.roots, BOUNDING_LEVEL);
    const listed =
      <Name extends keyof Layout>(name: Name) =>
      (time: number, sight: Sight): Layout[Name] =>
        this.select(time, sight)[name];
    const atlas = {
      ...ATLAS,
      uniforms: { bumps: bumpsUniform(body), craters: cratersUniform(body) },
      tables: { patches: { ...listSize(ATLAS.height), recordsAt: listed('patches') } },
      rowKeysAt: listed('rowKeys'),
    };
    const tables = {
      tiles: { ...listSize(MOST_TILES), recordsAt: listed('tiles') },
      places: {
        ...atlas,
        shader: body.craters > 0 ? crateredPlaces : places,
        rowKeysAt: listed('placeKeys'),
      },
      reliefs: { ...atlas, shader: body.craters > 0 ? crateredReliefs : reliefs },
    };
    this.atlasTables = { ...atlas.tables, places: tables.places };
    this.inputs = { tables, animate: (time, _speed, sight) => this.uniformsAt(time, sight) };
  }

  /** For a shader that calls `groundVertex`. */
  draw(shader: Shader): Draw {
    const itemsAt: Draw['itemsAt'] = (time, sight) => this.select(time, sight).triangles / TILE_TRIANGLES;
    return {
      shader,
      surface: 'opaque',
      items: MOST_TILES,
      itemsAt,
      vertices: TILE_VERTICES,
      indices: TILE_INDICES,
    };
  }

  /** For one that calls `groundCorner`. */
  drawTriangles(shader: Shader): Draw {
    const itemsAt: Draw['itemsAt'] = (time, sight) => this.select(time, sight).triangles;
    return { shader, surface: 'opaque', items: MOST_TILES * TILE_TRIANGLES, itemsAt, vertices: 3 };
  }

  layoutAt(time: number, sight: Sight): Layout {
    return this.select(time, sight);
  }

  finestLevelAt(time: number, sight: Sight): number {
    return this.select(time, sight).finestLevel;
  }

  private uniformsAt(time: number, sight: Sight): Uniforms {
    const { nadir, height, range } = this.select(time, sight).detail;
    const [seaRadius, datumRadius] = [this.body.seaLevel, this.body.datum].map((radius) =>
      Math.round(radius * FIXED_ONE),
    );
    return { detail: { nadir, height, range: range * edgeLength(FINEST_LEVEL), seaRadius, datumRadius } };
  }

  private selectAnew(time: number, sight: Sight): Selection {
    const viewpoint = findViewpoint(this.body, time, sight.camera);
    const isVisible = visibilityTest(this.body, viewpoint, sight.camera, this.innerRadius);
    for (
      let detail = wantedDetail(viewpoint, sight);
      ;
      detail = { ...detail, range: RANGE_FACTOR * detail.range }
    ) {
      const squares = selectTiles(this.roots, detail, isVisible);
      const layout = squares.length <= MOST_TILES && this.atlas.layOut(squares);
      if (!layout) continue;
      const finestLevel = squares.length > 0 ? tileLevel(squares[0]) : 0;
      return { ...layout, detail, triangles: squares.length * TILE_TRIANGLES, finestLevel };
    }
  }
}
