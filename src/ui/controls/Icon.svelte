<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    close: 'M6 6l12 12M18 6L6 18',
    correct: 'M5 13l4.5 4.5L19 7',
    timeout: 'M12 8v4.5l3 1.5M12 3a9 9 0 1 0 .01 0',
    undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
    redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
    erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
    settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0',
    people:
      'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18 14.5a6 6 0 0 1 3.5 5.5',
    enter: 'M14 4h5v16h-5M3 12h11M10 8l4 4-4 4',
    trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
    chart: 'M5 20v-7M12 20V5M19 20V9',
    share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
    hint: 'M9.5 21h5M9 17v-2a6.3 6.3 0 1 1 6 0v2z',
    keyboard: 'M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h2M8 14h8',
    pause: 'M8 5v14M16 5v14',
    play: 'M7 4l13 8-13 8z',
    down: 'M6 9.5l6 6 6-6',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    divide: 'M5 12h14M12 5.2a.4.4 0 1 0 .01 0M12 18a.4.4 0 1 0 .01 0',
    more: 'M5 11.4a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M19 11.4a.6.6 0 1 0 .01 0',
    eye: 'M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 9.3a2.7 2.7 0 1 0 .01 0',
    skip: 'M5 5l10 7-10 7zM19 5v14',
    ban: 'M12 3.5a8.5 8.5 0 1 0 .01 0M6 6l12 12',
    duel: 'M7 3h10v18H7zM7 12h10',
    classes: 'M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 12l3-3 3 2 4-3',
    cards: 'M4 6h10v15H4zM9 3h11v15h-3',
    globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5.5 5-5.5 13 0 18c5.5-5 5.5-13 0-18',
    star: 'M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z',
    calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
    flag: 'M5 21V4M5 4h14l-3 4.5 3 4.5H5',
    arrow: 'M12 20V4M5 11l7-7 7 7',
  };
  const SAME = { wrong: 'close', finished: 'correct' } as const;
  export type IconName = keyof typeof PATHS | keyof typeof SAME;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
  const path = $derived(PATHS[name === 'wrong' || name === 'finished' ? SAME[name] : name]);
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.28em;
  }
</style>
