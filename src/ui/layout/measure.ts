/**
 * An attachment that gives what is inside an element `--cqw`, `--cqh` and `--cqmin`: a hundredth of
 * its width, its height and the lesser. CSS has units for these only from Safari 16. The element's
 * size must not depend on its contents.
 */
export function measure(element: HTMLElement): () => void {
  // Or the contents would be laid out twice, first at no size that they will ever have.
  element.style.setProperty('content-visibility', 'hidden');
  const observer = new ResizeObserver(([entry]) => {
    element.style.removeProperty('content-visibility');
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    element.style.setProperty('--cqw', `${width / 100}px`);
    element.style.setProperty('--cqh', `${height / 100}px`);
    element.style.setProperty('--cqmin', `${Math.min(width, height) / 100}px`);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
