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

/** Each scene at its default parameters, by its name. */
export const SCENE_ENTRIES: Readonly<Record<string, GalleryEntry>> = {
  swarm: entry('Swarm', '?scene=swarm&t=12'),
  planet: entry('Planet', '?scene=planet&t=0'),
  starfield: entry('Starfield', '?scene=starfield&t=0'),
  toroid: entry('Toroid', '?scene=toroid&t=0'),
  coaster: entry('Coaster', '?scene=coaster&t=12'),
};

/** These must run on a phone: at most a million markers, and level 8. */
export const PRESET_ENTRIES: readonly GalleryEntry[] = [
  entry('Orbits', '?scene=swarm&mode=orbit&t=12'),
  entry('Knot', '?scene=swarm&mode=stream&t=12'),
  entry('Darts', '?scene=swarm&count=600&trail=1&t=12'),
  entry('Low poly', '?scene=planet&level=3&shading=faceted&t=0'),
  entry('Sculpture', '?scene=toroid&view=flyby&texture=marble&t=0'),
];
