<script lang="ts">
  import { t } from '../i18n/common/index.ts';
  import LanguageButton from '../ui/controls/LanguageButton.svelte';
  import DeadEnd from '../ui/layout/DeadEnd.svelte';
  import Screen from '../ui/layout/Screen.svelte';
</script>

<Screen title={t.noRoute.title}>
  {#snippet actions()}<LanguageButton />{/snippet}
  <DeadEnd text={t.noRoute.advice}>
    <a class="button primary" href="#/">{t.noRoute.toGames}</a>
  </DeadEnd>
</Screen>
