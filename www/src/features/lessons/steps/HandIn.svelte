<!-- @component The last page of a lesson: a name, and then the work as a link or a file. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { core } from '@/engine/module';
  import { problemsOf } from '@/engine/problems';
  import { download } from '@/platform/download';
  import Confirm from '@/ui/Confirm.svelte';
  import CopyButton from '@/ui/CopyButton.svelte';
  import LinkText from '@/ui/LinkText.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { fileName } from '@/wording';
  import { words as course } from '@/wording/course';
  import { linkBase } from '@/work/address';
  import { isDone } from '@/work/lessons/answers';
  import type { LessonAttempt } from '@/work/lessons/attempt.svelte';
  import Outcome from '../Outcome.svelte';

  const { attempt, go }: { attempt: LessonAttempt; go: (at: number) => void } = $props();

  const words = course.handIn;
  const { view, work } = $derived(attempt);
  const undone = $derived([...view.steps.entries()].filter(([, step]) => !isDone(step, work)));

  const { link, problems } = $derived.by(() => {
    try {
      return { link: work.name.trim() && attempt.handIn(linkBase), problems: [] };
    } catch (error) {
      return { link: '', problems: problemsOf(error) };
    }
  });

  function startOver() {
    attempt.startOver();
    go(0);
  }
</script>

{#if undone.length === 0}
  <p class="done"><Outcome good />{words.allDone}</p>
{:else}
  <div>
    <p>{words.undone}</p>
    <ul>
      {#each undone as [at, step] (at)}
        <li>
          <button type="button" class="item" onclick={() => go(at)}>
            <Outcome />{course.stepName(at + 1, step)}
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<label class="field">
  <span>{words.name}</span>
  <input
    type="text"
    autocomplete="name"
    dir="auto"
    value={work.name}
    oninput={(event) => attempt.sign(event.currentTarget.value)}
  >
</label>
<Problems {problems} />
{#if link}
  <p class="hint">{link.length > core.longestSafeLink() ? words.long : words.send}</p>
  <LinkText {link} label={words.link} />
  <div class="actions">
    <button
      type="button"
      class="button"
      onclick={() => download(fileName(`${view.title} ${work.name}`, 'txt'), `${link}\n`)}
    >
      <Download size={15} />{words.save}
    </button>
    <CopyButton text={link} />
  </div>
{:else if problems.length === 0}
  <p class="hint">{words.needsName}</p>
{/if}
<Confirm {...words.startOver} onconfirm={startOver} />

<style>
  .done {
    display: flex;
    gap: var(--space-2);
  }

  ul {
    margin: var(--space-1) -10px 0;
  }

  label span {
    font-weight: 570;
  }
</style>
