<script lang="ts">
  import { secureRandom } from '../../../../core/random.ts';
  import { dateTimeText } from '../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import PlayerSwitch from '../../../../players/PlayerSwitch.svelte';
  import Select from '../../../../ui/controls/Select.svelte';
  import LinkRow from '../../../../ui/display/LinkRow.svelte';
  import Disclosure from '../../../../ui/layout/Disclosure.svelte';
  import {
    challenges,
    idOf,
    isFinished,
    timesOf,
    type Challenge,
  } from '../../rules/challenge/challenge.ts';
  import { LENGTHS, makeCode, parseCode, USUAL_TERMS } from '../../rules/challenge/code.ts';
  import { challengeHash, challengePayload } from '../../rules/challenge/link.ts';
  import { firstLevel } from '../../rules/hands/level-names.ts';
  import { t } from '../../words/learn/index.ts';
  import { levelOptions, methodOptions, rangeOptions } from '../hand/options.ts';
  import Column from '../solo/Column.svelte';
  import { resultText } from './result-text.ts';

  const LISTED = 10;

  let terms = $state.raw(USUAL_TERMS);
  let typed = $state('');
  let problem = $state<keyof typeof t.challenge.problems>();
  let earlier = $state.raw<Challenge[]>([]);
  void useOwnStorage()
    .records.readAll(challenges)
    .then((read) => {
      earlier = [...read.values()].sort((a, b) => b.savedAt - a.savedAt).slice(0, LISTED);
    });

  function go(then = ''): void {
    const coded = typed.trim() === '' ? ({ problem: 'empty' } as const) : parseCode(typed);
    if ('problem' in coded) problem = coded.problem;
    else location.hash = challengeHash(coded.code) + then;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    go();
  }
</script>

<Column label={t.solo.modes.challenge}>
  <PlayerSwitch />
  <p>{t.challenge.rules}</p>
  <button
    class="primary big"
    onclick={() => (location.hash = challengeHash(makeCode(terms, secureRandom)))}
  >
    {t.challenge.new}
  </button>
  <Disclosure title={t.challenge.options}>
    <div class="row">
      <Select
        label={t.hand.level}
        options={[
          { value: 'rising' as const, text: t.summary.rising },
          ...levelOptions(),
          ...methodOptions(terms.highest),
        ]}
        value={terms.level}
        onchange={(level) => (terms = { ...terms, level })}
      />
      {#if !firstLevel(terms.level)}<Select
          label={t.hand.range}
          options={rangeOptions(terms.level)}
          value={terms.highest}
          onchange={(highest) => (terms = { ...terms, highest })}
        />{/if}
      <Select
        label={t.challenge.length}
        options={LENGTHS.map((value) => ({ value, text: String(value) }))}
        value={terms.rounds}
        onchange={(rounds) => (terms = { ...terms, rounds })}
      />
    </div>
  </Disclosure>
  <form {onsubmit}>
    <label class="field">
      {t.challenge.enter}
      <input
        bind:value={typed}
        oninput={() => (problem = undefined)}
        translate="no"
        maxlength="40"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="characters"
        spellcheck="false"
      />
    </label>
    <button type="button" onclick={() => go('/start')}>{t.common.start}</button>
  </form>
  {#if problem}<p class="problem" role="alert">{t.challenge.problems[problem]}</p>{/if}
  {#if earlier.length > 0}
    <section class="panel">
      <h3>{t.challenge.earlier}</h3>
      {#each earlier as run (idOf(run))}
        <LinkRow
          href={challengeHash(run.code ?? challengePayload(run))}
          title={isFinished(run) ? resultText(timesOf(run)) : t.challenge.unfinished}
          note={dateTimeText(run.savedAt)}
        />
      {/each}
    </section>
  {/if}
</Column>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 8px;
  }
  form input {
    font-weight: 800;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  form button {
    min-height: 48px;
  }
</style>
