import { choice, integer, number, object, type Tracks, text, toggle, type Values } from '../../index.ts';

const isGeographic = ({ data }: Values): boolean => Boolean((data as Tracks | null)?.isGeographic);

export const params = {
  data: object<Tracks>(),
  duration: number({
    default: 30,
    min: 0.01,
    max: 1e9,
    sliderRange: { min: 1, max: 600 },
    slider: 'log',
    unit: 's',
    label: 'Duration',
    hint: 'How long the data takes to play, from its first time to its last',
  }),
  trail: number({
    default: 3,
    min: 0,
    max: 1e9,
    sliderRange: { min: 0, max: 30 },
    unit: 's',
    label: 'Trail',
    hint: 'In seconds of playback. As long as the duration, it shows the whole history',
  }),
  size: number({
    default: 6,
    min: 1,
    max: 32,
    slider: 'log',
    unit: 'px',
    label: 'Marker size',
    hint: 'A trail is a third as wide. In a crowd, markers shrink to that',
  }),
  colourBy: text({ default: 'track', label: 'Colour by', hint: 'track, speed, time, or a column' }),
  filterBy: text({ default: '', label: 'Filter by', hint: 'speed, time, or a column' }),
  filter: text({
    default: '',
    label: 'Show',
    hint: 'A range such as 3..7, or values such as gull|tern',
    when: ({ filterBy }) => filterBy !== '',
  }),
  maxGap: number({
    default: 0,
    min: 0,
    max: 1e30,
    slider: 'none',
    label: 'Longest gap',
    hint: "In the data's own time. No marker is flown across a longer one. 0 suits each track",
  }),
  up: choice(['z', 'y'], { default: 'z', label: 'Up axis', when: (values) => !isGeographic(values) }),
  projection: choice(['flat', 'globe'], { default: 'flat', label: 'Map', when: isGeographic }),
  guides: toggle({ default: true, label: 'Axes or coasts' }),
  selected: integer({
    default: -1,
    min: -1,
    max: 2 ** 32,
    slider: 'none',
    label: 'Selected track',
    hint: "A track's number, from 0, to draw whole. -1 is none",
  }),
  follow: toggle({ default: false, label: 'Follow it', when: ({ selected }) => selected !== -1 }),
};

export type Params = Values<typeof params>;
