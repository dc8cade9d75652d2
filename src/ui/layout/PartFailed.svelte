<script lang="ts">
  import { t } from '../../i18n/common/index.ts';

  const { onretry }: { onretry: () => void } = $props();
</script>

<div class="problem note row">
  <p class="grow" role="alert">{t.common.partFailed}</p>
  <button onclick={onretry}>{t.common.retry}</button>
</div>

<style>
  div,
  button {
    flex: none;
    flex-wrap: nowrap;
  }
</style>
