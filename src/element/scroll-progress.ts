// How far scrolling has gone, from 0 to 1. It follows from the layout alone, so it is the same in both directions.

/** Lengths in CSS pixels, down a scroller's content. */
export interface Scrolling {
  readonly position: number;
  /** The largest position. */
  readonly end: number;
  /** Of what the scroller shows at once. */
  readonly height: number;
}

/** A box whose height is nearly the view's is wholly in it, or covers it, too briefly to morph in. */
const LEAST_SHARE_OF_VIEW = 0.25;

/** Runs for as long as the box covers the view or lies wholly in it; failing that, while any of it shows. */
export function progressThrough(scrolling: Scrolling, top: number, height: number): number {
  const { position, end } = scrolling;
  const reachable = (...positions: number[]): number[] =>
    positions.map((value) => Math.min(Math.max(value, 0), end)).sort((a, b) => a - b);
  let [from, to] = reachable(top, top + height - scrolling.height);
  if (to - from < LEAST_SHARE_OF_VIEW * scrolling.height)
    [from, to] = reachable(top - scrolling.height, top + height);
  return shareOfWay(position, from, to);
}

/** A scroller's end is rounded and its position is not, so the last pixel counts as the end. */
function shareOfWay(position: number, from: number, to: number): number {
  if (position - from < 1) return 0;
  return to - position < 1 ? 1 : (position - from) / (to - from);
}

/** Through `section`, or without one through all of whatever scrolls `host`. */
export function measureProgress(host: Element, section?: Element): number {
  const { scrollingElement, documentElement } = host.ownerDocument;
  const inner = ancestors(section ?? host).find(scrollsItself);
  const { scrollTop, scrollHeight, clientHeight } = inner ?? scrollingElement ?? documentElement;
  const scrolling = { position: scrollTop, end: scrollHeight - clientHeight, height: clientHeight };
  if (!section) return shareOfWay(scrolling.position, 0, scrolling.end);
  const viewTop = inner ? inner.getBoundingClientRect().top + inner.clientTop : 0;
  const { top, height } = section.getBoundingClientRect();
  return progressThrough(scrolling, scrollTop + top - viewTop, height);
}

/** Nearest first, as they are laid out: through slots and out of shadow roots. */
export function ancestors(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  return parent ? [parent, ...ancestors(parent)] : [];
}

function scrollsItself(element: Element): boolean {
  const { documentElement, body } = element.ownerDocument;
  // The root's overflow is the window's, and so is the body's unless the root has one.
  if (element === documentElement) return false;
  if (element === body && getComputedStyle(documentElement).overflow === 'visible') return false;
  return (
    /auto|scroll/.test(getComputedStyle(element).overflowY) && element.scrollHeight > element.clientHeight
  );
}
