export interface GalleryEntry {
  readonly title: string;
  /** An address relative to the page. `npm run gallery` draws it from the link. */
  readonly picture: string;
  /** A query, whose `t` is the moment pictured. */
  readonly link: string;
  /** Where it plays from, if not from there. */
  readonly start?: number;
}

const entry = (title: string, link: string): GalleryEntry => ({
  title,
  picture: `gallery/${title.toLowerCase().replaceAll(' ', '-')}.webp`,
  link,
});

/** Each scene at its default parameters, by its name. The cameras come closer, to fill a small picture. */
export const SCENE_ENTRIES: Readonly<Record<string, GalleryEntry>> = {
  swarm: entry('Swarm', '?scene=swarm&camera=20,12,1.3,0,0,0&t=47'),
  tracks: entry('Tracks', '?scene=tracks&camera=0,90,1.35,0,0,0&t=18'),
  shapes: entry('Shapes', '?scene=shapes&t=2.55'),
  code: entry('Code', '?scene=code&camera=20,12,1.62,0,0,0&t=3'),
  spline: entry('Spline lab', '?scene=spline&t=2.7'),
  planet: entry('Planet', '?scene=planet&camera=-15,18,1.06,0,0,0&t=170'),
  starfield: entry('Starfield', '?scene=starfield&t=0'),
  toroid: entry('Toroid', '?scene=toroid&camera=32,20,1.05,0,-0.5,0&t=0'),
  coaster: entry('Coaster', '?scene=coaster&t=0'),
};

/** These must run on a phone: at most a million markers, and level 8 or `auto`. */
export const PRESET_ENTRIES: readonly GalleryEntry[] = [
  { ...entry('Descent', '?scene=planet&view=descent&t=26'), start: 0 },
  entry('Flight', '?scene=planet&view=fly&seed=4&t=0'),
  entry('Ink', '?scene=swarm&palette=0a2540,ff5a1f&background=white&camera=20,12,1.3,0,0,0&t=47'),
  entry(
    'Bokeh',
    '?scene=swarm&count=250&flocks=0&style=glow&palette=gold&exposure=1&aperture=0.6&focus=0.8&speed=0.1&camera=20,12,2.2,0,0,0&t=47',
  ),
  entry('Hello', '?scene=shapes&text=Hello|世界|مرحبا|Привет&palette=0a2540,ff5a1f&background=white&t=2.55'),
  entry(
    'Sparks',
    '?scene=shapes&text=Write%0Ain+light|Drop+in%0Aa+logo&count=20000&trail=0.15&palette=gold&exposure=0.5&t=2.55',
  ),
  entry('Orbits', '?scene=swarm&mode=orbit&flocks=6&altitude=0.3&seed=2&palette=ember&t=12'),
  entry(
    'Pen',
    '?scene=swarm&count=150&flocks=3&style=glow&trail=3&size=1.5&palette=000000,000000,d7263d&background=white&speed=0.5&camera=20,12,1.2,0,0,0&t=47',
  ),
  entry(
    'Shoal',
    '?scene=swarm&mode=stream&count=6000&trail=0.3&spread=0.45&palette=lagoon&camera=20,12,1.2,0,0,0&t=5',
  ),
  entry(
    'Silk loop',
    '?scene=swarm&loop=12&seed=3&palette=orchid&aperture=0.25&focus=0.82&spin=12&camera=20,12,1.3,0,0,0&t=11',
  ),
  entry(
    'Woodcut',
    '?scene=swarm&mode=stream&spread=0.4&palette=indigo&background=f6f1e7&camera=20,12,1.2,0,0,0&t=5',
  ),
  entry('Warp', '?scene=starfield&count=2500&speed=5&t=47'),
  entry('Darts', '?scene=swarm&count=2000&flocks=4&size=6&seed=2&camera=20,12,1.2,0,0,0&t=9'),
  entry('Chain', '?scene=toroid&view=flyby&background=white&t=1.5'),
  entry(
    'Crystal',
    '?scene=planet&kind=asteroid&level=2&displacement=0.35&colour=normal&shading=faceted&camera=20,12,1.3,0,0,0&t=0',
  ),
  entry('Sculpture', '?scene=toroid&view=flyby&hole=4.5&e1=0.8&e2=0.8&rotateX=90&rotateY=-10&t=1'),
  entry('Tunnel', '?scene=coaster&view=chase&t=40'),
];
