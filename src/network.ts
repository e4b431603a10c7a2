/** Whether Deno lets this thread reach `host`; with no host, whether it may reach every one. */
export function mayReach(host?: string): boolean {
  return Deno.permissions.querySync({ name: "net", host }).state === "granted";
}

/**
 * Gives up the network. Workers share their parent's permissions unless they were given their own,
 * so this holds for those that are running too, and no worker may call it.
 */
export function dropNetwork(): void {
  Deno.permissions.revokeSync({ name: "net" });
}
