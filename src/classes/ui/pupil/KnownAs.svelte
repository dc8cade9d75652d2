<script lang="ts">
  import { HOST_DEVICE, type Player } from '../../../matches/rules/player.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { link } from '../../rules/pupils/changes.ts';
  import type { Pupil } from '../../rules/pupils/people.ts';
  import { lastSeen } from '../../rules/term/last-seen.ts';
  import { t } from '../../words/term/index.ts';
  import { shortDayText } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const { pupil }: { pupil: Pupil } = $props();

  const thisClass = useThisClass();
  const devices = $derived([...new Set(pupil.players.map(({ device }) => device))]);

  function deviceText({ device }: Player): string {
    return device === HOST_DEVICE ? t.pupil.asHost : t.pupil.device(devices.indexOf(device) + 1);
  }

  function disown(player: Player): void {
    void thisClass.change(link([player], null));
    shell.say(t.pupil.disowned(player.name));
  }
</script>

<section class="panel stack">
  <h2>{t.pupil.knownAs}</h2>
  <ul class="stack">
    {#each pupil.players as player (player.signature)}
      <li class="row">
        <p class="grow">
          <b><bdi translate="no">{player.name}</bdi></b>
          <span class="note">
            {deviceText(player)} · {t.pupil.lastSeen(
              shortDayText(lastSeen(thisClass.opened, [player])),
            )}
          </span>
        </p>
        <button onclick={() => disown(player)}>{t.pupil.notThem}</button>
      </li>
    {/each}
  </ul>
</section>

<style>
  b {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
