<script lang="ts">
  import {
    MAX_NAME_CHARACTERS,
    MAX_NAME_UNITS,
    parseName,
  } from '../../../../core/players/names.ts';
  import { usePlayers } from '../../../../players/players.svelte.ts';
  import Select from '../../../../ui/controls/Select.svelte';
  import CardFan from '../../../../ui/display/CardFan.svelte';
  import Named from '../../../../ui/display/Named.svelte';
  import Disclosure from '../../../../ui/layout/Disclosure.svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import type { Duel } from '../../rules/duel/duel.ts';
  import { termsOf } from '../../rules/duel/match.ts';
  import {
    bySide,
    guestId,
    opposite,
    seatedIn,
    SIDES,
    type Side,
  } from '../../rules/duel/players.ts';
  import { t } from '../../words/duel/index.ts';
  import { levelOptions } from '../hand/options.ts';
  import DuelOptions from './DuelOptions.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, duel }: { sitting: Sitting; duel: Duel } = $props();
  const seats = $derived(duel.players);

  const players = usePlayers();
  const options = $derived(
    players.named
      .map((player) => ({ value: player.id, text: players.labelOf(player) }))
      .sort((a, b) => a.text.localeCompare(b.text)),
  );
  const picked = $derived.by(() => {
    const { current, named } = players;
    const offered = [...(current.name ? [current] : []), ...named].map(({ id }) => id);
    const known = bySide((side) => {
      const { id } = seats[side];
      return { ...seats[side], id: id && (players.find(id)?.id ?? id) };
    });
    return seatedIn(known, [...new Set(offered)]);
  });
  const parsed = $derived(bySide((side) => parseName(picked[side] ? '' : seats[side].name)));
  const typed = $derived(parsed.map((each) => ('name' in each ? each.name : '')));
  const isTooLong = $derived(parsed.some((each) => 'problem' in each && each.problem !== 'empty'));
  /** Undefined for a name that is nobody's yet. One player is never on both sides. */
  const ids = $derived.by(() => {
    const taken = [...picked];
    for (const side of SIDES.filter((each) => !picked[each])) {
      const id = typed[side] ? players.called(typed[side])?.id : guestId(side);
      taken[side] = taken.includes(id) ? undefined : id;
    }
    return taken;
  });
  const heir = $derived(players.all.length === 1 && !players.current.name && typed.find(Boolean));

  /** Picking the other side's player swaps them. */
  function pick(side: Side, id: string): void {
    const other = opposite(side);
    const [own, theirs] = [side, other].map((each) => ({ ...seats[each], id: picked[each] ?? '' }));
    const swaps = id === picked[other];
    const last = Object.values(sitting.results)
      .sort((a, b) => b.savedAt - a.savedAt)
      .flatMap((result) => result.players)
      .find((player) => player.id === id);
    sitting.changeSeat(other, { ...(swaps ? own : theirs) });
    sitting.changeSeat(side, { ...(swaps ? theirs : { ...last, id, name: '' }) });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (isTooLong) return;
    const [known, names] = [ids, typed];
    const pair = bySide((side) => ({
      id: known[side] ?? players.add(names[side] ?? '').id,
      level: seats[side].level,
    }));
    for (const side of SIDES)
      if (pair[side].id !== guestId(side)) sitting.changeSeat(side, { ...pair[side], name: '' });
    sitting.start(pair);
  }
</script>

<div class="about">
  <span class="fan"><CardFan values={[2, 4]} /></span>
  <p class="centre rules">{t.duel.rules(termsOf(duel).pointsToWin)}</p>
  <HeadToHead
    results={sitting.results}
    players={bySide((side) => ({ id: ids[side] ?? '', level: seats[side].level }))}
  />
</div>
<Sheet>
  <form {onsubmit}>
    {#each SIDES as side (side)}
      <div class="player" role="group" aria-label={t.duel.player(side + 1)}>
        {#if options.length > 0}
          <span class="who">
            <Select
              label={t.duel.player(side + 1)}
              options={[...options, { value: '', text: t.players.someoneElse }]}
              value={picked[side] ?? ''}
              onchange={(id) => pick(side, id)}
            />
          </span>
        {/if}
        {#if !picked[side]}
          <label class={['field who', { below: options.length > 0 }]}>
            {t.duel.nameOf(side + 1)}
            <input
              value={seats[side].name}
              placeholder={t.duel.player(side + 1)}
              maxlength={MAX_NAME_UNITS}
              autocomplete="off"
              oninput={({ currentTarget }) =>
                sitting.changeSeat(side, {
                  id: '',
                  name: currentTarget.value.slice(0, MAX_NAME_UNITS),
                })}
            />
          </label>
        {/if}
        <Select
          label={t.hand.level}
          options={levelOptions()}
          value={seats[side].level}
          onchange={(level) => sitting.changeSeat(side, { level })}
        />
      </div>
    {/each}
    <div class="more">
      <Disclosure title={t.duel.moreOptions}><DuelOptions {sitting} {duel} /></Disclosure>
    </div>
    {#if isTooLong}<p class="problem" role="alert">{t.players.tooLong(MAX_NAME_CHARACTERS)}</p>
    {:else if heir}<p class="note"><Named say={t.duel.takesOver} name={heir} /></p>{/if}
    <button class="primary big">{t.common.start}</button>
  </form>
</Sheet>

<style>
  .more {
    grid-column: 1 / -1;
    margin-block: -0.4em;
  }
  .about {
    display: grid;
    flex: 1;
    place-content: center;
    gap: 0.6em;
  }
  .fan {
    font-size: min(11vw, 4.6 * var(--dvh));
  }
  .rules {
    font-size: min(1.1em, 5vw);
    font-weight: 700;
    line-height: 1.25;
    white-space: pre-line;
  }
  form {
    display: grid;
    gap: 0.6em;
  }
  .player {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .who {
    flex: 3 1 9em;
  }
  .below {
    flex-basis: 100%;
    order: 1;
  }
  .player > :global(div) {
    flex: 1 1 7.2em;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .about {
      margin-bottom: -12px;
    }
    .fan,
    .rules {
      display: none;
    }
    form {
      gap: 4px;
      line-height: 1;
    }
  }
</style>
