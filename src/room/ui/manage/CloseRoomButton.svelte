<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { useRooms } from '../rooms.ts';

  const { iconOnly = false }: { iconOnly?: boolean } = $props();
  const { hosting } = useRooms();

  let question = $state.raw<Question | null>(null);

  function ask(): void {
    const text = hosting.room?.host.view.mayLackAnswers ? t.room.closeAskUnheard : t.room.closeAsk;
    question = { text, action: t.room.closeRoom, run: () => hosting.close() };
  }
</script>

{#if iconOnly}
  <IconButton icon="close" label={t.room.closeRoom} onclick={ask} />
{:else}
  <button class="danger" onclick={ask}>{t.room.closeRoom}</button>
{/if}
<Confirm bind:question />
