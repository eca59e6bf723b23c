// Reads what course platforms export, and fills in their worksheets. Its module is fetched on first use.

import * as bindings from './generated/module/regroup_web_platforms_bg.js';
import { onFirstUse } from './module';
import { refusal } from './problems';
import type { Submission } from './types';
import { withPool } from './workers/pool';

export type Platforms = typeof bindings;

export const loadPlatforms = onFirstUse('regroup_web_platforms', bindings);

/** On a worker, so that a large archive holds nothing up and leaves no memory behind. Throws its problems. */
export async function submissionsIn(file: File): Promise<Submission[]> {
  (await loadPlatforms()).checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reply = await withPool(
    new AbortController().signal,
    (pool) => pool.attempt('readFile', file.name, bytes),
    ['regroup_web_platforms'],
  );
  if ('failure' in reply) throw refusal(reply.failure);
  return reply.output;
}
