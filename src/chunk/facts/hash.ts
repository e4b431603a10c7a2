/** Folds `value` into `hash`. The order of folding matters. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x9e3779b1) ^ (hash >>> 15) ^ value, 0x85ebca6b);
  return (mixed ^ (mixed >>> 13)) + 0x27d4eb2f | 0;
}

/** A 32-bit hash of a text. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** The key of the member `name` of whatever has the key `owner`. */
export function keyOf(owner: number, name: string): number {
  return mix(owner, hashText(name));
}
