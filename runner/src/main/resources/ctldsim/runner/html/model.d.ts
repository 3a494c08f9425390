// The data of a page, as the records of ctldsim.runner.html are written. Times are seconds from the start.

type Look =
  | "NOTHING"
  | "OFF"
  | "CHANGING"
  | "IDLE"
  | "BUSY"
  | "FAULT"
  | "UNKNOWN"
  | "PENDING"
  | "CONFIGURING"
  | "SUSPENDED"
  | "RUNNING"
  | "COUNT"
  | "DEVICE"
  | "DONE"
  | "FAILED";

/** It lasts until the next span of its lane. */
interface Span {
  time: number;
  look: Look;
  label: string;
  subject: string;
}
interface Lane {
  label: string;
  subject: string;
  nested: boolean;
  spans: Span[];
}
interface Said {
  time: number;
  text: string;
}
interface Reply {
  time: number;
  headline: string;
  sentences: string[];
  causes: Said[];
}
interface Line {
  time: number;
  kind: string;
  text: string;
}
interface Failure {
  time: number | null;
  place: string;
  summary: string;
  source: string[];
  details: string[];
}

interface Timeline {
  end: number;
  nodes: Lane[];
  jobs: Lane[];
  replies: Record<string, Reply[] | undefined>;
  story: Line[];
  notes: string[];
}

interface Table {
  columns: string[];
  rows: { cells: string[]; marked: boolean }[];
}

interface Played {
  file: string;
  name: string;
  outcome: string;
  failed: boolean;
  failures: Failure[];
  timeline: Timeline | null;
}
interface RunReport {
  tally: string;
  scenarios: Played[];
}

interface Side {
  label: string;
  parting: string[];
  failures: Failure[];
  timeline: Timeline | null;
}
interface DiffReport {
  parting: number | null;
  end: number;
  sides: Side[];
  endings: Table;
}

interface Series {
  name: string;
  values: number[];
}
interface TimeChart {
  title: string;
  series: Series[];
}
interface BarChart {
  title: string;
  axis: string;
  durations: boolean;
  bars: { label: string; value: number }[];
}
interface ReplayReport {
  summary: string[];
  figures: Table;
  bill: Table;
  binSeconds: number;
  overTime: TimeChart[];
  distributions: BarChart[];
}

interface Future {
  name: string;
  points: { time: number; waiting: number }[];
}
interface ForecastReport {
  summary: string[];
  futures: Future[];
  jobs: Table;
  jobsLeftOut: number;
}

interface Spread {
  mean: number;
  least: number;
  most: number;
}
interface Point {
  label: string;
  cost: Spread;
  meanWait: Spread;
  unbeaten: boolean;
}
interface SweepReport {
  costName: string;
  note: string;
  points: Point[];
  table: Table;
}
