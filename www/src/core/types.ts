// The core's types, generated from Rust.

export type { Allegiance } from './generated/Allegiance';
export type { Attempt } from './generated/Attempt';
export type { Bark } from './generated/Bark';
export type { Branch } from './generated/Branch';
export type { Catalog } from './generated/Catalog';
export type { Change } from './generated/Change';
export type { Command } from './generated/Command';
export type { Comparison } from './generated/Comparison';
export type { Coordination } from './generated/Coordination';
export type { Course } from './generated/Course';
export type { Debrief } from './generated/Debrief';
export type { Desk } from './generated/Desk';
export type { DilemmaView } from './generated/DilemmaView';
export type { Duty } from './generated/Duty';
export type { Fault } from './generated/Fault';
export type { GameKind } from './generated/GameKind';
export type { Line } from './generated/Line';
export type { Message } from './generated/Message';
export type {
  Bookmark,
  Cell,
  Frame,
  Original,
  Overlay,
  Pin,
  Playout,
  Point,
  Sheet,
  Stage,
} from './generated/module/regroup_web';
export type { Names } from './generated/Names';
export type { Offer } from './generated/Offer';
export type { Phase } from './generated/Phase';
export type { PlanView } from './generated/PlanView';
export type { Problem } from './generated/Problem';
export type { Rewrite } from './generated/Rewrite';
export type { Scenario } from './generated/Scenario';
export type { Sentence } from './generated/Sentence';
export type { Setting } from './generated/Setting';
export type { Shape } from './generated/Shape';
export type { Skeleton } from './generated/Skeleton';
export type { SkeletonTask } from './generated/SkeletonTask';
export type { Staffing } from './generated/Staffing';
export type { TaskStage } from './generated/TaskStage';
export type { TaskView } from './generated/TaskView';
export type { VacancyView } from './generated/VacancyView';
