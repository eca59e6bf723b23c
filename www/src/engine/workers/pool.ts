import { wording } from '@/wording';
import { compiledModule } from '../module';
import type { Reply, Request, Tasks } from './worker';
// Inline, since a worker from a file of its own fails on disk and in a sandboxed frame.
import CoreWorker from './worker?worker&inline';

/** Each has a memory of its own. */
const MOST_WORKERS = 8;

interface Call extends Request {
  resolve: (output: never) => void;
}

/**
 * Workers for one piece of long work, each with its own instance of the module. They are ended when the work
 * is done, fails or is aborted, even in the middle of a game.
 */
export async function withPool<Result>(signal: AbortSignal, work: (pool: Pool) => Promise<Result>) {
  signal.throwIfAborted();
  const { promise: stopped, reject: stop } = Promise.withResolvers<never>();
  const pool = new Pool(stop);
  signal.addEventListener('abort', () => stop(signal.reason));
  try {
    return await Promise.race([stopped, work(pool)]);
  } finally {
    pool.close();
  }
}

export type { Pool };

class Pool {
  /** With more than two cores, one is left to the page. */
  readonly size = Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));

  #workers: Worker[] = [];
  #idle: Worker[] = [];
  #waiting: Call[] = [];
  #isClosed = false;
  #fail: (error: Error) => void;

  constructor(fail: (error: Error) => void) {
    this.#fail = fail;
  }

  /** Has the next free worker do a task. If that fails, so does the whole work, and this never settles. */
  call<Task extends keyof Tasks>(task: Task, ...input: Parameters<Tasks[Task]>) {
    return new Promise<ReturnType<Tasks[Task]>>((resolve) => {
      if (this.#isClosed) return;
      this.#waiting.push({ task, input, resolve });
      const worker = this.#idle.pop() ?? (this.#workers.length < this.size && this.#hire());
      if (worker) this.#employ(worker);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const worker of this.#workers) {
      worker.onmessage = null;
      worker.terminate();
    }
  }

  #hire(): Worker {
    const worker = new CoreWorker();
    worker.onerror = (event) => this.#fail(new Error(wording.failure.worker(event.message ?? '')));
    worker.postMessage(compiledModule());
    this.#workers.push(worker);
    return worker;
  }

  #employ(worker: Worker): void {
    const call = this.#waiting.shift();
    if (!call) {
      this.#idle.push(worker);
      return;
    }
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('failure' in data) return this.#fail(new Error(wording.failure.worker(data.failure)));
      this.#employ(worker);
      call.resolve(data.output as never);
    };
    worker.postMessage({ task: call.task, input: call.input } satisfies Request);
  }
}
