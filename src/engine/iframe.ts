/**
 * Calls `listener` if the element is in an iframe, and that is removed or loads another page. The element stays
 * connected to the discarded document, so nothing else tells a script outside. Returns the function that stops listening.
 */
export function onIframeUnload(element: HTMLElement, listener: () => void): () => void {
  const page = element.ownerDocument;
  const iframe = page === document ? null : page.defaultView;
  const handle = ({ persisted }: PageTransitionEvent): void => {
    if (!persisted && element.ownerDocument === page) listener();
  };
  iframe?.addEventListener('pagehide', handle);
  return () => iframe?.removeEventListener('pagehide', handle);
}
