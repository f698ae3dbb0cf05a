/** Typed events. `Events` maps each name to what its listeners receive. */
export class Emitter<Events> {
  private readonly target = new EventTarget();

  /** Returns the function that stops listening. */
  on<Name extends keyof Events & string>(name: Name, listener: (detail: Events[Name]) => void): () => void {
    const handle = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail);
    this.target.addEventListener(name, handle);
    return () => this.target.removeEventListener(name, handle);
  }

  protected emit<Name extends keyof Events & string>(name: Name, detail?: Events[Name]): void {
    this.target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
