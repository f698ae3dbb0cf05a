export interface GalleryEntry {
  readonly title: string;
  /** An address relative to the page. `npm run gallery` draws it from the link. */
  readonly picture: string;
  /** A query, whose `t` is the moment pictured. */
  readonly link: string;
}

const entry = (title: string, link: string): GalleryEntry => ({
  title,
  picture: `gallery/${title.toLowerCase().replaceAll(' ', '-')}.webp`,
  link,
});

/** Each scene at its default parameters, by its name. The cameras come closer, to fill a small picture. */
export const SCENE_ENTRIES: Readonly<Record<string, GalleryEntry>> = {
  swarm: entry('Swarm', '?scene=swarm&camera=20,12,1.3,0,0,0&t=47'),
  planet: entry('Planet', '?scene=planet&camera=-15,18,1.06,0,0,0&t=170'),
  starfield: entry('Starfield', '?scene=starfield&t=0'),
  toroid: entry('Toroid', '?scene=toroid&camera=32,24,1.15,0,0,0&t=0'),
  coaster: entry('Coaster', '?scene=coaster&t=17'),
};

/** These must run on a phone: at most a million markers, and level 8. */
export const PRESET_ENTRIES: readonly GalleryEntry[] = [
  entry('Orbits', '?scene=swarm&mode=orbit&flocks=6&altitude=0.7&size=3&seed=2&t=12'),
  entry('Neon knot', '?scene=swarm&mode=stream&spread=0.6&camera=20,12,1.3,0,0,0&t=5'),
  entry('Darts', '?scene=swarm&count=2000&flocks=4&size=6&seed=2&camera=20,12,1.2,0,0,0&t=9'),
  entry(
    'Crystal',
    '?scene=planet&kind=asteroid&level=2&displacement=0.35&colour=normal&shading=faceted&camera=20,12,1.3,0,0,0&t=0',
  ),
  entry('Sculpture', '?scene=toroid&view=flyby&hole=4.5&t=12.5'),
  entry('Tunnel', '?scene=coaster&view=chase&t=40'),
];
