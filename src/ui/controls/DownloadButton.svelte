<script lang="ts">
  import { t } from '../../i18n/common/index.ts';
  import { BLOCKS_DOWNLOADS, download } from '../download.ts';
  import CopyByHand from '../layout/CopyByHand.svelte';
  import type { TextFile } from '../text-file.ts';

  interface Props {
    label: string;
    make: () => TextFile | Promise<TextFile | undefined>;
    /** The browser has been handed the file. */
    ondownload?: () => void;
  }
  const { label, make, ondownload }: Props = $props();

  let blocked = $state.raw<string>();

  async function save(): Promise<void> {
    const file = await make();
    if (!file) return;
    if (BLOCKS_DOWNLOADS) return void (blocked = await new Blob([file.text]).text());
    download(new File([file.text], file.name, { type: file.type }));
    ondownload?.();
  }
</script>

<button onclick={save}>{label}</button>
{#if blocked}<CopyByHand
    title={label}
    note={t.common.downloadBlocked}
    text={blocked}
    onclose={() => (blocked = undefined)}
  />{/if}
