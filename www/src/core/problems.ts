import type { Problem } from './types';

/** The problems that a refusal by the core carries. Any other error is thrown on. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Error && 'problems' in error) return error.problems as Problem[];
  throw error;
}

/** Does something that the core may refuse, and returns its problems: none if it went through. */
export function attempt(action: () => void): Problem[] {
  try {
    action();
    return [];
  } catch (error) {
    return problemsOf(error);
  }
}

/** The same for work that may also fail in other ways, as on a worker. */
export function asProblems(error: unknown): Problem[] {
  if (error instanceof Error && !('problems' in error))
    return [{ message: error.message, key: null, at: null }];
  return problemsOf(error);
}
