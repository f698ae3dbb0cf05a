// What each browser draws. A name's first word is its scene.
import { createShape } from '../../src/index.ts';
import * as scenes from '../../src/scenes/index.ts';
import { BRANCHES, STRUCTS } from '../support/awkward-pictures.js';
import { sceneWith } from '../support/pictures.js';
import { wanderingTracks } from '../support/wandering.js';

const { code, shapes, swarm, planet, coaster, spline, toroid, tracks } = scenes;
const FEW = 20_000;
/** A marker then adds to a single counter, which takes other shaders. */
const MANY = 1_100_000;

/** Round the date line, and all under way from the start. */
const wandering = wanderingTracks(200, 60);
const VOYAGES = {
  ...wandering,
  times: wandering.times.map((_, i) => i % 60),
  positions: wandering.positions.map((value, i) => [170 + 60 * value, 40 * value, 0][i % 3]),
  isGeographic: true,
};

/** Points, since each browser sets text in its own way. */
function helix(turns, isColoured) {
  const points = new Float32Array(3 * 5000).map((_, i) => {
    const along = Math.floor(i / 3) / 2500 - 1;
    return [along, 0.4 * Math.cos(turns * along), 0.4 * Math.sin(turns * along)][i % 3];
  });
  return createShape({ points, ...(isColoured && { colours: points.map(Math.abs) }) });
}
const [PLAIN, PAINTED] = [await helix(9, false), await helix(20, true)];

const swarms = swarm.params.mode.options.map((mode) => [
  `swarm ${mode}`,
  { scene: swarm, params: { mode, count: FEW } },
]);
const others = Object.values(scenes)
  .filter((scene) => scene !== swarm && scene !== shapes)
  .map((scene) => [scene.name, { scene, hasSlivers: scene === coaster }]);

export const CASES = {
  ...Object.fromEntries(swarms),
  'swarm independent': { scene: swarm, params: { count: FEW, flocks: 0 } },
  'swarm big cloud': { scene: swarm, params: { count: MANY } },
  'swarm big orbit': { scene: swarm, params: { mode: 'orbit', count: MANY } },
  'swarm big stream': { scene: swarm, params: { mode: 'stream', count: MANY } },
  'swarm darts': { scene: swarm, params: { count: 300 } },
  'swarm trails': { scene: swarm, params: { count: 3000, trail: 0.5 } },
  'swarm ink': { scene: swarm, params: { count: FEW }, look: { aperture: 0.3 }, background: 'white' },
  ...Object.fromEntries(others),
  'code in ink': {
    scene: code,
    params: { count: FEW, uniforms: 'petals:8,tips:#00aa88' },
    background: 'white',
  },
  'shapes at rest': { scene: shapes, params: { count: FEW, targets: [PLAIN], morph: 0, wander: 4 } },
  'shapes in flight': { scene: shapes, params: { count: MANY, targets: [PLAIN, PAINTED], morph: 0.4 } },
  'planet asteroid': { scene: planet, params: { kind: 'asteroid', level: 6 } },
  // Lower down, each driver's rounding of the first levels moves the ground by pixels.
  'planet coast': { scene: planet, params: { view: 'descent' }, time: 38, hasSlivers: true },
  'planet craters': {
    scene: planet,
    params: { ...planet.presets.potato, view: 'descent' },
    time: 30,
    hasSlivers: true,
  },
  'toroid marble': { scene: toroid, params: { texture: 'marble' } },
  'coaster overview': { scene: coaster, params: { view: 'overview' }, hasSlivers: true },
  'spline compared': {
    scene: spline,
    params: { basis: 'bspline', withBezier: true, withChordal: true },
    background: 'white',
  },
  'spline in space': { scene: spline, params: spline.presets.helix },
  'spline on a sphere': { scene: spline, params: spline.presets.sphere },
  'tracks in ink': { scene: tracks, params: { colourBy: 'speed', selected: 7 }, background: 'white' },
  'tracks on a map': { scene: tracks, params: { data: VOYAGES } },
  'tracks on the globe': { scene: tracks, params: { data: VOYAGES, projection: 'globe' } },
  'shaders with structs': { scene: sceneWith(STRUCTS), isBlank: true },
  'shaders with nine uniforms': { scene: sceneWith(BRANCHES), isBlank: true },
};
