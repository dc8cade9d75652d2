<script lang="ts">
  import type { ClassInfo } from '../../../matches/rules/class-info.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import { t } from '../../words/term/index.ts';
  import { dayText } from '../term/dates.ts';

  interface Props {
    classes: readonly { id: string; info: ClassInfo; lastLessonAt: number | undefined }[];
  }
  const { classes }: Props = $props();
</script>

<ul class="stack">
  {#each classes as { id, info, lastLessonAt } (id)}
    <li>
      <a class={['panel', { felt: !info.archived.value }]} href={classHash(id)}>
        <span class="grow">
          <b><bdi translate="no">{info.name.value}</bdi></b>
          <span class="note">
            {lastLessonAt ? t.classList.lastLesson(dayText(lastLessonAt)) : t.classList.noLessons}
          </span>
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
