import { frameSight } from '../../src/render/frame.ts';
import { planet } from '../../src/scenes/index.ts';
import { race, targetsTable, timesTable, whole } from './timing.js';

const FRAME_SECONDS = 1 / 60;
const DESCENT = { view: 'descent' };
const MOON = { ...DESCENT, kind: 'asteroid', craters: 0.7 };

export async function benchDescent(midge, _three, { rounds }) {
  let mostBytes = 0;
  /** One frame of a film. Unless it `isCold`, the one before it has just been drawn. */
  const at = (name, params, time, isCold = false) => {
    const { prepare, frame, frameAt } = midge.contender(name, planet, params);
    const { picture } = frameAt(time);
    return {
      name,
      count: (picture.factsAt?.(time, frameSight(frameAt(time))) ?? picture.facts).triangles,
      async prepare() {
        // Another planet in between, so that no patch is left from the last round.
        await midge.build(planet, { level: 0 });
        await prepare();
        if (!isCold) await frame(time - FRAME_SECONDS);
        if (params.level === undefined) mostBytes = Math.max(mostBytes, midge.backend.bytes);
      },
      frame: () => frame(time),
    };
  };
  const results = await race(
    [
      at('an earth from orbit', {}, 1),
      at('the descent, at 1% of the radius', DESCENT, 28),
      at('the descent, on the ground', DESCENT, 60),
      at('the same, with no patch built yet', DESCENT, 60, true),
      at('a cratered asteroid from orbit', { ...MOON, view: 'free' }, 1),
      at('the same, on the ground', MOON, 60),
    ],
    rounds,
  );
  // They take many seconds a frame in software.
  const [fixed, fixedMoon] = await race(
    [
      at('an earth at level 11', { level: 11 }, 1, true),
      at('the asteroid at level 11', { ...MOON, view: 'free', level: 11 }, 1, true),
    ],
    1,
  );
  const [orbit, , ground, , moonOrbit, moonGround] = results.map(({ ms }) => ms);
  return [
    timesTable([...results, fixed, fixedMoon], 'Triangles'),
    `The most GPU memory under level=auto: ${whole(mostBytes / 1e6)} MB.`,
    targetsTable([
      ['the ground / orbit', ground / orbit, { most: 3 }],
      ['the same, for the asteroid', moonGround / moonOrbit, { most: 3 }],
      ['level 11 / the ground', fixed.ms / ground, { least: 10 }],
      ['the same, for the asteroid', fixedMoon.ms / moonGround, { least: 10 }],
    ]),
  ].join('\n\n');
}
