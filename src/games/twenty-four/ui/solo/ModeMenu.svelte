<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon, { type IconName } from '../../../../ui/controls/Icon.svelte';
  import Toggle from '../../../../ui/controls/Toggle.svelte';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import { usePreferences } from '../../../../ui/preferences.ts';
  import { t } from '../../words/index.ts';

  type ModeName = keyof typeof t.solo.modes;
  const ICONS: Record<ModeName, IconName> = {
    practice: 'cards',
    classic: 'star',
    sprint: 'timeout',
    daily: 'calendar',
    challenge: 'duel',
    methods: 'classes',
    solver: 'hint',
  };

  interface Props {
    mode: ModeName | null;
    /** The mode's own choices. */
    options?: Snippet<[close: () => void]>;
    onclose: () => void;
  }
  const { mode, options, onclose }: Props = $props();

  const preferences = usePreferences();
</script>

<Dialog title={t.hand.title} {onclose}>
  <nav aria-label={t.solo.mode}>
    {#each Object.keys(ICONS) as ModeName[] as name (name)}
      <a
        class="button"
        href="#/24/{name}"
        aria-current={name === mode ? 'page' : undefined}
        aria-describedby="about-{name}"
        onclick={onclose}
      >
        <Icon name={ICONS[name]} />
        <span>
          {t.solo.modes[name]}
          <small id="about-{name}" aria-hidden="true">{t.solo.modeNotes[name]}</small>
        </span>
      </a>
    {/each}
  </nav>
  {@render options?.(onclose)}
  <Toggle
    label={t.common.letters}
    checked={preferences.values.letters === 'on'}
    onchange={(on) => preferences.set('letters', on ? 'on' : 'off')}
  />
</Dialog>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: 7px;
  }
  a {
    justify-content: flex-start;
    gap: 0.8em;
    padding: 0.35em 0.8em;
  }
  a > :global(svg) {
    color: var(--accent);
  }
  small {
    display: block;
    color: var(--soft);
    font-weight: 500;
  }
  [aria-current] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  @media (max-height: 660px) {
    nav {
      grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
    }
    small {
      display: none;
    }
  }
</style>
