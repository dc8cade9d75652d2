<script lang="ts">
  import type { PlayProps } from '../../../screens.ts';
  import { step } from '../../rules/position.ts';
  import { afterMoves, raceStart, resultOf, type Race } from '../../rules/race.ts';
  import { letterOf, type Direction } from '../../rules/slide.ts';
  import { t } from '../../words/index.ts';
  import { announcement } from '../board/announce.ts';
  import { directionOfKey } from '../board/input.ts';
  import PlayArea from '../board/PlayArea.svelte';
  import Rivals from './Rivals.svelte';

  const { settings, deal, progress, pending, live, open, act }: PlayProps<Race> = $props();

  const position = $derived(afterMoves(deal, progress, pending));
  let lastStep = $state.raw<ReturnType<typeof step>>(null);
  // The host's confirmation changes nothing on the board, and must not cut a slide short.
  const shown = $derived(
    lastStep?.position.moves === position.moves ? lastStep : { position, motion: null },
  );

  const beside = $derived({
    label: t.race.place,
    value: t.race.placeOf(live.place ?? live.of, live.of),
    gold: live.place === 1 && position.score > 0,
  });
  const scores = $derived({ score: String(position.score), motion: shown.motion, beside });

  function move(direction: Direction): void {
    const next =
      open && !resultOf(settings, position) && step(position, raceStart(deal), direction);
    if (!next) return;
    lastStep = next;
    act(letterOf(direction), resultOf(settings, next.position) !== undefined);
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = directionOfKey(event);
    if (!direction) return;
    event.preventDefault();
    move(direction);
  }
</script>

<svelte:window {onkeydown} />

<PlayArea {...shown} {scores} announcement={announcement(shown)} onswipe={move}>
  <Rivals racers={live.racers} />
</PlayArea>
