import type { Backend } from '../gpu/backend.ts';

/** The cap of Chrome and Safari on a desktop. A lower cap, or other libraries' contexts, show only when the browser evicts one. */
const USUAL_CAP = 16;
/** This many contexts are kept although nobody needs them, since opening one again means compiling its shaders again. */
const MOST_SPARE = 3;
/** A member that has waited this long counts as left out. */
const LEFT_OUT_MS = 1000;
/** After an eviction, one more context is tried this much later. Each eviction that follows doubles it. */
const FIRST_RETRY_MS = 500;
const FORGET_EVICTION_MS = 60_000;
const URGENT_POLL_MS = 30;
const IDLE_POLL_MS = 200;

/** How much a member needs a context. The pool takes one only from a member with less need, so it is not taken straight back. */
export const NEED = {
  /** Out of view. */
  none: 0,
  /** At rest, and loses nothing without one. */
  spare: 1,
  /** Its view stands still or is blank without one, for as long as it has none. */
  lasting: 2,
  /** In view, with no picture or an outdated one. */
  frame: 3,
  /** A call is waiting. */
  call: 4,
} as const;

export interface PoolMember {
  /** One of `NEED`. */
  readonly need: number;
  /** Aborts when it will never need one again. */
  readonly disposed?: AbortSignal;
  /** Its context is about to be taken. */
  beforeRelease(): void;
  /** The pool or the browser has taken its context. */
  onEvicted(): void;
  onLeftOut(): void;
}

interface Lease {
  readonly member: PoolMember;
  neededAt: number;
  /** Undefined until the context has opened. */
  backend?: Backend;
}

interface Request {
  readonly member: PoolMember;
  since: number;
  grant(lease: Lease): void;
  refuse(reason: unknown): void;
}

/** Shares out the few WebGL2 contexts that a browser allows a page, so that the browser need not evict any. */
export class ContextPool {
  private readonly leases = new Set<Lease>();
  private readonly requests = new Set<Request>();
  private limit = USUAL_CAP;
  private retryMs = 0;
  private evictedAt = Number.NEGATIVE_INFINITY;
  private raiseLimitAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** Calls `open` when it is this member's turn. */
  async open(member: PoolMember, open: () => Promise<Backend>): Promise<Backend> {
    const lease = await new Promise<Lease>((grant, refuse) => {
      this.requests.add({ member, since: performance.now(), grant, refuse });
      this.share();
    });
    try {
      lease.backend = await open();
    } catch (error) {
      this.leases.delete(lease);
      throw error;
    }
    const { slot } = lease.backend;
    void slot?.wasEvicted.then((wasEvicted) => this.end(lease, wasEvicted));
    void slot?.wasReset.then((wasReset) => {
      if (wasReset) this.limit = USUAL_CAP;
    });
    return lease.backend;
  }

  private end(lease: Lease, wasEvicted: boolean): void {
    const wasByBrowser = this.leases.delete(lease) && wasEvicted;
    if (wasByBrowser) this.lowerLimit();
    if (wasEvicted) lease.member.onEvicted();
    this.share();
  }

  /** Members do not tell the pool when their needs change, so it polls while any request or spare context is left. */
  private share(): void {
    const now = performance.now();
    for (const lease of this.leases) if (lease.member.need > NEED.none) lease.neededAt = now;
    const spare = this.findReleasable().filter(({ member }) => member.need === NEED.none);
    for (const lease of spare.slice(0, -MOST_SPARE)) this.release(lease);
    for (const request of [...this.requests].sort((a, b) => b.member.need - a.member.need))
      this.serve(request, now);

    clearTimeout(this.timer);
    if (this.requests.size === 0 && this.leases.size <= MOST_SPARE) return;
    const isUrgent = [...this.requests].some(({ member }) => member.need >= NEED.frame);
    this.timer = setTimeout(() => this.share(), isUrgent ? URGENT_POLL_MS : IDLE_POLL_MS);
  }

  private serve(request: Request, now: number): void {
    const { member } = request;
    if (member.need < NEED.lasting) request.since = now;
    const isOverdue = now - request.since >= LEFT_OUT_MS;
    if (member.disposed?.aborted) {
      this.requests.delete(request);
      request.refuse(member.disposed.reason);
    } else if (member.need > NEED.none && this.makeRoom(member, isOverdue, now)) {
      const lease = { member, neededAt: now };
      this.requests.delete(request);
      this.leases.add(lease);
      request.grant(lease);
    } else if (isOverdue) {
      member.onLeftOut();
    }
  }

  /** Returns whether the member may open a context now. */
  private makeRoom(member: PoolMember, isOverdue: boolean, now: number): boolean {
    const { need } = member;
    if (this.leases.size < this.limit) return true;
    // A member that is about to draw a frame will soon need less, so wait for that, unless frames have stopped.
    const below = isOverdue ? need : Math.min(need, NEED.frame);
    const [least] = this.findReleasable();
    if (least && least.member.need < below) {
      this.release(least);
      return true;
    }
    if (need >= NEED.lasting && this.limit < USUAL_CAP && now >= this.raiseLimitAt) {
      this.limit++;
      this.raiseLimitAt = now + FIRST_RETRY_MS;
      return true;
    }
    // A call must not wait when there is no holder to wait for, or when the holder is its own renderer.
    const holders = Array.from(this.leases, (lease) => lease.member);
    return need === NEED.call && (holders.length === 0 || holders.includes(member));
  }

  /** The open leases, starting with the least needed. */
  private findReleasable(): Lease[] {
    return [...this.leases]
      .filter(({ backend }) => backend?.lost.aborted === false)
      .sort((a, b) => a.member.need - b.member.need || a.neededAt - b.neededAt);
  }

  private release(lease: Lease): void {
    this.leases.delete(lease);
    lease.member.beforeRelease();
    lease.backend?.slot?.release();
  }

  /** After an eviction, the cap is what is still alive. Nothing says when other libraries free theirs, so more are tried, with a backoff. */
  private lowerLimit(): void {
    const alive = [...this.leases].filter(({ backend }) => !backend?.lost.aborted).length;
    if (alive >= this.limit) return;
    const now = performance.now();
    const isRepeat = now - this.evictedAt < FORGET_EVICTION_MS + 2 * this.retryMs;
    this.limit = alive;
    this.retryMs = isRepeat ? 2 * this.retryMs : FIRST_RETRY_MS;
    this.evictedAt = now;
    this.raiseLimitAt = now + this.retryMs;
  }
}
