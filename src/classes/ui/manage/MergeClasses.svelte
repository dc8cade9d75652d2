<script lang="ts">
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { twinsAmong } from '../../rules/term/class-name.ts';
  import { classbookOf } from '../../store/classbook.ts';
  import { mergeClasses, pairsIn } from '../../store/moves.ts';
  import { t } from '../../words/term/index.ts';

  const { history } = useRooms();
  const book = classbookOf(history);
  const twins = live(history, async () => twinsAmong(await history.classes()));
  let question = $state<Question | null>(null);

  async function ask(name: string, keptId: string, otherId: string): Promise<void> {
    const [kept, other] = [await book.open(keptId), await book.open(otherId)];
    const [first, second] = [kept.people.pupils.size, other.people.pupils.size];
    question = {
      text: t.classList.mergeAsk(name, first, second, pairsIn(kept, other).length),
      action: t.pupil.merge,
      async run() {
        await mergeClasses(book, keptId, otherId, Date.now());
        location.hash = classHash(keptId);
      },
    };
  }
</script>

{#each twins.value ?? [] as { name, keptId, otherId } (keptId)}
  <div class="notice row">
    <p class="grow">{t.classList.twins(name)}</p>
    <button onclick={() => ask(name, keptId, otherId)}>{t.classList.mergeTwins}</button>
  </div>
{/each}
<Confirm bind:question />

<style>
  p {
    flex-basis: 14em;
  }
</style>
