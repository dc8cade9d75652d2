<script lang="ts">
  import { reportFailure } from '../../core/failures.ts';
  import { t } from '../../i18n/podium/index.ts';
  import Icon from '../controls/Icon.svelte';
  import { useFaces } from '../display/company.ts';
  import { BLOCKS_DOWNLOADS, download } from '../download.ts';
  import Dialog from '../layout/Dialog.svelte';
  import { drawPodium } from './picture.ts';
  import { splitAtNames, type Story } from './story.ts';

  const FILE_NAME = 'twofour-podium.png';

  const { story, caption }: { story: Story; caption: string } = $props();
  const faceOf = useFaces();

  /** The picture, where it can be neither shared nor downloaded. */
  let shown = $state<string>();

  // Nothing is awaited first, since a browser lets a page share only just after a tap.
  async function share(): Promise<void> {
    const url = drawPodium(story, caption, faceOf).toDataURL();
    const bytes = atob(url.slice(url.indexOf(',') + 1));
    const data = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    const file = new File([data], FILE_NAME, { type: 'image/png' });
    if (BLOCKS_DOWNLOADS) return void (shown = url);
    if (!navigator.canShare?.({ files: [file] })) return download(file);
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      reportFailure('sharing a picture', error);
      shown = url;
    }
  }
</script>

<button type="button" onclick={share}><Icon name="share" />{t.common.share}</button>
{#if shown}
  <Dialog title={t.common.share} onclose={() => (shown = undefined)}>
    <p class="note">{t.podium.pressToSave}</p>
    <img src={shown} alt={splitAtNames(story.headline).join('')} />
  </Dialog>
{/if}

<style>
  img {
    align-self: center;
    max-width: 100%;
    max-height: calc(62 * var(--dvh));
    border-radius: var(--radius);
  }
</style>
