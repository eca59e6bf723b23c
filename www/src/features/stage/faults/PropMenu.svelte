<!-- @component What can be done to the door or key that was clicked. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { Command, Fault } from '@/engine/types';
  import { titled, wording } from '@/wording';
  import Menu from '../parts/Menu.svelte';
  import type { Placing } from '../parts/menu';
  import { itemFor, thingOf } from './choices';

  const { fault, goTo, ...placing }: { fault: Fault; goTo: Command | null } & Placing = $props();

  const walk = $derived(
    goTo && game.status.player !== null && { label: wording.stage.menu.walk, command: goTo },
  );
</script>

<Menu title={titled(thingOf(fault))} items={[walk || [], itemFor(fault)].flat()} {...placing} />
