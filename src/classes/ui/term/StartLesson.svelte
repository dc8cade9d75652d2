<script lang="ts">
  import { hostFor, planFor } from '../../../room/ui/host/next-match.ts';
  import Icon, { type IconName } from '../../../ui/controls/Icon.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from './this-class.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();

  const { rooms, id } = useThisClass();
</script>

{#snippet way(name: 'oneScreen' | 'devices', icon: IconName, onclick: () => void)}
  <button aria-label={t.lesson[name]} aria-describedby="about-{name}" {onclick}>
    <Icon name={icon} />
    <span>{t.lesson[name]}<small id="about-{name}">{t.lesson[`${name}Note`]}</small></span>
  </button>
{/snippet}

<Dialog title={t.term.startLesson} {onclose}>
  {@render way('oneScreen', 'flag', () => planFor(rooms, '#/teams', id))}
  {@render way('devices', 'people', () => hostFor(rooms, id))}
</Dialog>

<style>
  button {
    justify-content: flex-start;
    gap: 0.8em;
    padding: 0.9em;
    font-size: 1.1em;
    text-align: start;
  }
  button :global(svg) {
    color: var(--accent);
    font-size: 1.4em;
  }
  small {
    display: block;
    margin-top: 0.2em;
    color: var(--soft);
    font-weight: 500;
  }
</style>
