<!-- @component The rules that change roles during a game. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import Rules from '@/features/rules/Rules.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';

  const problems = $derived(
    game.relations.cut_off.map((rule) => ({ message: wording.relations.cutOff(rule), key: null, at: null })),
  );
</script>

<Problems {problems} />
<Rules table={['transitions']} />
