<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import Named from '../../../ui/display/Named.svelte';
  import type { Ending } from '../../session/guest/guest-session.ts';
  import type { Obstacle } from './joining.svelte.ts';
  import UpdateButton from './UpdateButton.svelte';

  interface Props {
    refusal: Ending | { reason: Obstacle };
    /** The code came in a link, so it can't have been mistyped. */
    isFromLink: boolean;
    onrename: (name: string) => void;
    /** Asks the host for the seat that has this name. */
    onclaim: () => void;
  }
  const { refusal, isFromLink, onrename, onclaim }: Props = $props();
</script>

<!-- Why someone could not join, and what they can do about it. -->
{#if refusal.reason === 'name-taken'}
  {const { suggestion, claimable } = $derived(refusal)}
  <p class="problem" role="alert">{t.room.nameTaken}</p>
  <button type="button" onclick={() => onrename(suggestion)}>
    <span><Named say={t.room.useName} name={suggestion} /></span>
  </button>
  {#if claimable}<button type="button" onclick={onclaim}>{t.room.askForSeat}</button>{/if}
{:else if refusal.reason !== 'ask-who'}
  {const reason = $derived(refusal.reason)}
  <p class="problem" role="alert">
    {reason === 'unknown' && isFromLink ? t.room.oldLink : t.room.failures[reason]}
  </p>
  {#if reason === 'closed' || reason === 'host-gone'}<p class="note">{t.room.askForNewLink}</p>{/if}
  {#if reason === 'update-guest'}<UpdateButton />{/if}
{/if}
