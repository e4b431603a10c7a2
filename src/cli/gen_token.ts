import { z } from "zod";
import { ANSWER_VERSION } from "../operations/answer.ts";
import { command } from "./command.ts";

export default command({
  summary: "Make a random token for serve-http",
  input: z.object({}),
  async run({ output }) {
    const { digestOf, newToken } = await import("../http/tokens.ts");
    const token = newToken(), result = { token, sha256: digestOf(token).toString("hex") };
    output.answer(
      { version: ANSWER_VERSION, ok: true, op: "gen-token", result, warnings: [] },
      () => token,
    );
  },
});
