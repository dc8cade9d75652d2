<script lang="ts">
  import { nameKey } from '../core/players/names.ts';
  import { t } from '../i18n/common/index.ts';
  import { language } from '../i18n/text.svelte.ts';
  import Avatar from '../ui/display/Avatar.svelte';
  import { setCompany } from '../ui/display/company.ts';
  import { usePlayers, type Player } from './players.svelte.ts';

  const MOST_UNFILTERED = 12;

  interface Props {
    label: string;
    among: readonly Player[];
    onpick: (player: Player) => void;
    /** The ids of those who are shown as chosen. */
    chosen?: readonly string[];
    isInARow?: boolean;
    disabled?: boolean;
    noteOf?: (player: Player) => string | undefined;
  }
  const { label, among, onpick, chosen, isInARow, disabled = false, noteOf }: Props = $props();

  const id = $props.id();
  const players = usePlayers();
  const labels = $derived(players.all.map((player) => players.labelOf(player)));
  setCompany(() => labels);

  let filter = $state('');
  const isMany = $derived(among.length > MOST_UNFILTERED);
  const sorted = $derived(
    among
      .map((player) => ({ player, name: players.labelOf(player) }))
      .sort((a, b) => a.name.localeCompare(b.name, [language(), 'zh'], { numeric: true })),
  );
  const shown = $derived(
    isMany ? sorted.filter(({ name }) => nameKey(name).includes(nameKey(filter))) : sorted,
  );
</script>

{#if isMany}
  <input
    type="search"
    bind:value={filter}
    aria-label={t.players.find}
    placeholder={t.players.find}
    autocomplete="off"
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
{/if}
<div class={['players scroll', { many: isMany, line: isInARow }]} role="group" aria-label={label}>
  {#each shown as { player, name } (player.id)}
    {const note = $derived(noteOf?.(player))}
    <button
      type="button"
      aria-label={name}
      aria-describedby={note && `${id}-${player.id}`}
      aria-pressed={chosen?.includes(player.id)}
      {disabled}
      onclick={() => onpick(player)}
    >
      <Avatar {name} />
      <span>
        <bdi translate="no">{name}</bdi>
        {#if note}<small id="{id}-{player.id}">{note}</small>{/if}
      </span>
    </button>
  {:else}
    <p class="note">{t.players.noMatch}</p>
  {/each}
</div>

<style>
  .players {
    display: grid;
    flex: none;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(min(8.5em, 45%), 1fr));
    gap: 8px;
    margin: -5px;
    padding: 5px;
    font-size: min(1em, 4.2vw);
  }
  /* A fixed height, so that what is below stays put as the filter is typed. */
  .many {
    height: calc(42 * var(--dvh));
  }
  button {
    justify-content: start;
    padding: 0.3em 0.5em;
    text-align: start;
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] {
    background: var(--tint);
    box-shadow: 0 0 0 3px var(--accent);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
  }
  .line button {
    flex: 1 1 auto;
    justify-content: center;
    gap: 0.25em;
    padding-inline: 0.25em;
  }
  small {
    display: block;
    color: var(--soft);
    font-weight: 500;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
