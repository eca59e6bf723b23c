<!-- @component What the core has made of a lesson's text, and a reminder of its keys. -->
<script lang="ts">
  import type { LessonView } from '@/engine/types';
  import Markdown from '@/features/lessons/Markdown.svelte';
  import { words as course } from '@/wording/course';

  const { view }: { view: LessonView } = $props();

  const words = course.writing;
</script>

<section aria-label={words.outline}>
  <h3 dir="auto">{view.title}</h3>
  <ol>
    {#each view.steps as step, place (step.name)}
      <li>
        <span class="hint">{place + 1}</span>
        <div>
          <p>{step.title || step.name} <span class="hint">{course.kinds[step.kind]}</span></p>
          {#if step.kind === 'change'}
            <p class="hint">
              {words.unlocks} <code>{step.may_change.map((path) => path.join('.')).join(', ')}</code>
            </p>
            {#each step.goals as { name, text } (name)}
              <p class="hint">{course.change.goal}: <Markdown {text} inline /></p>
            {/each}
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</section>
<details>
  <summary>{words.crib}</summary>
  <dl>
    {#each words.keys as [key, meaning] (key)}
      <dt><code>{key}</code></dt>
      <dd class="hint">{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  section,
  details {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  li {
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr);
    align-items: baseline;
    margin-top: 6px;
  }

  code {
    font: var(--text-tiny) var(--font-code);
  }

  summary {
    min-height: 24px;
    font-weight: 570;
    cursor: pointer;
  }

  dl,
  dd {
    margin: 0;
  }

  dt {
    margin-top: 6px;
  }
</style>
