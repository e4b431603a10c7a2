import { cancel, intro, isCancel, password, select, text } from "@clack/prompts";
import type { Provider, Settings } from "../config/settings.ts";
import { endpointOf } from "../embed/endpoint_config.ts";
import { DEFAULT_MODEL } from "../embed/model_files.ts";
import { defaultSettings } from "../config/keys.ts";

const PROVIDERS: { value: Provider; label: string; hint: string }[] = [
  { value: "device", label: "On this device", hint: "no key, and no code leaves the machine" },
  { value: "openai", label: "OpenAI", hint: "sends your code to OpenAI" },
  { value: "voyage", label: "Voyage", hint: "sends your code to Voyage" },
  { value: "ollama", label: "Ollama", hint: "a server on this machine" },
  { value: "lmstudio", label: "LM Studio", hint: "a server on this machine" },
  { value: "custom", label: "Another endpoint", hint: "any OpenAI-compatible server" },
];

class Cancelled extends Error {}

async function ask<Value>(question: Promise<Value | symbol>): Promise<Value> {
  const answer = await question;
  if (isCancel(answer)) throw new Cancelled();
  return answer as Value;
}

async function questions(current: Settings): Promise<Partial<Settings>> {
  const output = process.stderr;
  const provider = await ask<Provider>(select({
    message: "Where should code be embedded?",
    options: PROVIDERS,
    initialValue: current.embedding_provider,
    output,
  }));
  const kept = provider === current.embedding_provider ? current : defaultSettings();
  const chosen: Partial<Settings> = { embedding_provider: provider };
  if (provider === "custom") {
    chosen.embedding_base_url = await ask<string>(text({
      message: "Base URL",
      placeholder: "http://localhost:8080/v1",
      initialValue: kept.embedding_base_url,
      validate: (url) =>
        /^https?:\/\/\S+$/.test(url ?? "") ? undefined : "Give an http or https URL.",
      output,
    }));
  }
  const endpoint = endpointOf({ ...kept, ...chosen });
  const usual = endpoint ? endpoint.model : kept.embedding_model ?? DEFAULT_MODEL;
  const model = await ask<string>(text({ message: "Model", initialValue: usual, output }));
  if (model !== usual) chosen.embedding_model = model || undefined;
  if (endpoint?.needsKey || provider === "custom") {
    const key = await ask<string>(
      password({ message: "API key (empty to leave it as it is)", output }),
    );
    if (key) chosen.embedding_api_key = key;
  }
  return chosen;
}

/** Asks for the provider, the model and the key. Undefined if the user gives up. */
export async function askForEmbedding(current: Settings): Promise<Partial<Settings> | undefined> {
  intro("dowse init", { output: process.stderr });
  try {
    return await questions(current);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel("Nothing was changed.", { output: process.stderr });
  }
}
