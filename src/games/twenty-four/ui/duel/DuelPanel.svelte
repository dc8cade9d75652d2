<script lang="ts">
  import LinkPanel from '../../../../ui/controls/LinkPanel.svelte';
  import { t } from '../../words/duel/index.ts';
</script>

<LinkPanel href="#/duel" title={t.duel.title} icon="duel" />
