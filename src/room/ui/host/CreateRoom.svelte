<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import YourName from '../../../players/YourName.svelte';
  import Choice from '../../../ui/controls/Choice.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Columns from '../../../ui/layout/Columns.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { screensOf } from '../games.ts';
  import { useRooms } from '../rooms.ts';
  import ClassPicker from './ClassPicker.svelte';
  import { planFor } from './next-match.ts';
  import SetupFields from './SetupFields.svelte';

  const rooms = useRooms();
  const { hosting, choices } = rooms;

  let isOnline = $state(true);
  let yourName = $state<YourName>();
  const once = $derived(choices.plan?.once);
  const { projector, game } = $derived({ ...choices.setup, ...once });
  const busy = $derived(hosting.state.stage !== 'setup');
  const failure = $derived(hosting.state.stage === 'setup' && hosting.state.failure);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const player = projector ? null : yourName?.take();
    if (player === undefined || busy) return;
    void hosting.create({
      setup: choices.setup,
      once,
      aliases: choices.aliases,
      player,
    });
  }
</script>

<svelte:window bind:online={isOnline} />

<form class="stack" {onsubmit}>
  <Columns>
    {#snippet first()}<div class="stack part">
        <Choice
          label={t.host.role}
          labelled={false}
          options={[
            { value: false, text: t.host.playing },
            { value: true, text: t.host.projector },
          ]}
          value={projector}
          onchange={(projector) => choices.change({ projector, autoNext: !projector })}
        />
        {#if projector}
          <p class="note">{t.host.projectorNote}</p>
        {:else}
          <YourName bind:this={yourName} />
        {/if}
        <ClassPicker />
      </div>{/snippet}{#snippet second()}<div class="stack part">
        {#if once}
          <div class="notice once">
            <p class="grow">{t.host.firstMatch(screensOf(game).summary(once.settings))}</p>
            <IconButton
              icon="close"
              label={t.common.cancel}
              onclick={() => (choices.plan = undefined)}
            />
          </div>
        {:else}<SetupFields />{/if}
      </div>{/snippet}
  </Columns>
  <div class="stack go">
    <div class="stack">
      {#if failure}
        <p class="problem" role="alert">
          {t.room.failures[failure]} <a href="#/check">{t.room.checkConnection}</a>
        </p>
      {/if}
      {#if busy}<Wait text={t.room.connecting} />{/if}
      <button class="primary big" disabled={busy}>{t.host.create}</button>
    </div>
    {#if projector || failure || !isOnline}
      <button
        type="button"
        disabled={busy}
        onclick={() => planFor(rooms, '#/teams', choices.setup.classId, once)}
      >
        {t.host.oneScreen}
      </button>
      <p class="note centre">{t.host.oneScreenNote}</p>
    {/if}
  </div>
</form>

<style>
  .once {
    display: flex;
    align-items: center;
  }
  @media (min-width: 62rem) {
    .part {
      padding: 20px;
      border: 2px solid var(--line);
      border-radius: 24px;
    }
    .go {
      width: 28rem;
      margin: 8px auto;
    }
  }
</style>
