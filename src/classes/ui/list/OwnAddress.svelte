<script lang="ts">
  import { isPrivateHost } from '../../../core/private-host.ts';
  import { appLink, ON_LOCALHOST } from '../../../ui/links.ts';
  import { t } from '../../words/term/index.ts';

  const { hasClasses }: { hasClasses: boolean } = $props();

  const local = Object.assign(new URL(appLink('#/classes')), { hostname: 'localhost' });
</script>

<!-- A browser keeps data by address, and a network may give the computer another one tomorrow. -->
{#if !ON_LOCALHOST && isPrivateHost(location.hostname)}
  <div class="notice stack">
    <p>{t.classList.ownAddress(location.host)} {hasClasses ? t.classList.takeAlong : ''}</p>
    <a href={local.href} translate="no">{local.host}</a>
  </div>
{/if}

<style>
  div {
    gap: 4px;
    overflow-wrap: anywhere;
  }
  a {
    align-self: start;
    padding-block: 8px;
    color: inherit;
    font-weight: 800;
  }
</style>
