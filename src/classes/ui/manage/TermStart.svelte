<script lang="ts">
  import { Today } from '../../../ui/today.svelte.ts';
  import { startTerm } from '../../rules/pupils/changes.ts';
  import { t } from '../../words/term/index.ts';
  import { dateOf, startOf } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const thisClass = useThisClass();
  const start = $derived(thisClass.opened.roster.termStart.value);
  const today = new Today();
  const countFrom = (at: number): void => void thisClass.change(startTerm(at));

  /** A year that is being typed passes through 0002 and 0020, which `min` turns away. */
  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.validity.valid) countFrom(field.value ? startOf(field.value) : 0);
  }
</script>

<label class="field">
  {t.classSettings.termStart}
  <input
    type="date"
    min="2000-01-01"
    max={today.date}
    value={start > 0 ? dateOf(start) : ''}
    {onchange}
  />
</label>
<div class="row even">
  <button onclick={() => countFrom(startOf(today.date))}>{t.classSettings.newTerm}</button>
  <button disabled={start === 0} onclick={() => countFrom(0)}>{t.classSettings.countAll}</button>
</div>
<p class="note">{t.classSettings.termNote}</p>
