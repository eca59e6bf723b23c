import type { OpenedExperiment } from '../core/types';

/** Whether the page shows the game or the Lab. `address.ts` moves between them. */
class Route {
  isLab = $state(false);
  /** The experiment that the address named. Without one, the Lab takes up the game's scenario. */
  arrival = $state.raw<OpenedExperiment>();
  /** The link to the Lab's experiment, once the Lab has loaded. It throws that experiment's problems. */
  labLink = $state<(base: string) => string>();
}

export const route = new Route();
