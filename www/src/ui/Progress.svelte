<!-- @component How far some long work has come, as words above a bar. -->
<script lang="ts">
  const { value, max, label }: { value: number; max: number; label: string } = $props();
</script>

<label class="hint">{label}<progress {value} {max}></progress></label>

<style>
  label {
    display: grid;
    flex: 1;
    gap: var(--space-1);
  }

  progress {
    width: 100%;
    height: 5px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--crew);
  }

  progress::-moz-progress-bar {
    background: var(--crew);
  }
</style>
