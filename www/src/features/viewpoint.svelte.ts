/** Whose beliefs the stage shows in place of the truth. */
export const viewpoint = $state<{
  /** An agent's name, or a team's for its coordinator. */
  of?: string;
  /** Whether beliefs that are out of date are marked with the truth. */
  showsTruth: boolean;
}>({ showsTruth: true });
