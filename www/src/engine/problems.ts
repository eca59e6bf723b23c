import type { Problem } from './types';

/** The problems that a refusal by the core carries. Any other error is thrown on. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Error && 'problems' in error) return error.problems as Problem[];
  throw error;
}

/** An error like the core's, for a refusal that is made on the page. */
export function refusal(...reasons: (Problem | string)[]): Error {
  const problems = reasons.map((it) => (typeof it === 'string' ? { message: it, key: null, at: null } : it));
  const lines = problems.map(({ key, message }) => (key ? `${key}: ${message}` : message));
  return Object.assign(new Error(lines.join('\n')), { problems });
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
