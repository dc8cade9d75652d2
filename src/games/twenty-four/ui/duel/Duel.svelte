<script lang="ts">
  import { useStorage } from '../../../../storage/device.ts';
  import { t } from '../../words/duel/index.ts';
  import DuelStage from './DuelStage.svelte';
  import Finish from './Finish.svelte';
  import Seating from './Seating.svelte';
  import { Sitting } from './sitting.svelte.ts';

  const sitting = new Sitting(useStorage().records);
</script>

<DuelStage {sitting} title={t.duel.title} leaveLabel={t.duel.changePlayers}>
  {#snippet seating(duel)}<Seating {sitting} {duel} />{/snippet}
  {#snippet finish(match)}<Finish {sitting} {match} />{/snippet}
</DuelStage>
