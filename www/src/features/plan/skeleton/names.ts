import type { Problem } from '@/engine/types';
import { wording } from '@/wording';

/** What is wrong with a new name, if anything. To the core, setting a name that is taken replaces its owner. */
export function nameProblems(name: string, taken: object): Problem[] | undefined {
  if (name !== '' && !Object.hasOwn(taken, name)) return undefined;
  const message = name === '' ? wording.skeleton.noName : wording.skeleton.nameTaken(name);
  return [{ message, key: null, at: null }];
}
