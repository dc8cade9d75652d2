import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { limitPassed, type Limit } from '../../core/limits.ts';

/**
 * Keeps text that is past a limit out of a box, since merely laying it out would hang the tab.
 * `onlimit` hears of each edit: the limit that refused it, or undefined.
 */
export function limitedBox(
  onlimit: (limit: Limit | undefined) => void,
  lines?: 'chatLines',
): Attachment<HTMLTextAreaElement> {
  return (box) => {
    function check(event: Event, added: string | null | undefined): void {
      const { value, selectionStart, selectionEnd } = box;
      const text = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
      const limit = added ? limitPassed(text, lines) : undefined;
      onlimit(limit);
      if (!limit) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    const first = { capture: true };
    const stops = [
      on(box, 'paste', (event) => check(event, event.clipboardData?.getData('text/plain')), first),
      on(box, 'drop', (event) => check(event, event.dataTransfer?.getData('text/plain')), first),
      on(box, 'beforeinput', (event) => check(event, event.data), first),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
