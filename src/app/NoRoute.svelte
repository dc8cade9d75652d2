<script lang="ts">
  import { t } from '../i18n/common/index.ts';
  import LanguageButton from '../ui/controls/LanguageButton.svelte';
  import CardFan from '../ui/display/CardFan.svelte';
  import Screen from '../ui/layout/Screen.svelte';
</script>

<Screen title={t.noRoute.title}>
  {#snippet actions()}<LanguageButton />{/snippet}
  <div class="stack centre">
    <span><CardFan values={[2, 4]} /></span>
    <p role="alert">{t.noRoute.advice}</p>
    <a class="button primary" href="#/">{t.noRoute.toGames}</a>
  </div>
</Screen>

<style>
  div {
    width: min(100%, 26em);
    margin: min(8 * var(--dvh), 4em) auto 0;
  }
  span {
    align-self: center;
    font-size: 1.8em;
  }
  p {
    font-size: 1.1em;
    font-weight: 700;
  }
</style>
