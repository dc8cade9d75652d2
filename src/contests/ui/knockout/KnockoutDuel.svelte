<script lang="ts">
  import { untrack } from 'svelte';
  import { required } from '../../../core/failures.ts';
  import { finishersOf, scoreOf, winnerOf } from '../../../games/twenty-four/rules/duel/match.ts';
  import { bySide } from '../../../games/twenty-four/rules/duel/players.ts';
  import DuelOptions from '../../../games/twenty-four/ui/duel/DuelOptions.svelte';
  import DuelStage from '../../../games/twenty-four/ui/duel/DuelStage.svelte';
  import Intermission from '../../../games/twenty-four/ui/duel/Intermission.svelte';
  import { provideNames } from '../../../games/twenty-four/ui/duel/names.ts';
  import { Sitting } from '../../../games/twenty-four/ui/duel/sitting.svelte.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import { t as game } from '../../../games/twenty-four/words/duel/index.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Podium from '../../../ui/podium/Podium.svelte';
  import { storyOf } from '../../../ui/podium/story.ts';
  import { meeting, type decide, type Knockout, type Pairing } from '../../rules/knockout.ts';
  import { duelOf } from '../../store/knockouts.ts';
  import { t } from '../../words/index.ts';

  interface Props {
    id: string;
    knockout: Knockout;
    pairing: Pairing;
    nameOf: (entrant: number) => string;
    onwon: (result: Parameters<typeof decide>[2]) => void;
  }
  const { id, knockout, pairing, nameOf, onwon }: Props = $props();

  const back = $derived(`#/knockout/${id}`);
  const between = $derived(required(meeting(pairing), 'pairing'));
  const names = $derived(bySide((side) => nameOf(between[side])));
  const sitting = new Sitting(
    useStorage().records,
    untrack(() => duelOf(id)),
  );
  const { duel, match } = $derived(sitting);
  const isCounted = $derived(!!match && knockout.results[pairing.key]?.duel === match.id);
  /** The last duel may be another pairing's, or one whose result was taken back. */
  const isOwn = $derived(
    !!match?.players.every((player, side) => player.id === `${between[side]}`) &&
      (!isCounted || pairing.winner !== undefined),
  );
  const isOtherUnderWay = $derived(!isOwn && !!match && winnerOf(match) === undefined);

  provideNames((pair) => bySide((side) => nameOf(Number(pair[side].id))));

  $effect(() => {
    const side = match && isOwn && !isCounted ? winnerOf(match) : undefined;
    if (match && side !== undefined && pairing.winner === undefined)
      untrack(() => onwon({ winner: between[side], score: scoreOf(match), duel: match.id }));
  });

  function start(): void {
    const level = duel?.players[0].level ?? 'easy';
    sitting.start(bySide((side) => ({ id: `${between[side]}`, level })));
  }
</script>

<DuelStage {sitting} title={knockout.title} {back} isSeating={!isOwn} leaveLabel={game.duel.leave}>
  {#snippet seating(duel)}
    <Intermission action={t.common.start} onaction={start}>
      <p class="pair" translate="no">
        <bdi>{names[0]}</bdi><small>{t.knockout.versus}</small><bdi>{names[1]}</bdi>
      </p>
      {#snippet sheet()}
        {#if isOtherUnderWay}<p class="notice" role="alert">{t.knockout.otherDuel}</p>{/if}
        <DuelOptions {sitting} {duel}>
          <Select
            label={game.hand.level}
            options={levelOptions()}
            value={duel.players[0].level}
            onchange={(level) => sitting.changeSeat(0, { level })}
          />
        </DuelOptions>
      {/snippet}
    </Intermission>
  {/snippet}
  {#snippet finish(match)}
    <Intermission action={t.knockout.toBracket} onaction={() => location.replace(back)}>
      <Podium story={storyOf(finishersOf(match, names), 2, false)} />
    </Intermission>
  {/snippet}
</DuelStage>

<style>
  .pair {
    display: grid;
    margin: auto;
    font-size: min(3em, 10vw, 11 * var(--dvh));
    font-weight: 900;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--accent);
    font-size: 0.5em;
  }
</style>
