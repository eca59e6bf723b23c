// One worker of the pool. Its first message is the compiled module, and each later one a task.

import * as core from '../generated/module/regroup_web_bg.js';
import type { Experiment, Lab, Played } from '../types';

const tasks = { playFaults: core.playFaults, playGames, playLessonJob: core.playLessonJob };

export type Tasks = typeof tasks;
export type Request = { task: keyof Tasks; input: unknown[] };
export type Reply = { output: unknown } | { failure: string };

let panic: string | undefined;
/** Reading an experiment costs more than a game, so the last one is kept. */
let latest: { key: string; lab: Lab } | undefined;

addEventListener('message', ({ data }: MessageEvent<WebAssembly.Module>) => serve(instantiate(data)), {
  once: true,
});

async function instantiate(module: WebAssembly.Module): Promise<void> {
  // The stage's imports, which no task reaches.
  const env = new Proxy({}, { get: () => () => {} });
  const { exports } = await WebAssembly.instantiate(module, { env, './regroup_web_bg.js': core });
  core.__wbg_set_wasm(exports);
  (exports as unknown as ModuleExports).__wbindgen_start();
  core.onPanic((message) => {
    panic ??= message;
  });
}

function serve(ready: Promise<void>): void {
  addEventListener('message', async ({ data: { task, input } }: MessageEvent<Request>) => {
    try {
      await ready;
      postMessage({ output: Reflect.apply(tasks[task], undefined, input) } satisfies Reply);
    } catch (error) {
      postMessage({
        failure: panic ?? (error instanceof Error ? error.message : String(error)),
      } satisfies Reply);
    }
  });
}

function playGames(experiment: Experiment, first: number, end: number): Played[] {
  const key = JSON.stringify(experiment);
  if (latest?.key !== key) latest = { key, lab: new core.Lab(experiment) };
  const { lab } = latest;
  return Array.from({ length: end - first }, (_, place) => lab.play(first + place));
}
