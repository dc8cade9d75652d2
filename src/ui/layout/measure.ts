function give({ style }: HTMLElement, width: string, height: string, least: string): void {
  style.setProperty('--cqw', width);
  style.setProperty('--cqh', height);
  style.setProperty('--cqmin', least);
}

/**
 * An attachment that gives what is inside an element `--cqw`, `--cqh` and `--cqmin`: a hundredth of
 * its width, its height and the lesser. CSS has units for these only from Safari 16. The element's
 * size must not depend on its contents.
 */
export function measure(element: HTMLElement): () => void {
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    give(element, `${width / 100}px`, `${height / 100}px`, `${Math.min(width, height) / 100}px`);
  });
  observer.observe(element);
  return () => observer.disconnect();
}

/**
 * For a playing surface, whose first frame this spares a second layout. It must fill a screen of a set
 * height: in a column that grows with its contents, Chromium makes `cqh` 0.
 */
export function measureAtOnce(element: HTMLElement): (() => void) | undefined {
  if (!CSS.supports('width', '1cqw')) return measure(element);
  element.style.setProperty('container-type', 'size');
  return void give(element, '1cqw', '1cqh', '1cqmin');
}
