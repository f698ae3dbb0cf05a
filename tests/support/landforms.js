import fc from 'fast-check';

/** From 0 to `most`, and often at an end. */
const upTo = (most) =>
  fc.oneof(
    fc.constantFrom(0, most),
    fc.integer({ min: 0, max: 100 }).map((share) => (share / 100) * most),
  );

/** Any cratered asteroid. */
export const anyLandform = fc.record({
  seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  displacement: upTo(0.45),
  roughness: upTo(1),
  craters: upTo(0.9).map((less) => 1 - less),
  elongation: upTo(1),
});
