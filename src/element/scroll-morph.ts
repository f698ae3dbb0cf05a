import type { Engine } from '../engine/engine.ts';
import { quote } from '../model/params.ts';
import { ancestors, measureProgress } from './scroll-progress.ts';

/** Keeps `morph` at the progress of scrolling, from the first shape to the last. */
export class ScrollMorph {
  private readonly section?: Element;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly resizes = new ResizeObserver(() => this.follow());
  private readonly stopping = new AbortController();
  private shapes: unknown;
  private isHalted = false;

  /** `range` is the value of the attribute. This throws if it names nothing. */
  constructor(
    private readonly host: Element,
    private readonly engine: Engine,
    range: string,
    private readonly report: (problem: unknown) => void,
  ) {
    if (!('morph' in engine.scene.params))
      throw new RangeError(`The ${engine.scene.name} scene has no morph for scroll-morph to set.`);
    this.section = findSection(host, range);
    const { signal } = this.stopping;
    const follow = (): void => this.follow();
    const page = host.ownerDocument.defaultView as Window;
    const subject = this.section ?? host;
    const boxes = [subject, ...ancestors(subject)];
    for (const target of [page, ...boxes])
      target.addEventListener('scroll', follow, { passive: true, signal });
    for (const box of boxes) this.resizes.observe(box);
    page.addEventListener('resize', follow, { signal });
    this.reducedMotion.addEventListener('change', follow, { signal });
    const stops = [
      engine.on('change', () => engine.details.shapes !== this.shapes && this.followShapes()),
      // A `set` would wake the GPU that has just been given up on.
      engine.on('halt', () => this.setHalted(true)),
      engine.on('frame', () => this.isHalted && this.setHalted(false)),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    this.followShapes();
  }

  stop(): void {
    this.stopping.abort();
    this.resizes.disconnect();
  }

  private setHalted(isHalted: boolean): void {
    this.isHalted = isHalted;
    this.follow();
  }

  private followShapes(): void {
    this.shapes = this.engine.details.shapes;
    this.follow();
  }

  private follow(): void {
    const { engine, shapes } = this;
    if (this.isHalted || !Array.isArray(shapes)) return;
    const exact = measureProgress(this.host, this.section) * (shapes.length - 1);
    const morph = this.reducedMotion.matches ? Math.round(exact) : exact;
    if (morph === engine.params.morph) return;
    engine.set({ morph }).catch((problem) => this.stopping.signal.aborted || this.report(problem));
  }
}

/** There is none for the whole page. */
function findSection(host: Element, range: string): Element | undefined {
  if (range === '' || range === 'page') return undefined;
  if (range === 'self') return host;
  const lineage = [host, ...ancestors(host)];
  if (range === 'sticky') {
    const sticky = lineage.find((element) => getComputedStyle(element).position === 'sticky');
    const section = sticky && ancestors(sticky).find((box) => getComputedStyle(box).display !== 'contents');
    if (section) return section;
    throw new RangeError(
      'scroll-morph is sticky, but neither the tag nor anything round it has position: sticky.',
    );
  }
  const named =
    CSS.supports(`selector(${range})`) &&
    (lineage.find((element) => element.matches(range)) ??
      (host.getRootNode() as ParentNode).querySelector(range) ??
      host.ownerDocument.querySelector(range));
  if (named) return named;
  throw new RangeError(
    `scroll-morph must be page, sticky, self or a selector that finds an element, not ${quote(range)}.`,
  );
}
