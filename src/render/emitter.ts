/** Typed events. `Events` maps each name to what its listeners receive. */
export class Emitter<Events> {
  private readonly target = new EventTarget();

  /** Returns the function that stops listening. */
  on<Name extends keyof Events & string>(name: Name, listener: (detail: Events[Name]) => void): () => void {
    const handle = (event: Event): void => {
      event.preventDefault();
      listener((event as CustomEvent<Events[Name]>).detail);
    };
    this.target.addEventListener(name, handle);
    return () => this.target.removeEventListener(name, handle);
  }

  /** An error that nobody listens for goes to the console, or a blank canvas would be its only sign. */
  protected emit<Name extends keyof Events & string>(name: Name, detail?: Events[Name]): void {
    const isUnheard = this.target.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
    if (isUnheard && detail instanceof Error) console.error(detail);
  }
}
