<!-- @component The numbers of the game that is being played. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import Setting from '@/features/settings/Setting.svelte';
  import Settings from '@/features/settings/Settings.svelte';
</script>

<Setting path={['time_limit']} />
<Settings path={[game.scenario.game]} />
