<script lang="ts">
  import { dailyNumber } from '../../../../core/time/calendar.ts';
  import { countText, dateText } from '../../../../i18n/format.ts';
  import ShareButton from '../../../../ui/controls/ShareButton.svelte';
  import { makeChallengeHash } from '../../rules/challenge.ts';
  import type { SavedGame } from '../../store/records.ts';
  import { dateOfGame, hashOfGame } from '../../store/mode.ts';
  import { t } from '../../words/index.ts';

  interface Props {
    id: string;
    game: SavedGame;
    /** A Daily's text also gives the date's best without help, if this game fell short of it. */
    best?: number;
  }
  const { id, game, best = 0 }: Props = $props();
  const date = $derived(dateOfGame(id));
  const helped = $derived(game.assisted ? ` ${t.coach.challengeHelped}` : '');
</script>

{#if date}
  <ShareButton
    label={t.common.share}
    text={[
      `TwoFour 2048 · ${t.dailyTiles.numbered(dailyNumber(date))} · ${dateText(date, { dateStyle: 'long' })}`,
      t.dailyTiles.result(countText(game.score), game.highestTile) + helped,
      ...(best > game.score ? [t.dailyTiles.bestOfDay(countText(best))] : []),
    ].join('\n')}
    hash={hashOfGame(id)}
  />
{:else}
  <ShareButton
    label={t.coach.challenge}
    text={t.coach.challengeText(game.score) + helped}
    hash={makeChallengeHash({ ...game, target: game.score })}
  />
{/if}
