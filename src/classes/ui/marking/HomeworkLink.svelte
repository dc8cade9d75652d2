<script lang="ts">
  import { isPrivateHost } from '../../../core/private-host.ts';
  import ShareButton from '../../../ui/controls/ShareButton.svelte';
  import QrCode from '../../../ui/display/QrCode.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { appLink, ON_LOCALHOST } from '../../../ui/links.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { homeworkHash, taskPayload } from '../../rules/homework/task-link.ts';
  import type { Task } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import LinkField from '../homework/LinkField.svelte';
  import { dotted, taskText } from '../homework/task-text.ts';

  const { task }: { task: Task } = $props();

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

<style>
  div {
    flex: none;
    width: min(100%, max(15em, 44 * var(--dvh)));
    margin-inline: auto;
  }
</style>
