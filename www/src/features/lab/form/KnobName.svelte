<!-- @component A setting's name, which explains itself. -->
<script lang="ts">
  import Help from '@/features/settings/Help.svelte';
  import { fullTitleOf } from '../parts/names';
  import type { Knob } from './settings';

  const { knob }: { knob: Knob } = $props();

  const { meaning, offers, path } = $derived(knob);
</script>

<span class="hint"><Help title={fullTitleOf(path)} {meaning} {offers} {path} /></span>
