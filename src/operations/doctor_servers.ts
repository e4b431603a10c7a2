import { messageOf } from "../errors.ts";
import { newPool } from "../lsp/pool.ts";
import { sourcesFor } from "../lsp/sources.ts";
import type { Examination, Finding } from "./doctor_checks.ts";
import { type Need, serversFor } from "./servers.ts";

async function checkServer({ call, deep }: Examination, need: Need): Promise<Finding> {
  const { workspace } = call, { server } = need, languages = need.languages.join(", ");
  if ("absent" in server) {
    const detail = `${server.absent}; the graph answers for ${languages}`;
    return { status: "warn", detail, fix: server.fix };
  }
  const found = `${server.command[0]} for ${languages}`;
  if (!deep) return { status: "ok", detail: `${found} (not started)` };
  try {
    const sources = workspace.hasStore
      ? await workspace.withStore(
        call,
        (store) => store.read(() => sourcesFor(store, server.profile)),
      )
      : new Map();
    await workspace.resource(newPool).run({
      config: workspace.config,
      choice: server,
      sources,
      haste: "patient",
      run: (session) => session.started,
    });
    return { status: "ok", detail: `${found} starts` };
  } catch (error) {
    return {
      status: "warn",
      detail: `${messageOf(error)}; the graph answers for ${languages}`,
      fix: `Install it again (${server.profile.install}), or switch it off in language_servers.`,
    };
  }
}

/** Checks the server of each language in the project. */
export async function checkServers(examination: Examination): Promise<Finding | Finding[]> {
  const needs = serversFor(examination.call.workspace.config, examination.languages);
  if (needs.length === 0) return { status: "ok", detail: "no language here has one" };
  return await Promise.all(needs.map((need) => checkServer(examination, need)));
}
