<script lang="ts" module>
  const MOVE_MS = { slow: 600, brisk: 150, fastest: 16 };
  type Speed = keyof typeof MOVE_MS;

  let speed = $state<Speed>('slow');
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import Choice from '../../../../ui/controls/Choice.svelte';
  import { rescueFocus } from '../../../../ui/input/focus.ts';
  import { RULES } from '../../rules/position.ts';
  import { t } from '../../words/index.ts';
  import type { Solo2048 } from '../solo/solo.svelte.ts';
  import type { CoachLink } from './coach-link.ts';

  interface Props {
    solo: Solo2048;
    coach: CoachLink;
    onend: () => void;
    onfail: (error: unknown) => void;
  }
  const { solo, coach, onend, onfail }: Props = $props();

  let controls: HTMLElement;
  let playing = true;

  async function play(): Promise<void> {
    while (playing) {
      const { position, game } = solo.current;
      const [[best]] = await Promise.all([
        coach.reach().then((remote) => remote.hint(position.board, RULES[game.rules].fourChance)),
        new Promise((resolve) => setTimeout(resolve, MOVE_MS[speed])),
      ]);
      if (!playing) return;
      // Another tab may have moved meanwhile.
      if (!best || solo.current.position !== position) return onend();
      solo.markAssisted();
      solo.move(best.direction);
    }
  }

  /** Any input stops it, except what it takes to change the speed. */
  function interrupt(event: Event): void {
    const key = event instanceof KeyboardEvent ? event.key : null;
    const pressesControl =
      controls.contains(event.target as Node) && [null, 'Enter', ' '].includes(key);
    if (pressesControl || key === 'Tab' || key === 'Shift') return;
    playing = false;
    onend();
  }

  onMount(() => {
    play().catch(onfail);
    controls.querySelector<HTMLElement>('.stop')?.focus();
    return () => {
      playing = false;
      rescueFocus();
    };
  });
</script>

<svelte:window onkeydowncapture={interrupt} onpointerdowncapture={interrupt} />
<svelte:document onvisibilitychange={interrupt} />

<div class="controls" bind:this={controls}>
  <div class="grow">
    <Choice
      label={t.coach.speed}
      labelled={false}
      options={(Object.keys(MOVE_MS) as Speed[]).map((value) => ({
        value,
        text: t.coach.speeds[value],
      }))}
      value={speed}
      onchange={(next) => (speed = next)}
    />
  </div>
  <button class="primary stop" onclick={onend}>{t.coach.stop}</button>
</div>

<style>
  .controls {
    display: flex;
    grid-area: status;
    align-self: center;
    gap: 8px;
    font-size: 0.95em;
  }
  .stop {
    flex: none;
  }
</style>
