// The one thread that talks to an endpoint, and so the only one that needs the network.
import { type EndpointRequest, type Outcome, post } from "./endpoint_request.ts";

/** Starts call `id`, or cancels it if there is no request. */
export interface WorkerOrder {
  id: number;
  request?: EndpointRequest;
}

/** How call `id` ended. */
export interface WorkerReply {
  id: number;
  outcome: Outcome;
}

const scope = globalThis as unknown as Pick<Worker, "onmessage" | "postMessage">;
const calls = new Map<number, AbortController>();

scope.onmessage = async ({ data: { id, request } }: MessageEvent<WorkerOrder>) => {
  if (!request) return calls.get(id)?.abort();
  const cancel = new AbortController();
  calls.set(id, cancel);
  const outcome = await post(request, cancel);
  calls.delete(id);
  scope.postMessage({ id, outcome } satisfies WorkerReply);
};
