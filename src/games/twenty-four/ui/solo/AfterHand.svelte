<script lang="ts">
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import { t } from '../../words/index.ts';

  /** More dots than this would not fit a phone, and the words have the count. */
  const MOST_DOTS = 7;

  interface Props {
    ways: number;
    /** How many of the ways the player has found. With none, no more are on offer. */
    found: number;
    nextLabel: string;
    onseek: () => void;
    onshow: () => void;
    onnext: () => void;
  }
  const { ways, found, nextLabel, onseek, onshow, onnext }: Props = $props();

  function next({ currentTarget }: { currentTarget: HTMLElement }): void {
    // Taking away a button that has the focus would lay the half-built screen out.
    currentTarget.blur();
    onnext();
  }
</script>

<Sheet>
  {#if found > 0}
    <p>
      <b>{t.ways.found(found, ways)}</b>
      {#if ways <= MOST_DOTS}{#each { length: ways }, index}<i class={{ found: index < found }}
          ></i>{/each}{/if}
    </p>
    {#if ways > 1}
      <div>
        {#if found < ways}<button onclick={onseek}>{t.ways.findAnother}</button>{/if}
        <button onclick={onshow}>{t.ways.show}</button>
      </div>
    {/if}
  {/if}
  <div>
    <button class="primary big" onclick={next} {@attach (button) => button.focus()}>
      {nextLabel}
    </button>
  </div>
</Sheet>

<style>
  p,
  div {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-size: min(1em, 5vw);
  }
  b {
    flex: 1;
  }
  i {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    border: 2px solid var(--edge);
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .found {
    border-color: var(--gold-edge);
    background: var(--gold);
  }
  div {
    align-items: stretch;
    gap: 0.6em;
  }
  button {
    flex: 1 1 0;
    min-height: max(var(--tap), 2.9em);
    padding-inline: 0.4em;
  }
</style>
