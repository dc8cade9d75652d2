<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import type { ClassInfo } from '../../../matches/rules/class-info.ts';
  import { isBetweenMatches } from '../../rules/state.ts';
  import { moveMatch } from '../../../matches/store/edits.ts';
  import ClassSelect from '../ClassSelect.svelte';
  import { useRooms } from '../rooms.ts';

  const { history, hosting, choices } = useRooms();

  interface Props {
    id: string;
    classes: ReadonlyMap<string, ClassInfo>;
    classId: string;
  }
  const { id, classes, classId }: Props = $props();

  let picked = $state<string>();

  async function move(to: string): Promise<void> {
    picked = undefined;
    const open = await hosting.openRoom();
    const isLatest = open?.match?.id === id;
    // Its later rounds would go where the first ones were.
    if (isLatest && !isBetweenMatches(open)) return shell.say(t.host.matchUnderWay, 6_000);
    await moveMatch(history, id, to, Date.now());
    shell.say(t.reports.moved(classes.get(to)?.name.value ?? t.host.noClass));
    if (!isLatest) return;
    // The room that has just played it is for the wrong class too.
    await hosting.resume();
    hosting.room?.host.command({ type: 'move-to-class', classId: to });
    choices.change({ classId: to });
  }
</script>

{#if [...classes].some(([each, { archived }]) => each === classId || !archived.value)}
  <button onclick={() => (picked = classId)}>{t.reports.move}</button>
{/if}
{#if picked !== undefined}
  <Dialog title={t.reports.move} onclose={() => (picked = undefined)}>
    <ClassSelect {classes} classId={picked} onchange={(next) => (picked = next)} />
    <p class="note">{t.reports.moveNote}</p>
    <button class="primary" disabled={picked === classId} onclick={() => move(picked ?? classId)}>
      {t.reports.moveIt}
    </button>
  </Dialog>
{/if}
