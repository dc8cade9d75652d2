<script lang="ts">
  import { useFaces } from './company.ts';

  const { name }: { name: string } = $props();
  const faceOf = useFaces();
  const { colour, initial } = $derived(faceOf(name));
</script>

<!-- A player's colour and initial, 1.7em across. It is no part of the text around it. -->
<span class="avatar" aria-hidden="true" data-initial={initial} style:background-color={colour}
></span>

<style>
  .avatar {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    overflow: hidden;
    border: max(1.5px, 0.06em) solid #fff;
    border-radius: 50%;
    color: #fff;
    font-weight: 900;
    line-height: 1;
    vertical-align: middle;
    forced-color-adjust: none;
  }
  .avatar::before {
    content: attr(data-initial);
    font-size: 0.85em;
  }
</style>
