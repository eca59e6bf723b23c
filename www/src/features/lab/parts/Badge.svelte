<!-- @component A variant's letter on its colour. -->
<script lang="ts">
  import { colourOf, letterOf } from './series';

  const { series }: { series: number } = $props();
</script>

<span style:background={colourOf(series)}>{letterOf(series)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 18px;
    height: 18px;
    border-radius: 5px;
    color: var(--panel);
    font-size: var(--text-tiny);
    font-weight: 700;
  }
</style>
