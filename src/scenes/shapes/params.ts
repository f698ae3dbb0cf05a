import { MOST_SHAPES } from '../../../wgsl/scenes/shapes/settings.wgsl?constants';
import { CLOUD, choice, number, object, optional, type Shape, text, type Values } from '../../index.ts';

const formsWords = ({ targets }: Values): boolean => !(targets as readonly Shape[] | null)?.length;
const playsByClock = { morph: [null] };

export const params = {
  targets: object<readonly Shape[]>(),
  text: text({
    default: 'Midge|made of|light',
    label: 'Words',
    hint: 'Separate shapes with |. \\n starts a new line',
    when: formsWords,
  }),
  font: text({
    default: '',
    label: 'Font',
    hint: 'A CSS font, such as Georgia or italic 700 1em serif',
    when: formsWords,
  }),
  count: { ...CLOUD.count, default: 1_000_000 },
  morph: optional({
    min: 0,
    max: MOST_SHAPES,
    label: 'Morph',
    unsetLabel: 'Play by the clock',
    hint: '0 is the first shape, and 1 the second. Without it, the clock decides',
  }),
  hold: number({
    default: 2,
    min: 0,
    max: 600,
    sliderRange: { min: 0, max: 10 },
    label: 'Hold',
    unit: 's',
    group: 'Motion',
    hint: 'How long each shape stays',
    when: playsByClock,
  }),
  flight: number({
    default: 3,
    min: 0.1,
    max: 600,
    sliderRange: { min: 0.1, max: 10 },
    label: 'Flight',
    unit: 's',
    group: 'Motion',
    hint: 'How long markers take to reach the next shape',
    when: playsByClock,
  }),
  swirl: number({
    default: 1,
    min: 0,
    max: 3,
    label: 'Swirl',
    group: 'Motion',
    hint: 'How much markers swirl in flight. At 0 they fly straight',
  }),
  wander: number({
    default: 1,
    min: 0,
    max: 10,
    label: 'Wander',
    group: 'Motion',
    hint: 'How much a shape stirs while it stays. At 0 it is still',
  }),
  pointer: number({
    default: 1,
    min: 0,
    max: 3,
    label: 'Pointer',
    group: 'Motion',
    hint: 'How far markers move away from the pointer',
  }),
  size: { ...CLOUD.size, default: 1.5, group: 'Markers' },
  trail: { ...CLOUD.trail, group: 'Markers' },
  colours: choice(['auto', 'own'], {
    default: 'auto',
    label: 'Colouring',
    group: 'Markers',
    hint: 'With auto, a chosen palette replaces the colours that a shape has',
  }),
};

export type Params = Values<typeof params>;
