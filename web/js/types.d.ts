// The types of window.demo, window.bench and their wasm modules. docs/scripting.md describes them.

export interface Status {
  tick: number;
  hash: string;
  scene: string;
  autopilot: boolean;
  outcome: "playing" | "won" | "lost";
  stats: Record<string, number>;
}

interface Controls {
  restart(changes?: { seed?: number; scene?: string; params?: Record<string, number> }): void;
  pause(): void;
  resume(): void;
  autopilot(on?: boolean): void;
  xray(on?: boolean): void;
  step(ticks?: number): void;
  seek(tick: number): void;
  open(link: string): void;
  status(): Status;
  link(): string;
}

export interface Demo extends Controls {
  readonly ready: Promise<void>;
}

export interface Running extends Controls {
  play(): void;
}

/** Takes one step of a clip, and says whether it could. */
export type Recorder = (take: "frame" | "save" | "discard", sound: AudioNode | undefined) => boolean;

export interface DemoModule {
  default(source: { module_or_path: ArrayBuffer }): Promise<{ memory: WebAssembly.Memory }>;
  launch(cover: (message: string | undefined) => void, record: Recorder): () => Running | undefined;
}

export interface Bench {
  paths(map: string, scenarios: string): Promise<{ prepareMs: number; queryMs: number; lengths: (number | null)[] }>;
  samples(): Promise<{ name: string; map: string; scenarios: string }[]>;
}

interface Owned {
  free(): void;
}

export interface BenchModule {
  default(source: { module_or_path: string }): Promise<unknown>;
  Problem: new (map: string, scenarios: string) => Owned & { prepare(): Owned; solve(prepared: Owned): Float64Array };
  sample(name: string): string[];
  sampleNames(): string[];
}

declare global {
  interface Window {
    demo: Demo;
    bench: Bench;
  }
  interface Navigator {
    connection?: { saveData?: boolean };
  }
}
