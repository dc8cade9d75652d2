<script lang="ts">
  import { teamColour } from '../../../core/players/avatar.ts';
  import { measure } from '../../../ui/layout/measure.ts';
  import { roundOf, scoresOf, type TeamMatch } from '../../rules/team-match.ts';
  import { t } from '../../words/index.ts';
  import { namesOf } from './names.ts';

  interface Props {
    match: TeamMatch;
    /** The team that a clicker has stepped to. */
    aim: number | undefined;
    ongive: (team: number) => void;
  }
  const { match, aim, ongive }: Props = $props();

  const names = $derived(namesOf(match.teams));
  const scores = $derived(scoresOf(match));
  const { awards } = $derived(roundOf(match));
</script>

<div class={['frame', { many: names.length > 4 }]} style:--teams={names.length} {@attach measure}>
  <div class="teams" role="group" aria-label={t.common.teams}>
    {#each names as name, team (team)}
      {const gained = $derived(awards.filter((each) => each.team === team).length)}
      <button
        class={{ aimed: team === aim }}
        style:background-color={teamColour(team)}
        aria-label={t.teams.pointTo(name)}
        aria-describedby="points-{team}"
        aria-keyshortcuts={String(team + 1)}
        onclick={() => ongive(team)}
      >
        <kbd>{team + 1}</kbd>
        <bdi class={{ long: name.length > 9 }} translate="no">{name}</bdi>
        {#key gained}{#if gained > 0}<i translate="no">+{gained}</i>{/if}{/key}
        <b id="points-{team}" translate="no">{scores[team]}</b>
      </button>
    {/each}
  </div>
</div>
<p class="unseen" aria-live="polite">
  {names.map((name, team) => `${name}: ${scores[team]}`).join(', ')}
</p>

<style>
  .frame {
    position: relative;
    grid-area: teams;
    height: max(52px, 9 * var(--dvh));
  }
  .many {
    height: max(94px, 15 * var(--dvh));
  }
  .teams {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
    font-size: min(30 * var(--cqh), 16 * var(--cqw) / var(--teams));
  }
  .many .teams {
    grid-auto-flow: row;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(4, 1fr);
    font-size: min(15 * var(--cqh), 4 * var(--cqw));
  }
  button {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 0 0.2em;
    border: max(2px, 0.06em) solid #fff;
    border-radius: 0.6em;
    box-shadow: 0 0.1em 0.3em #00201e66;
    color: #fff;
    font-weight: 900;
    line-height: 1.05;
  }
  .aimed {
    outline: 0.16em dashed var(--gold);
    outline-offset: 0.04em;
  }
  kbd {
    display: none;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 1.6em;
    font-weight: 900;
  }
  i {
    position: absolute;
    right: 0.15em;
    bottom: 0.2em;
    padding: 0.1em 0.3em;
    border-radius: 0.5em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 0.8em;
    font-style: normal;
    animation: gain 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  @media (orientation: landscape) {
    .frame {
      height: auto;
    }
    .frame .teams {
      grid-auto-flow: row;
      grid-auto-rows: minmax(0, 3.6em);
      grid-template-columns: 1fr;
      align-content: center;
      gap: max(4px, 0.2em);
      font-size: min(9.5 * var(--cqw), 50 * var(--cqh) / var(--teams));
    }
    button {
      flex-direction: row;
      gap: 0.3em;
      padding-inline: 0.4em;
    }
    kbd {
      display: block;
      flex: none;
      padding: 0.1em 0.35em;
      border: 1px solid;
      border-radius: 0.3em;
      font: inherit;
      font-size: 0.5em;
    }
    bdi {
      flex: 1;
      text-align: start;
    }
    .long {
      font-size: 0.7em;
      line-height: 1.05;
      white-space: normal;
      overflow-wrap: anywhere;
    }
    b {
      flex: none;
    }
    i {
      position: static;
      flex: none;
      font-size: 0.7em;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .many .teams {
      grid-auto-rows: minmax(0, 1fr);
      grid-template-columns: 1fr 1fr;
      font-size: 13px;
    }
    .many kbd {
      display: none;
    }
  }
  @keyframes gain {
    from {
      transform: scale(0.3);
    }
  }
</style>
