/** How far the current stage has come. `total` is 0 while it is unknown. */
export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** How a caller watches and stops a long job. */
export interface Control {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}
