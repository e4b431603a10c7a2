import { command } from "./command.ts";
import { changeAgents, TARGET } from "./registering.ts";

export default command({
  summary: "Take dowse and its skill out of coding agents' settings",
  input: TARGET,
  aliases: { agent: ["agents"] },
  examples: ["--dry-run", "--agent cursor --scope project"],
  run: (invocation, target) => changeAgents(invocation, target),
});
