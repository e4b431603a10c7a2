/** Whether Deno lets this thread reach `host`; with no host, whether it may reach every one. */
export function mayReach(host?: string): boolean {
  return Deno.permissions.querySync({ name: "net", host }).state === "granted";
}

/** Gives up the network for this thread, and for the workers that it starts from now on. */
export function dropNetwork(): void {
  Deno.permissions.revokeSync({ name: "net" });
}
