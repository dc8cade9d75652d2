<script lang="ts">
  import type { ClassInfo } from '../../../matches/rules/class-info.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import Icon from '../../../ui/controls/Icon.svelte';

  interface Props {
    classes: readonly [string, ClassInfo][];
    notes: ReadonlyMap<string, string>;
  }
  const { classes, notes }: Props = $props();
</script>

<ul class="stack">
  {#each classes as [id, { name, archived }] (id)}
    <li>
      <a class={['panel', { felt: !archived.value }]} href={classHash(id)}>
        <span class="grow">
          <b><bdi translate="no">{name.value}</bdi></b>
          <span class="note">{notes.get(id)}</span>
        </span>
        <Icon name="next" />
      </a>
    </li>
  {/each}
</ul>

<style>
  a {
    display: flex;
    align-items: center;
    padding: 14px 16px 14px 20px;
    color: var(--ink);
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a.felt {
    background: var(--paper) linear-gradient(110deg, var(--felt-middle), var(--felt-rim));
  }
  a:focus-visible {
    outline-color: var(--gold-edge);
  }
  b {
    display: block;
    font-size: 1.5em;
    font-weight: 900;
    line-height: 1.2;
  }
</style>
