<script lang="ts">
  import { MAX_NAME_UNITS } from '../../../../core/players/names.ts';
  import Select from '../../../../ui/controls/Select.svelte';
  import CardFan from '../../../../ui/display/CardFan.svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import { POINTS_TO_WIN } from '../../rules/duel/match.ts';
  import { bySide, namedPlayers, SIDES, type Pair, type Player } from '../../rules/duel/players.ts';
  import { t } from '../../words/index.ts';
  import { levelOptions } from '../hand/options.ts';
  import HeadToHead from './HeadToHead.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, typed }: { sitting: Sitting; typed: Pair<Player> } = $props();

  const defaults = $derived(bySide((side) => t.duel.player(side + 1)));
  const players = $derived(namedPlayers(typed, defaults));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (players) sitting.start(players);
  }
</script>

<div class="about">
  <span class="fan"><CardFan values={[2, 4]} /></span>
  <p class="centre rules">{t.duel.rules(POINTS_TO_WIN)}</p>
  {#if players}<HeadToHead results={sitting.results} {players} />{/if}
</div>
<Sheet>
  <form {onsubmit}>
    {#each SIDES as side (side)}
      <div class="player" role="group" aria-label={defaults[side]}>
        <label class="field">
          {t.duel.nameOf(side + 1)}
          <input
            value={typed[side].name}
            placeholder={defaults[side]}
            maxlength={MAX_NAME_UNITS}
            autocomplete="off"
            oninput={({ currentTarget }) =>
              sitting.changePlayer(side, { name: currentTarget.value.slice(0, MAX_NAME_UNITS) })}
          />
        </label>
        <Select
          label={t.hand.level}
          options={levelOptions()}
          value={typed[side].level}
          onchange={(level) => sitting.changePlayer(side, { level })}
        />
      </div>
    {/each}
    {#if !players}<p class="problem" role="alert">{t.duel.tooLong}</p>{/if}
    <button class="primary big">{t.common.start}</button>
  </form>
</Sheet>

<style>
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
  .player > label {
    flex: 3 1 9em;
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
