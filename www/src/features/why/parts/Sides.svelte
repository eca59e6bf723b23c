<!-- @component Why roles changed: the events behind it, and what came and went. -->
<script lang="ts">
  import type { Sides } from '@/engine/types';
  import RoleIcon from '@/features/cast/RoleIcon.svelte';
  import Lines from '@/features/story/Lines.svelte';
  import Section from '@/ui/Section.svelte';
  import { words as all } from '@/wording/why';
  import Sheet from './Sheet.svelte';

  const { sides }: { sides: Sides } = $props();

  const words = all.sides;
</script>

<Sheet title={sides.title} tick={sides.tick} sentence={sides.sentence}>
  {#if sides.behind.length > 0}
    <Section title={words.behind}><Lines lines={sides.behind} /></Section>
  {/if}
  <Section title={words.changes}>
    <table>
      <thead>
        <tr class="hint">
          {#each words.columns as column (column)}
            <th scope="col">{column}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sides.changes as { who, gained, role, toward, goals }}
          <tr>
            <th scope="row"><b>{who}</b></th>
            <td>
              <div>
                <span class={gained ? 'gained' : 'lost'}>{gained ? words.gains : words.loses}</span>
                <RoleIcon {role} /><i>{role}</i>
              </div>
            </td>
            <td><b>{toward}</b></td>
            <td class="hint">{goals.join(', ') || words.noGoals}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
</Sheet>

<style>
  table {
    border-collapse: collapse;
    font-size: var(--text-small);
  }

  th,
  td {
    padding: 5px 8px 5px 0;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: start;
  }

  td div {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .gained {
    color: var(--crew);
  }

  .lost {
    color: var(--trouble);
  }
</style>
