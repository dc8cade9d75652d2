<script lang="ts">
  import { untrack } from 'svelte';
  import { dailyNumber, localDate } from '../../../../core/time/calendar.ts';
  import Choice from '../../../../ui/controls/Choice.svelte';
  import Icon from '../../../../ui/controls/Icon.svelte';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Disclosure from '../../../../ui/layout/Disclosure.svelte';
  import { thisMoment } from '../../../../ui/today.svelte.ts';
  import { analysisHash } from '../../rules/board-text.ts';
  import { DAILY_HASH } from '../../rules/daily.ts';
  import { RULE_NAMES, SIZES } from '../../rules/position.ts';
  import { t } from '../../words/index.ts';
  import type { Daily2048 } from './daily.svelte.ts';
  import ShareGame from './ShareGame.svelte';
  import type { Solo2048 } from './solo.svelte.ts';

  interface Props {
    solo: Solo2048;
    daily: Daily2048 | undefined;
    onwatch: () => void;
    onclose: () => void;
  }
  const { solo, daily, onwatch, onclose }: Props = $props();
  const { size, rules } = $derived(solo.mode);
  const { game, position } = $derived(solo.current);
  const hadConsoleRules = untrack(() => rules === 'console');
  const { current, best } = $derived(solo.record);
</script>

<Dialog title={t.tiles.menu} {onclose}>
  <a class="other felt" href={daily ? '#/2048' : DAILY_HASH}>
    <Icon name={daily ? 'play' : 'calendar'} />
    <span class="grow">
      {daily ? t.dailyTiles.own : t.dailyTiles.today}
      <small>
        {daily
          ? t.dailyTiles.ownNote
          : `${t.dailyTiles.numbered(dailyNumber(localDate(thisMoment())))} · ${t.dailyTiles.forAll}`}
      </small>
    </span>
    <Icon name="next" />
  </a>
  {#if !daily}
    <Choice
      label={t.tiles.size}
      options={SIZES.map((value) => ({ value, text: `${value}×${value}` }))}
      value={size}
      onchange={(size) => solo.open({ size, rules })}
    />
  {/if}
  <div class="row even">
    {#if size === 4}
      <button disabled={game.over} onclick={onwatch}><Icon name="play" />{t.coach.watch}</button>
      {#if game.moves > 0}
        <a class="button" href="#/review/{current}"><Icon name="eye" />{t.tiles.review}</a>
      {/if}
      <!-- The position of a game with no help so far stays out of it, or it would be a free hint. -->
      <a
        class="button"
        href={game.assisted ? analysisHash(position.board, rules) : '#/2048/analysis'}
      >
        {t.coach.analysis}
      </a>
    {/if}
    {#if game.score > 0}<ShareGame id={current} {game} {best} />{/if}
  </div>
  {#if size !== 4}
    <p class="note">{t.coach.only4}</p>
  {:else if !game.assisted && !game.over}
    <p class="note">{t.coach.watchCosts}</p>
  {/if}
  <p class="note">{daily ? t.dailyTiles.tries : t.tiles.eachSaved}</p>
  {#if !daily}<Disclosure title={t.tiles.moreOptions} open={hadConsoleRules}>
      <Choice
        label={t.tiles.rules}
        options={RULE_NAMES.map((value) => ({
          value,
          text: t.tiles.ruleSets[value],
          note: t.tiles.ruleNotes[value],
        }))}
        value={rules}
        onchange={(rules) => solo.open({ size, rules })}
      />
    </Disclosure>{/if}
  <p class="note keys">{t.tiles.keys}</p>
</Dialog>

<style>
  .other {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.7em 0.9em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 1.1em;
    font-weight: 800;
    line-height: 1.2;
    text-decoration: none;
  }
  .other:focus-visible {
    outline-color: var(--gold-edge);
  }
  small {
    display: block;
    color: var(--soft);
    font-weight: 500;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
