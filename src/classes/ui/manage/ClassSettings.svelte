<script lang="ts">
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { letGrow } from '../../rules/pupils/changes.ts';
  import { parseClassName } from '../../rules/term/class-name.ts';
  import { t } from '../../words/term/index.ts';
  import { nameProblemText } from '../list/name-problem.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import Rename from './Rename.svelte';
  import TermStart from './TermStart.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const thisClass = useThisClass();
  let question = $state<Question | null>(null);

  async function rename(typed: string): Promise<string | undefined> {
    const named = parseClassName(typed, await thisClass.book.history.classes(), thisClass.id);
    if ('problem' in named) return nameProblemText(named.problem);
    await thisClass.changeInfo(named);
    return undefined;
  }

  function archive(): void {
    void thisClass.changeInfo({ archived: true });
    shell.say(t.classSettings.archived);
    onclose();
  }

  async function askToErase(): Promise<void> {
    const { people, matches, homework } = thisClass.opened;
    const words = t.classSettings;
    const loss = words.eraseAsk(
      thisClass.name,
      people.pupils.size,
      matches.length,
      homework.sets.length,
    );
    const hasMoved = thisClass.term.former.some(({ entry }) => entry.left.value?.to);
    const warnings = [
      (await thisClass.hasOpenRoom()) && words.roomOpen,
      loss,
      hasMoved && words.movedLose,
    ];
    question = {
      text: warnings.filter(Boolean).join(' '),
      action: words.erase,
      run: () => void thisClass.eraseClass(),
    };
  }
</script>

<Dialog title={t.classSettings.title} {onclose}>
  <Rename label={t.classList.name} owner={thisClass.id} name={thisClass.name} {rename} />
  <Toggle
    label={t.classSettings.grows}
    checked={thisClass.opened.roster.grows.value}
    onchange={(grows) => thisClass.change(letGrow(grows))}
  />
  <TermStart />
  <div class="row even">
    {#if !thisClass.isArchived}<button onclick={archive}>{t.classSettings.archive}</button>{/if}
    <button class="danger" onclick={askToErase}>{t.classSettings.erase}</button>
  </div>
</Dialog>
<Confirm bind:question />

<style>
  div {
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
</style>
