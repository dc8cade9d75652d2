<script lang="ts">
  import { isPrivateHost } from '../../../core/private-host.ts';
  import { worksheetHash } from '../../../games/twenty-four/rules/hands/hands.ts';
  import { firstLevel } from '../../../games/twenty-four/rules/hands/level-names.ts';
  import { USUAL_LEVEL } from '../../../games/twenty-four/rules/hands/round.ts';
  import { methodNamed, slugOf } from '../../../games/twenty-four/rules/solver/method-names.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import ShareButton from '../../../ui/controls/ShareButton.svelte';
  import QrCode from '../../../ui/display/QrCode.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { appLink, ON_LOCALHOST } from '../../../ui/links.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { homeworkHash, taskPayload } from '../../rules/homework/task-link.ts';
  import { handsOf, settingsOf, type Task } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import LinkField from '../homework/LinkField.svelte';
  import { dotted, taskText } from '../homework/task-text.ts';

  const { task }: { task: Task } = $props();

  /** Where everyone has their own, a sheet is printed for one level at a time. */
  let level = $state(USUAL_LEVEL);
  const paperHash = $derived.by(() => {
    const steps = firstLevel(settingsOf(task, level).level);
    const method = methodNamed(task.source);
    const how = steps ? `&steps=${steps}` : method ? `&method=${slugOf(method)}` : '';
    return `${worksheetHash(handsOf(task, level))}?kind=homework${how}`;
  });

  const finding = ON_LOCALHOST ? shell.findLanUrl(shell.chosenLanUrl) : undefined;
</script>

<p class="centre"><b>{taskText(task, 'teacher')}</b></p>
{#await finding}
  <Wait text={t.common.loading} />
{:then base}
  {const hash = $derived(
    homeworkHash(taskPayload({ task, teacherHost: base ? location.host : '' })),
  )}
  {#if isPrivateHost(new URL(appLink(hash, base)).hostname)}
    <p class="notice" role="alert">
      {ON_LOCALHOST && !base ? t.common.onlyThisComputer : t.setting.thisNetwork}
    </p>
  {/if}
  <div><QrCode text={appLink(hash, base)} label={t.setting.qr} /></div>
  <LinkField label={t.setting.link} link={appLink(hash, base)} />
  <ShareButton
    primary
    label={t.common.share}
    text={dotted(t.setting.shareText(task.className), taskText(task, 'pupil'))}
    {hash}
    {base}
  />
{/await}
{#if task.source === 'own-levels'}
  <Select
    label={game.hand.level}
    options={levelOptions()}
    value={level}
    onchange={(chosen) => (level = chosen)}
  />
{/if}
<a class="button" href={paperHash}>{t.setting.print}</a>

<style>
  div {
    flex: none;
    width: min(100%, max(15em, 44 * var(--dvh)));
    margin-inline: auto;
  }
</style>
