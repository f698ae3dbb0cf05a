/** Why code that once ran is not run again unasked. */
export type Stop = 'lost' | 'unfinished' | 'hung';
/** Why code waits for Run. */
export type Wait = Stop | 'unread';

/** `sessionStorage` or `localStorage`. Where storage is blocked, even naming one throws. */
type FindStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

const APPROVED = 'midge approved code';
const ON_TRIAL = 'midge code on trial';
const STOPPED = 'midge stopped code';
/** In characters. Code that has been forgotten waits for Run. */
const MOST_REMEMBERED = 4e6;
const MOST_STORED = 5e5;

/**
 * Knows which code may run without asking: what the user has run in this tab, and their edits of it. All other code
 * waits, however it arrived.
 */
export class Trust {
  /** Oldest first. It has each version that undo can bring back. */
  private approved: string[];
  /** What a reload needs of those. An edit takes the place of the version before it. */
  private lasting: string[];
  /** Where storage is blocked, these still last as long as the page. */
  private stops: [string, Stop][] = [];
  private isStoringStops = true;
  private readonly trials: string[] = [];

  constructor(
    private readonly tab: FindStorage,
    private readonly browser: FindStorage,
  ) {
    // The edits that were made while the GPU hung are likely to hang it too.
    this.approved = read(tab, ON_TRIAL, false) ? [] : read<string[]>(tab, APPROVED, []);
    this.lasting = this.approved;
    this.storeApproved();
    write(tab, ON_TRIAL, false);
  }

  /** `isBuiltIn` code needs no approval, but can be stopped like any other. */
  reasonToWait(source: string, isBuiltIn = false): Wait | undefined {
    const stop = this.readStops().find(([stopped]) => stopped === source)?.[1];
    // This tab's own trial is still under way.
    if (stop && !(stop === 'unfinished' && this.trials.includes(source))) return stop;
    return isBuiltIn || this.approved.includes(source) ? undefined : 'unread';
  }

  /** The user has asked for this code to run. */
  run(source: string): void {
    this.setStop(source, undefined);
    this.approve(source);
  }

  /** For the user's own code, such as an edit of the approved code that it `replaces`. A stop still holds. */
  approve(source: string, replaces?: string): void {
    this.approved = newest([...without(this.approved, source), source], MOST_REMEMBERED, String);
    this.lasting = [...without(this.lasting, source, replaces), source];
    this.storeApproved();
  }

  /** For code from a link or a file. Even if it has run before, it may come with other values for its uniforms. */
  revoke(source: string): void {
    this.approved = without(this.approved, source);
    this.lasting = without(this.lasting, source);
    this.storeApproved();
  }

  /** Ends every approval too, since the versions before and after this one are likely to have the same fault. */
  stop(source: string, reason: Stop): void {
    this.setStop(source, reason);
    this.approved = [];
    this.lasting = [];
    this.storeApproved();
  }

  /** The code counts as stopped from now on, in case the tab dies before `endTrial`. */
  beginTrial(source: string): void {
    this.trials.push(source);
    this.setStop(source, 'unfinished');
    write(this.tab, ON_TRIAL, true);
  }

  endTrial(source: string): void {
    if (!this.trials.includes(source)) return;
    this.trials.splice(this.trials.indexOf(source), 1);
    if (this.reasonToWait(source) === 'unfinished') this.setStop(source, undefined);
    write(this.tab, ON_TRIAL, this.trials.length > 0);
  }

  private storeApproved(): void {
    this.lasting = newest(this.lasting, MOST_STORED, String);
    // An old list could still approve what has been revoked.
    if (!write(this.tab, APPROVED, this.lasting)) write(this.tab, APPROVED, []);
  }

  /** Other tabs write these too. */
  private readStops(): [string, Stop][] {
    return this.isStoringStops ? read(this.browser, STOPPED, this.stops) : this.stops;
  }

  private setStop(source: string, reason: Stop | undefined): void {
    const stops = this.readStops().filter(([stopped]) => stopped !== source);
    if (reason) stops.push([source, reason]);
    this.stops = newest(stops, MOST_STORED, ([stopped]) => stopped);
    this.isStoringStops = write(this.browser, STOPPED, this.stops);
  }
}

function without(sources: readonly string[], ...unwanted: (string | undefined)[]): string[] {
  return sources.filter((source) => !unwanted.includes(source));
}

/** The end of a list, as far back as its texts fit in `mostCharacters`. */
function newest<Item>(list: Item[], mostCharacters: number, textOf: (item: Item) => string): Item[] {
  let characters = 0;
  const lastTooOld = list.findLastIndex((item) => {
    characters += textOf(item).length;
    return characters > mostCharacters;
  });
  return list.slice(lastTooOld + 1);
}

function read<Value>(storage: FindStorage, key: string, otherwise: Value): Value {
  try {
    return JSON.parse(storage().getItem(key) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns whether the storage took it. */
function write(storage: FindStorage, key: string, value: unknown): boolean {
  try {
    storage().setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
