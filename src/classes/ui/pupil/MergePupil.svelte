<script lang="ts">
  import { language } from '../../../i18n/text.svelte.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { merge } from '../../rules/pupils/changes.ts';
  import { BY_NAME, inOrder } from '../../rules/term/order.ts';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  interface Props {
    pupil: PupilTerm;
    others: readonly PupilTerm[];
    onclose: () => void;
  }
  const { pupil, others, onclose }: Props = $props();

  const thisClass = useThisClass();
  const options = $derived([
    { value: '', text: t.strangers.choose },
    ...inOrder(others, BY_NAME, language()).map(({ id, label }) => ({ value: id, text: label })),
  ]);
  let into = $state('');

  function mergeNow(): void {
    void thisClass.change(merge(pupil.id, into));
    location.replace(thisClass.pupilHash(into));
  }
</script>

<Dialog title={t.pupil.mergeInto} {onclose}>
  <p>{t.pupil.mergeNote(pupil.label)}</p>
  <Select label={t.pupil.keep} {options} value={into} onchange={(id) => (into = id)} />
  <button class="primary" disabled={!into} onclick={mergeNow}>{t.pupil.merge}</button>
</Dialog>
