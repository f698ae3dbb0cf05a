import { choice, integer, type NumberParam, number, type Values } from '../../index.ts';

export const VIEWS = {
  free: { yaw: 32, pitch: 24 },
  front: { yaw: 0, pitch: 0 },
  back: { yaw: 180, pitch: 0 },
  top: { yaw: 0, pitch: 90 },
  bottom: { yaw: 0, pitch: -90 },
  left: { yaw: -90, pitch: 0 },
  right: { yaw: 90, pitch: 0 },
};

const shape = (e1: number, e2: number, hole: number, rz = 1): Record<string, number> => ({
  e1,
  e2,
  rx: 1,
  ry: 1,
  rz,
  hole,
});

export const PRESETS = {
  link: shape(0.6, 0.55, 3.4),
  doughnut: shape(1, 1, 1.9),
  hoop: shape(1, 1, 5),
  frame: shape(0.1, 0.1, 3.4),
  pipe: shape(0.15, 1, 4.5, 4),
  gem: shape(2, 2, 3),
  star: shape(2.6, 3.4, 3),
  apple: shape(1, 1, 0.45, 1.25),
};

const alone = { view: Object.keys(VIEWS) };
const textured = { texture: ['marble', 'wood'] };

const exponent = (value: number, label: string, hint: string): NumberParam =>
  number({ default: value, min: 0.1, max: 4, label, hint });
const radius = (axis: string): NumberParam =>
  number({
    default: 1,
    min: 0.1,
    max: 5,
    label: `Radius ${axis}`,
    group: 'Size',
    hint: "The tube's radius along this axis",
  });
const angle = (axis: string): NumberParam =>
  number({
    default: 0,
    min: -180,
    max: 180,
    label: `Turn ${axis}`,
    unit: '°',
    group: 'Placement',
    hint: 'About X first, then Y, then Z',
  });
export const OFFSET = { min: -100, max: 100 };
const offset = (axis: string): NumberParam =>
  number({
    default: 0,
    ...OFFSET,
    sliderRange: { min: -3, max: 3 },
    label: `Move ${axis}`,
    hint: 'From the centre of the scene',
    group: 'Placement',
    when: alone,
  });

export const params = {
  e1: exponent(
    PRESETS.link.e1,
    'Tube shape',
    'Round the tube: square, round at 1, a diamond at 2, then pinched',
  ),
  e2: exponent(
    PRESETS.link.e2,
    'Ring shape',
    'Round the ring: square, round at 1, a diamond at 2, then pinched',
  ),
  rx: radius('X'),
  ry: radius('Y'),
  rz: radius('Z'),
  hole: number({
    default: PRESETS.link.hole,
    min: 0,
    max: 10,
    label: 'Hole',
    hint: "The ring's radius, in tube radii. At 1 the opening closes",
  }),
  segments: integer({
    default: 128,
    min: 4,
    max: 2048,
    slider: 'log',
    label: 'Segments',
    group: 'Surface',
    hint: 'How many go round the tube, and round the ring',
  }),
  texture: choice(['none', 'marble', 'wood'], {
    default: 'none',
    label: 'Texture',
    hint: 'What the toroid is made of',
  }),
  octaves: integer({
    default: 5,
    min: 1,
    max: 8,
    label: 'Grain detail',
    group: 'Surface',
    when: textured,
    hint: 'How many octaves of noise the texture has',
  }),
  textureScale: number({
    default: 0.7,
    min: 0.05,
    max: 10,
    slider: 'log',
    label: 'Grain scale',
    group: 'Surface',
    when: textured,
    hint: 'A higher scale gives a finer grain',
  }),
  view: choice(['free', 'front', 'back', 'top', 'bottom', 'left', 'right', 'flyby'], {
    default: 'free',
    label: 'View',
    hint: 'Circle it, look from one side, or fly round a sculpture of several',
  }),
  drag: choice(['camera', 'object'], {
    default: 'camera',
    label: 'Dragging moves',
    group: 'Placement',
    when: alone,
    hint: 'Hold Alt to drag the other',
  }),
  rotateX: angle('X'),
  rotateY: angle('Y'),
  rotateZ: angle('Z'),
  moveX: offset('X'),
  moveY: offset('Y'),
  moveZ: offset('Z'),
};

export type ToroidParams = Values<typeof params>;

/** No point of the toroid is further from its centre. */
export function boundingRadius({ e1, e2, rx, ry, rz, hole }: ToroidParams): number {
  const furthest = (e: number, distance: (c: number, s: number) => number): number => {
    const angles = Array.from({ length: 33 }, (_, step) => (step * Math.PI) / 64);
    return Math.max(...angles.map((angle) => distance(Math.cos(angle) ** e, Math.sin(angle) ** e)));
  };
  const ring = furthest(e2, (c, s) => Math.hypot(rx * c, ry * s));
  // The margin covers what lies between the samples.
  return 1.02 * furthest(e1, (c, s) => Math.hypot(ring * (hole + c), rz * s));
}
