import { choice, integer, type NumberParam, number, path, toggle, type Values } from '../../index.ts';
import { seed } from '../seed.ts';

export const onBuiltInTrack = { path: [null] };

const speed = (value: number, label: string, hint: string): NumberParam =>
  number({ default: value, min: 0.5, max: 80, label, unit: 'm/s', group: 'Physics', hint });

export const params = {
  view: choice(['ride', 'chase', 'overview'], {
    default: 'ride',
    label: 'View',
    hint: 'In the car, behind it, or the whole track',
  }),
  track: choice(['showcase', 'random'], {
    default: 'showcase',
    label: 'Track',
    when: onBuiltInTrack,
    hint: 'A track with every element, or one made from the seed',
  }),
  seed: {
    ...seed,
    when: ({ fish, path, track }: Values) => fish !== 0 || (path === null && track === 'random'),
  },
  path: path(),
  scale: number({
    default: 1,
    min: 0.0001,
    max: 100_000,
    slider: 'log',
    label: 'Scale',
    unit: 'm',
    hint: "Metres for each of the path's units",
  }),
  friction: number({
    default: 0.022,
    min: 0,
    max: 1,
    label: 'Friction',
    unit: 'g',
    group: 'Physics',
    hint: 'A steady deceleration',
  }),
  minSpeed: speed(7, 'Lift speed', 'The least speed. A lift pulls the car at this speed'),
  maxSpeed: speed(40, 'Top speed', 'Brakes hold the car to this speed'),
  fish: integer({
    default: 1200,
    min: 0,
    max: 100_000,
    sliderRange: { min: 0, max: 10_000 },
    label: 'Fish',
    hint: 'How many swim round the track',
    group: 'Scenery',
  }),
  frames: toggle({
    default: false,
    label: 'Track frames',
    group: 'Scenery',
    hint: "Show the track's axes: forward, up and sideways",
  }),
};

export type CoasterParams = Values<typeof params>;
