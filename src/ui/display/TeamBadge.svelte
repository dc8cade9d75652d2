<script lang="ts">
  import { teamColour } from '../../core/players/avatar.ts';
  import { t } from '../../i18n/common/index.ts';

  const { team }: { team: number } = $props();
</script>

<!-- A team's number on its colour. -->
<span
  role="img"
  aria-label={t.common.team(team + 1)}
  data-number={team + 1}
  style:background-color={teamColour(team)}
></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 0.08em solid #fff;
    border-radius: 0.45em;
    color: #fff;
    font-weight: 900;
    line-height: 1;
  }
  span::before {
    content: attr(data-number);
  }
</style>
