import { detailsOf, type FileEntry, indexedFiles } from "../store/files.ts";
import type { Store } from "../store/store.ts";
import type { Profile } from "./profile.ts";

/** The indexed files that matter to one server, by path. */
export type Sources = ReadonlyMap<string, { language: string; hash: string | null | undefined }>;

function newHashes(): WeakMap<FileEntry, string | null | undefined> {
  return new WeakMap();
}

/** The sources and manifests of a server, as the index has them. */
export function sourcesFor(store: Store, { languages, manifests }: Profile): Sources {
  const hashes = store.attached(newHashes);
  const files = indexedFiles(store).filter(({ language, path }) =>
    Object.hasOwn(languages, language) || manifests?.test(path)
  );
  return new Map(files.map((file) => {
    if (!hashes.has(file)) hashes.set(file, detailsOf(store, file.id)?.hash);
    return [file.path, { language: file.language, hash: hashes.get(file) }];
  }));
}

/** The files that were edited, or undefined if any came or went. */
export function editsBetween(before: Sources, after: Sources): string[] | undefined {
  if (before.size !== after.size) return undefined;
  const edited: string[] = [];
  for (const [path, { hash }] of after) {
    if (!before.has(path)) return undefined;
    if (before.get(path)!.hash !== hash) edited.push(path);
  }
  return edited;
}
