/**
 * An index worker. It answers each batch of jobs with their analyses, in order.
 * @module
 */
import { startParser } from "../chunk/parser.ts";
import type { ModelLocation } from "../embed/model_files.ts";
import { openStaticModel, type SharedModel } from "../embed/static_model.ts";
import { messageOf } from "../errors.ts";
import { type Analysis, createAnalyser, type Job, type ReadSettings } from "./analyse.ts";

/** What all of a pool's workers are given. */
export interface WorkerSetup {
  root: string;
  settings: ReadSettings;
  model?: { location: ModelLocation; shared: SharedModel };
}

/** The first message has the setup, and a cell in which the worker counts the jobs it finishes. */
export type Request = { setup: WorkerSetup; finished: Int32Array } | Job[];

/** After a failure the parser's heap cannot be trusted, and the worker must be replaced. */
export type Reply = Analysis[] | { failure: string };

const port = self as unknown as Worker;
let analyse: (job: Job) => Promise<Analysis>, finished: Int32Array;
let previous = Promise.resolve();

async function handle(request: Request): Promise<void> {
  if (!Array.isArray(request)) {
    const { root, settings, model } = request.setup;
    finished = request.finished;
    await startParser();
    analyse = createAnalyser(
      root,
      settings,
      model &&
        { id: model.location.id, opened: await openStaticModel(model.location, model.shared) },
    );
    return;
  }
  const analyses: Analysis[] = [];
  for (const job of request) {
    analyses.push(await analyse(job));
    Atomics.add(finished, 0, 1);
  }
  port.postMessage(analyses satisfies Reply);
}

port.onmessage = ({ data }: MessageEvent<Request>) => {
  previous = previous.then(() => handle(data)).catch((error) => {
    port.postMessage({ failure: messageOf(error) } satisfies Reply);
    return new Promise(() => {});
  });
};
