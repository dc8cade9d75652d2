<script lang="ts">
  import type { ClassInfo } from '../../../matches/rules/class-info.ts';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { letGrow } from '../../rules/pupils/changes.ts';
  import { parseClassName } from '../../rules/term/class-name.ts';
  import type { SchoolClass } from '../../store/classbook.ts';
  import { t } from '../../words/term/index.ts';
  import { nameProblemText } from '../list/name-problem.ts';
  import { useDesk } from '../term/desk.svelte.ts';
  import Rename from './Rename.svelte';
  import TermStart from './TermStart.svelte';

  const { opened, info, onclose }: { opened: SchoolClass; info: ClassInfo; onclose: () => void } =
    $props();

  const desk = useDesk();
  let question = $state<Question | null>(null);

  async function rename(typed: string): Promise<string | undefined> {
    const named = parseClassName(typed, await desk.book.history.classes(), opened.id);
    if ('problem' in named) return nameProblemText(named.problem);
    await desk.changeInfo(named);
    return undefined;
  }

  function archive(): void {
    void desk.changeInfo({ archived: true });
    shell.say(t.classSettings.archived);
    onclose();
  }

  async function askToErase(): Promise<void> {
    const { people, matches, homework } = opened;
    const words = t.classSettings;
    const loss = words.eraseAsk(
      info.name.value,
      people.pupils.size,
      matches.length,
      homework.sets.length,
    );
    question = {
      text: (await desk.hasOpenRoom()) ? `${words.roomOpen} ${loss}` : loss,
      action: words.erase,
      run: () => void desk.eraseClass(),
    };
  }
</script>

<Dialog title={t.classSettings.title} {onclose}>
  <Rename label={t.classList.name} owner={opened.id} name={info.name.value} {rename} />
  <Toggle
    label={t.classSettings.grows}
    checked={opened.roster.grows.value}
    onchange={(grows) => desk.change(letGrow(grows))}
  />
  <TermStart start={opened.roster.termStart.value} />
  <div class="row even">
    {#if !info.archived.value}<button onclick={archive}>{t.classSettings.archive}</button>{/if}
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
