const DEFAULT_TAGS = /^(?:linux|unix|amd64|gc|cgo|go1\.\d+)$/;

/** Whether the `//go:build` line in a file's header, if it has one, holds on 64-bit Linux. */
export function isBuiltByDefault(header: string): boolean {
  const tokens = /^\/\/go:build (.{1,500})/m.exec(header)?.[1].match(/[\w.]+|&&|\|\||[!()]/g);
  if (!tokens) return true;
  const take = (token: string): boolean => tokens[0] === token && !!tokens.shift();
  function operand(): boolean {
    if (take("!")) return !operand();
    if (!take("(")) return DEFAULT_TAGS.test(tokens!.shift() ?? "");
    const inner = any();
    take(")");
    return inner;
  }
  function every(): boolean {
    let holds = operand();
    while (take("&&")) holds = operand() && holds;
    return holds;
  }
  function any(): boolean {
    let holds = every();
    while (take("||")) holds = every() || holds;
    return holds;
  }
  return any();
}
