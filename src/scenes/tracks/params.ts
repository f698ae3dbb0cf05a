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
    hint: 'How much of its past each marker shows, in seconds of playback',
  }),
  size: number({
    default: 6,
    min: 1,
    max: 32,
    slider: 'log',
    unit: 'px',
    label: 'Marker size',
    hint: "A marker's diameter in pixels. A trail is a third as wide",
  }),
  colourBy: text({
    default: 'track',
    label: 'Colour by',
    hint: 'The track, its speed, the time or a column',
  }),
  filterBy: text({ default: '', label: 'Filter by', hint: 'The speed, the time or a column' }),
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
    hint: "No marker flies across a longer gap, in the data's time. At 0 it suits each track",
  }),
  up: choice(['z', 'y'], {
    default: 'z',
    label: 'Up axis',
    hint: "The data's axis that points up",
    when: (values) => !isGeographic(values),
  }),
  projection: choice(['flat', 'globe'], {
    default: 'flat',
    label: 'Map',
    hint: 'A Mercator map, or a globe',
    when: isGeographic,
  }),
  guides: toggle({
    default: true,
    label: 'Axes or coasts',
    hint: 'Show a grid behind the tracks, or coasts on a map',
  }),
  selected: integer({
    default: -1,
    min: -1,
    max: 2 ** 32,
    slider: 'none',
    label: 'Selected track',
    hint: "A track's number, from 0, to draw whole. -1 is none",
  }),
  follow: toggle({
    default: false,
    label: 'Follow it',
    hint: 'Keep the camera on the selected marker',
    when: ({ selected }) => selected !== -1,
  }),
};

export type Params = Values<typeof params>;
