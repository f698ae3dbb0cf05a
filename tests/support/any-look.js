import fc from 'fast-check';
import { LOOK } from '../../src/model/look.ts';
import { mapValues } from '../../src/model/map-values.ts';
import { MOST_COLOURS, PALETTE_NAMES } from '../../src/model/palette.ts';

export const anyHex = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);

const anyPart = ({ options, min, max, default: usual }) =>
  options
    ? fc.constantFrom(...options)
    : fc.oneof(
        fc.constant(usual),
        fc.double({ min, max, noNaN: true }).map((value) => value + 0),
      );

export const anyLook = (anyColour = anyHex) =>
  fc.record({
    palette: fc.oneof(
      fc.constantFrom('auto', ...PALETTE_NAMES),
      fc.array(anyColour, { minLength: 1, maxLength: MOST_COLOURS, size: 'max' }),
    ),
    ...mapValues(LOOK, anyPart),
  });

export const anyBackground = (anyColour = anyHex) =>
  fc.oneof(fc.constantFrom(null, 'white', 'transparent', '#0a254080'), anyColour);
