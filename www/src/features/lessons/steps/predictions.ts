import type { LessonStep } from '@/engine/types';
import { words } from '@/wording/course';
import { answerTo } from '@/work/lessons/answers';
import type { LessonAttempt } from '@/work/lessons/attempt.svelte';

export type Prediction = Extract<LessonStep, { kind: 'predict' }>;

/** The place of the watch step that settles a prediction, or -1 if there is none. */
export function settlerOf(steps: LessonStep[], prediction: number): number {
  return steps.findIndex(({ kind }, place) => place > prediction && kind === 'watch');
}

/** The predictions that have been made of the open step's game. */
export function predictionsOf({ view, work, at: open }: LessonAttempt) {
  return view.steps.flatMap((step, at) => {
    const { text, settled } = answerTo(step, work);
    const reply = step.kind === 'predict' && settlerOf(view.steps, at) === open && replyTo(step, text);
    return reply ? [{ at, reply, settled }] : [];
  });
}

export function settlePredictions(attempt: LessonAttempt): void {
  for (const { at } of predictionsOf(attempt)) attempt.say({ settled: true }, at);
}

/** What the lesson says to a choice. */
export function replyTo({ choices }: Prediction, chosen: string) {
  const choice = choices.find(({ text }) => text === chosen);
  const good = choices.some(({ right }) => right) ? choice?.right : undefined;
  return choice && { good, title: words.predict.verdict(good, choice.text), text: choice.reply };
}
