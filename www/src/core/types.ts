// The core's types, generated from Rust.

export type { AgentView } from './generated/AgentView';
export type { Allegiance } from './generated/Allegiance';
export type { Alternative } from './generated/Alternative';
export type { Bark } from './generated/Bark';
export type { Cast } from './generated/Cast';
export type { CastTeam } from './generated/CastTeam';
export type { Catalog } from './generated/Catalog';
export type { Change } from './generated/Change';
export type { Command } from './generated/Command';
export type { Coordination } from './generated/Coordination';
export type { GameKind } from './generated/GameKind';
export type { Line } from './generated/Line';
export type {
  Bookmark,
  Cell,
  Frame,
  Overlay,
  Pin,
  Point,
  Sheet,
  Stage,
} from './generated/module/regroup_web';
export type { Phase } from './generated/Phase';
export type { PlanView } from './generated/PlanView';
export type { Problem } from './generated/Problem';
export type { Scenario } from './generated/Scenario';
export type { Search } from './generated/Search';
export type { Sentence } from './generated/Sentence';
export type { Skeleton } from './generated/Skeleton';
export type { SkeletonTask } from './generated/SkeletonTask';
export type { Status } from './generated/Status';
export type { TaskStage } from './generated/TaskStage';
export type { TaskView } from './generated/TaskView';
export type { TeamView } from './generated/TeamView';
export type { TNorm } from './generated/TNorm';
export type { Topic } from './generated/Topic';
