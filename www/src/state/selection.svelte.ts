/** What is highlighted, on the stage and in the inspector alike. */
export const selection = $state<{
  /** An agent's name. */
  agent?: string;
}>({});
