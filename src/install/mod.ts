export { AGENT_NAMES, type AgentName } from "./agents.ts";
export { type FileChange, register, type Registration, type Target } from "./register.ts";
export { SKILL } from "./skill.ts";
