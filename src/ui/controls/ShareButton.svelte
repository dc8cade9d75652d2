<script lang="ts">
  import { reportFailure } from '../../core/failures.ts';
  import { t } from '../../i18n/common/index.ts';
  import { copyText } from '../clipboard.ts';
  import CopyByHand from '../layout/CopyByHand.svelte';
  import { appLink, ON_LOCALHOST } from '../links.ts';
  import { shell } from '../shell.svelte.ts';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    hash: string;
    text?: string;
    /** The app's address, from a screen that shows the link too. */
    base?: string;
    primary?: boolean;
    /** The link has gone to another app, or to the clipboard. */
    onshare?: () => void;
  }
  const { label, hash, text, base, primary = false, onshare }: Props = $props();

  let found = $state<string>();
  // Asked ahead of the tap, since a browser lets a page share only just after one.
  const finding = ON_LOCALHOST && shell.findLanUrl(shell.chosenLanUrl).then((url) => (found = url));
  const lanUrl = $derived(base ?? found);
  const url = $derived(appLink(hash, lanUrl));
  const whole = $derived(text ? `${text}\n${url}` : url);
  let byHand = $state(false);

  async function share(): Promise<void> {
    if (finding && !lanUrl) await finding;
    if (typeof navigator.share === 'function') await offer();
    else if (await copyText(whole)) onshare?.();
    else byHand = true;
    if (ON_LOCALHOST && !lanUrl) shell.say(t.common.onlyThisComputer);
  }

  async function offer(): Promise<void> {
    try {
      // Some share sheets copy only the text, and others would add `url` to it a second time.
      await navigator.share(text ? { text: whole } : { url });
      onshare?.();
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) reportFailure('sharing', error);
      byHand = !wasCancelled;
    }
  }
</script>

<button type="button" class={{ primary }} onclick={share}><Icon name="share" />{label}</button>
{#if byHand}
  <CopyByHand title={label} text={whole} onclose={() => (byHand = false)} />
{/if}
