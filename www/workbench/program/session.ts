// The run under way, and the last result.

import { sleep } from "../../api/pacing";
import type { Look } from "../../app/section";
import type { Failure, Job, Progress } from "../../runner/conductor/protocol";
import { Latest } from "../../state/latest";
import { dispatchDiagnosis } from "../diagnosis/event";
import { type Redraws, type Showing, withFigures } from "../diagnosis/showing";
import { loadRunner } from "./kit";

export type Status =
  | { is: "idle" | "stopped" }
  | { is: "running"; progress: Progress; job: Job }
  | { is: "failed"; failure: Failure; job: Job };

export class Session {
  status: Status = { is: "idle" };
  showing: Showing | undefined;
  readonly #redraws: Redraws;
  readonly #latest = new Latest();

  constructor(redraws: Redraws) {
    this.#redraws = redraws;
  }

  #set(status: Status): void {
    this.status = status;
    this.#redraws.all();
  }

  /** Ends the work under way, and leaves the result on show. */
  restart(): AbortSignal {
    return this.#latest.restart();
  }

  /** It does not redraw. */
  clear(): AbortSignal {
    [this.status, this.showing] = [{ is: "idle" }, undefined];
    return this.restart();
  }

  follow({ theme }: Look): void {
    const { figure, trace } = this.showing ?? {};
    for (const shown of [figure, trace?.figure]) if (shown) Object.assign(shown, { theme });
  }

  stop(): void {
    this.clear();
    this.#set({ is: "stopped" });
  }

  async show(bare: Showing, signal: AbortSignal): Promise<void> {
    const showing = await withFigures(bare, this.#redraws, signal);
    // Making the figures, laying out the text and drawing the figures would be one long task.
    for (const holdsFiguresBack of [true, false]) {
      await sleep(0);
      signal.throwIfAborted();
      this.showing = { ...showing, holdsFiguresBack };
      this.#set(holdsFiguresBack ? this.status : { is: "idle" });
    }
    if (!bare.isLinked) dispatchDiagnosis(bare.diagnosis);
  }

  async run(job: Job): Promise<void> {
    const signal = this.clear();
    const onProgress = (progress: Progress): void => this.#set({ is: "running", progress, job });
    onProgress({ stage: "start" });
    let cause: Failure["cause"] = "download";
    try {
      const runner = await loadRunner();
      signal.throwIfAborted();
      cause = "other";
      const result = await runner.run(job, onProgress, signal);
      if ("failure" in result) return this.#set({ is: "failed", failure: result.failure, job });
      const { problem, source, language } = job;
      await this.show({ diagnosis: result.diagnosis, problem, source, language }, signal);
    } catch (error) {
      if (!signal.aborted)
        this.#set({ is: "failed", failure: { cause, detail: (error as Error).message }, job });
    }
  }
}
