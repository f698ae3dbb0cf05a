import type { Touch } from '../model/picture.ts';

/** Each touch follows the pointer with this lag, in seconds, so the later ones draw its wake. */
const FOLLOWERS = [
  { lag: 0.03, strength: 1 },
  { lag: 0.12, strength: 0.45 },
  { lag: 0.25, strength: 0.3 },
  { lag: 0.45, strength: 0.2 },
];
const RISE_SECONDS = 0.08;
const SETTLE_SECONDS = 0.3;
/** What is left of a move when it counts as done. */
const UNSEEN = 0.003;

export type Place = readonly [x: number, y: number];

/** Touches that chase a pointer, and fade once it has gone. */
export class PointerWake {
  private places: Place[] = [];
  private goal: Place = [0, 0];
  private presence = 0;
  private isPresent = false;

  /** Whether `advance` would change nothing. */
  get isSettled(): boolean {
    if (!this.isPresent) return this.presence === 0;
    return this.presence === 1 && this.places.every(([x, y]) => x === this.goal[0] && y === this.goal[1]);
  }

  get touches(): Touch[] {
    if (this.presence === 0) return [];
    return this.places.map(([x, y], i) => [x, y, this.presence * FOLLOWERS[i].strength]);
  }

  /** With no place, the pointer has left. */
  point(place?: Place): void {
    this.isPresent = place !== undefined;
    if (!place) return;
    this.goal = place;
    if (this.presence === 0) this.places = FOLLOWERS.map(() => place);
  }

  advance(seconds: number): void {
    const approach = (from: number, to: number, lag: number): number => {
      const left = (from - to) * Math.exp(-seconds / lag);
      return Math.abs(left) < UNSEEN ? to : to + left;
    };
    const [goalX, goalY] = this.goal;
    this.places = this.places.map(([x, y], i) => [
      approach(x, goalX, FOLLOWERS[i].lag),
      approach(y, goalY, FOLLOWERS[i].lag),
    ]);
    this.presence = this.isPresent
      ? approach(this.presence, 1, RISE_SECONDS)
      : approach(this.presence, 0, SETTLE_SECONDS);
  }
}
