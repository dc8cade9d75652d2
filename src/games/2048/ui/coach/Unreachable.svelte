<script lang="ts">
  import { t } from '../../words/index.ts';
  import { COACH_BYTES } from './coach-file.svelte.ts';

  const { onretry }: { onretry: () => void } = $props();
</script>

<div class="problem">
  <p class="grow" role="alert">{t.coach.failed(Math.round(COACH_BYTES / 1e6))}</p>
  <button onclick={onretry}>{t.common.retry}</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-block: 4px;
    font-size: 0.85em;
    line-height: 1.2;
  }
  button {
    flex: none;
  }
</style>
