/** The few candidates that are spelled most like `name`, the nearest first. */
export async function nearNames(
  name: string,
  candidates: Iterable<string>,
  most = 3,
): Promise<string[]> {
  const { distance } = await import("fastest-levenshtein");
  const lower = name.toLowerCase(), allowed = Math.max(2, Math.floor(name.length / 4));
  const near: [number, string][] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > allowed) continue;
    const edits = distance(lower, candidate.toLowerCase());
    if (edits <= allowed && edits < name.length) near.push([edits, candidate]);
  }
  near.sort((a, b) => a[0] - b[0] || (a[1] < b[1] ? -1 : 1));
  return near.slice(0, most).map(([, candidate]) => candidate);
}
