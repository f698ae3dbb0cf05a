import { choice, number, optional, toggle, type Values } from '../../index.ts';
import { displacement, level, rockParams } from '../landform-params.ts';
import { seed } from '../seed.ts';
import { COLOURINGS } from './globe.ts';

export const onEarth = { kind: ['earth'] };
const hasClimate = { ...onEarth, colour: ['vertex'] };
const onAsteroid = { kind: ['asteroid'] };
const isNotBare = {
  level: ['auto'],
  colour: ['vertex'],
  shading: ['smooth'],
  wireframe: [false],
  lighting: [true],
};
const isSubdivided = ({ level }: Values): boolean => level !== 0;
/** The colouring `normal` takes no light, but an earth's air still does. */
const takesLight = ({ colour, kind }: Values): boolean => colour !== 'normal' || kind === 'earth';
const isLit = (values: Values): boolean => takesLight(values) && values.lighting === true;

export const params = {
  kind: choice(['asteroid', 'earth'], {
    default: 'earth',
    label: 'Body',
    hint: 'Bare rock, or land, sea and air',
  }),
  view: choice(['free', 'descent', 'fly'], {
    default: 'free',
    label: 'View',
    hint: 'Circle it and zoom, watch a descent to the ground, or fly',
  }),
  level: optional({
    ...level,
    default: 'auto',
    hint: 'Each level splits every triangle in four. Auto follows the camera, down to the ground',
  }),
  displacement,
  roughness: { ...rockParams.roughness, when: onAsteroid },
  craters: { ...rockParams.craters, when: onAsteroid },
  elongation: { ...rockParams.elongation, when: onAsteroid },
  seaLevel: number({
    default: 1.01,
    min: 0.5,
    max: 1.5,
    label: 'Sea level',
    unit: 'radii',
    when: onEarth,
    hint: 'The radius of the sea. The ground starts at 1',
  }),
  seed: { ...seed, when: isSubdivided },
  colour: choice(COLOURINGS, {
    default: 'vertex',
    label: 'Colouring',
    group: 'Surface',
    hint: 'By vertex, one colour, at random by triangle, or the normals',
  }),
  material: {
    ...rockParams.material,
    group: 'Surface',
    when: { kind: ['asteroid'], colour: ['vertex'] },
    hint: 'The colours of the ground. A palette in the look takes their place',
  },
  shading: choice(['smooth', 'faceted'], {
    default: 'smooth',
    label: 'Shading',
    hint: 'Blend the normals, or show each triangle flat',
    group: 'Surface',
    when: ({ colour, lighting }) => lighting === true || colour === 'normal',
  }),
  warmth: number({
    default: 0,
    min: -1,
    max: 1,
    label: 'Warmth',
    group: 'Surface',
    when: hasClimate,
    hint: 'From an ice age to a world with hardly any snow',
  }),
  rainfall: number({
    default: 0,
    min: -1,
    max: 1,
    label: 'Rainfall',
    group: 'Surface',
    when: hasClimate,
    hint: 'From desert everywhere to forest everywhere',
  }),
  farRelief: number({
    default: 0.3,
    min: 0,
    max: 1,
    label: 'Heights from afar',
    group: 'Surface',
    when: { kind: ['earth'], level: ['auto'] },
    hint: 'The share of its heights that an earth shows from far away. Less makes it rounder',
  }),
  wireframe: toggle({
    default: false,
    label: 'Wireframe',
    group: 'Surface',
    hint: "Show the triangles' edges",
  }),
  lighting: toggle({
    default: true,
    label: 'Sunlight',
    group: 'Light',
    when: takesLight,
    hint: 'Without it the ground shows its own colours',
  }),
  shadows: toggle({
    default: true,
    label: 'Shadows',
    group: 'Light',
    when: isNotBare,
    hint: 'Mountains and the rims of craters shade the ground behind them',
  }),
  clouds: number({
    default: 0.35,
    min: 0,
    max: 1,
    label: 'Clouds',
    group: 'Light',
    when: { ...onEarth, ...isNotBare },
    hint: 'Roughly the share of the sky that they cover',
  }),
  sunAzimuth: number({
    default: -32,
    min: -180,
    max: 180,
    label: 'Sun direction',
    hint: "Round the body's axis",
    unit: '°',
    group: 'Light',
    when: isLit,
  }),
  sunElevation: number({
    default: 26,
    min: -90,
    max: 90,
    label: 'Sun height',
    hint: 'Above the equator',
    unit: '°',
    group: 'Light',
    when: isLit,
  }),
  turn: number({
    default: 0,
    min: -180,
    max: 180,
    label: 'Turn',
    unit: '°',
    group: 'Light',
    when: { view: ['fly'] },
    hint: 'How far round the body has turned, which sets the time of day',
  }),
};

export type PlanetParams = Values<typeof params>;
