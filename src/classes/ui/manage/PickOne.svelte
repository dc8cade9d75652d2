<script lang="ts">
  import Select from '../../../ui/controls/Select.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { t } from '../../words/term/index.ts';

  interface Props {
    title: string;
    note: string;
    label: string;
    action: string;
    options: readonly { value: string; text: string }[];
    onpick: (value: string) => void;
    onclose: () => void;
  }
  const { title, note, label, action, options, onpick, onclose }: Props = $props();

  let picked = $state('');

  function pick(): void {
    onpick(picked);
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{note}</p>
  <Select
    {label}
    options={[{ value: '', text: t.strangers.pick }, ...options]}
    value={picked}
    onchange={(value) => (picked = value)}
  />
  <button class="primary" disabled={!picked} onclick={pick}>{action}</button>
</Dialog>
