import type { Values } from '../model/params.ts';
import type { Workspace } from './work/workspace.ts';

/** Changes to the parameters, or any other action. */
export type Offer = Values | ((workspace: Workspace) => Promise<void>);

export interface Caption {
  readonly title: string;
  /** One sentence that tells a newcomer what they are looking at. */
  readonly text: string;
  /** An address relative to the page. */
  readonly docs: string;
  /** Where to go from here, by the label of each button. */
  readonly offers?: Readonly<Record<string, Offer>>;
}

interface SceneCaptions {
  /** For any state that has no caption of its own. */
  readonly usual: Caption;
  /** Captions by a parameter and its value. The first parameter that has one decides. */
  readonly variants?: Readonly<Record<string, Readonly<Record<string, Caption>>>>;
}

const WAYS_DOWN = { Descend: { view: 'descent' }, Fly: { view: 'fly' } };

const CAPTIONS: Readonly<Record<string, SceneCaptions>> = {
  swarm: {
    usual: {
      title: 'The swarm',
      text: 'Every marker flies its own spline, worked out afresh on the GPU in each frame.',
      docs: 'docs/swarm.html',
    },
    variants: {
      mode: {
        controls: {
          title: 'Control points',
          text: 'One marker flies from p1 to p2, on a spline that p0 and p3 help to shape.',
          docs: 'docs/swarm.html#the-swarm',
          offers: {
            'Open in the spline lab': async (workspace) =>
              (await import('./spline/open.ts')).openControlsInLab(workspace),
          },
        },
        marker: {
          title: 'One marker',
          text: 'A single marker buzzes along a smooth curve through random points.',
          docs: 'docs/swarm.html#where-the-control-points-come-from',
        },
        orbit: {
          title: 'In orbit',
          text: 'Markers circle an asteroid, each on its own spline over a sphere.',
          docs: 'docs/swarm.html#orbits',
        },
        stream: {
          title: 'A stream',
          text: 'Markers pour along a path, each wandering round its place in the flow.',
          docs: 'docs/swarm.html#streams',
        },
      },
    },
  },
  planet: {
    usual: {
      title: 'The planet',
      text: 'An octahedron, split and roughened into land and sea.',
      docs: 'docs/planet.html',
      offers: WAYS_DOWN,
    },
    variants: {
      view: {
        descent: {
          title: 'The descent',
          text: 'A minute from space to the ground, with finer triangles all the way.',
          docs: 'docs/planet-camera.html#the-descent',
          offers: { 'Fly from here': { view: 'fly' }, 'Back to orbit': { view: 'free' } },
        },
        fly: {
          title: 'Free flight',
          text: 'Drag to look round. Scroll, pinch or hold W, A, S, D, Q and E to fly.',
          docs: 'docs/planet-camera.html#flying',
          offers: { 'Back to orbit': { view: 'free' } },
        },
      },
      kind: {
        asteroid: {
          title: 'An asteroid',
          text: 'Bare rock, made on the GPU by splitting and roughening an octahedron.',
          docs: 'docs/asteroids.html',
          offers: WAYS_DOWN,
        },
      },
    },
  },
  spline: {
    usual: {
      title: 'The spline lab',
      text: 'Drag a point, or double-click to add one, and the curve follows.',
      docs: 'docs/spline.html',
    },
  },
  starfield: {
    usual: {
      title: 'The starfield',
      text: 'Stars stream toward you, growing and warming in colour as they near.',
      docs: 'docs/starfield.html',
    },
  },
  toroid: {
    usual: {
      title: 'The toroid',
      text: 'A superquadric ring, which two numbers make round, square or pinched.',
      docs: 'docs/toroid.html',
    },
    variants: {
      view: {
        flyby: {
          title: 'The flyby',
          text: 'The camera flies a closed spline round a sculpture made of toroids.',
          docs: 'docs/toroid.html#the-flyby',
        },
      },
    },
  },
  tracks: {
    usual: {
      title: 'Tracks',
      text: 'Each marker passes through its own samples, at their times, and draws a trail.',
      docs: 'docs/tracks.html',
    },
  },
  shapes: {
    usual: {
      title: 'Shapes',
      text: 'Markers form your words and logos. Type, or drop an SVG, a picture or a model.',
      docs: 'docs/shapes.html',
    },
  },
  code: {
    usual: {
      title: 'Live code',
      text: 'One WGSL function places every marker. Edit it, and the picture follows.',
      docs: 'docs/code.html',
    },
  },
  coaster: {
    usual: {
      title: 'The coaster',
      text: 'You are riding an underwater roller coaster, whose speed comes from gravity.',
      docs: 'docs/coaster.html',
    },
    variants: {
      view: {
        chase: {
          title: 'Chasing the car',
          text: 'The camera follows an underwater coaster as it leans into each bend.',
          docs: 'docs/coaster.html#method',
        },
        overview: {
          title: 'The whole track',
          text: 'An underwater roller coaster from afar, built along a spline through points.',
          docs: 'docs/coaster.html#method',
        },
      },
    },
  },
};

/** A script can show a scene of its own. */
const CUSTOM_SCENE: Caption = {
  title: 'A custom scene',
  text: 'A scene that a script has added, drawn live by Midge.',
  docs: 'docs/scenes.html',
};

export function captionFor(sceneName: string, params: Values): Caption {
  if (!Object.hasOwn(CAPTIONS, sceneName)) return CUSTOM_SCENE;
  const { usual, variants = {} } = CAPTIONS[sceneName];
  const matches = Object.entries(variants).map(([name, captions]) => captions[String(params[name])]);
  return matches.find(Boolean) ?? usual;
}
