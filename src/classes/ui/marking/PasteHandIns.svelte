<script lang="ts">
  import { limitPassed, LIMITS, type Limit } from '../../../core/limits.ts';
  import { useStorage } from '../../../storage/device.ts';
  import { Draft } from '../../../storage/draft.svelte.ts';
  import { t as tables } from '../../../tables/words/index.ts';
  import { limitText } from '../../../ui/controls/limit-text.ts';
  import { limitedBox } from '../../../ui/controls/limited-box.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { useLinkUpgrade } from '../../routes.ts';
  import { findHandIns } from '../../rules/homework/hand-in-link.ts';
  import { receive, type HandInResult } from '../../store/hand-ins.ts';
  import { t } from '../../words/homework/index.ts';
  import { dotted } from '../homework/task-text.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import HandInLine from './HandInLine.svelte';

  /** What needs the teacher comes first. */
  const KINDS = ['refused', 'counted', 'repeated'] as const;
  type Kind = (typeof KINDS)[number];

  const { onclose }: { onclose: () => void } = $props();

  const { book, id: classId } = useThisClass();
  const upgrade = useLinkUpgrade();
  const draft = new Draft(useStorage().slots, 'hand-ins', '');
  let report = $state.raw<{ line: number; result: HandInResult }[]>();
  let isCounting = $state(false);
  let limit = $state<Limit>();

  function kindOf(result: HandInResult): Kind {
    if ('problem' in result) return 'refused';
    return result.outcome === 'counted' ? 'counted' : 'repeated';
  }

  function ofKind(kind: Kind): NonNullable<typeof report> {
    return report?.filter(({ result }) => kindOf(result) === kind) ?? [];
  }

  async function count(): Promise<void> {
    limit = limitPassed(draft.text, 'chatLines');
    const found = limit ? [] : findHandIns(draft.text);
    if (found.length > LIMITS.handIns) limit = 'handIns';
    if (limit) return;
    const payloads = found.map(({ payload }) => payload);
    isCounting = true;
    const results = await upgrade(payloads)
      .then((all) => receive(book, all, Date.now()))
      .finally(() => (isCounting = false));
    report = results.map((result, place) => ({ line: found[place]?.line ?? 0, result }));
    // The text stays in the box, for the lines that were refused, but not for the next time.
    if (report.length > 0) draft.discard();
  }
</script>

<Dialog title={t.marking.paste} {onclose}>
  <label class="field">
    {t.marking.pasted}
    <textarea
      rows="4"
      bind:value={draft.text}
      spellcheck="false"
      {@attach limitedBox((passed) => (limit = passed), 'chatLines')}></textarea>
  </label>
  <p class="note">{t.marking.pasteNote}</p>
  <button class="primary" onclick={() => isCounting || count()}>{t.marking.countThem}</button>
  {#if isCounting}<Wait text={t.common.loading} />{:else if limit}
    <p class="problem" role="alert">{limitText(limit)}</p>
  {:else if report?.length === 0}
    <p class="problem" role="alert">{t.marking.noLinks}</p>
  {:else if report}
    <h3>
      <span role="alert">
        {t.marking.tally(
          ofKind('counted').length,
          ofKind('repeated').length,
          ofKind('refused').length,
        )}
      </span>
    </h3>
    <ul class="stack">
      {#each KINDS.flatMap(ofKind) as entry (entry)}
        {const { line, result } = $derived(entry)}
        {#if 'problem' in result}
          <li class="problem">
            <b>{dotted(tables.table.line(line), result.handIn?.name)}</b><br />
            {t.marking.problems[result.problem]}
          </li>
        {:else}
          <li>
            <HandInLine name={result.name} marked={result.marked} isStranger={result.isStranger} />
            <span class="note">
              {dotted(
                t.marking.outcomes[result.outcome],
                result.classId !== classId && result.className,
              )}
            </span>
          </li>
        {/if}
      {/each}
    </ul>
  {/if}
</Dialog>
