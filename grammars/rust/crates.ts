/**
 * Where Rust finds modules and crates.
 * @module
 */
import { parse } from "smol-toml";
import type { Located, ProjectFiles } from "../../src/chunk/facts/linking.ts";
import { baseOf, folderOf, foldersAround, joinPath, nearest } from "../shared/paths.ts";

const MANIFEST = "Cargo.toml",
  STANDARD = /^(?:std|core|alloc|proc_macro|test|[iuf]\d+|[iu]size|char|str|bool)$/;

type Table = Record<string, unknown>;

interface Dependency {
  name: string;
  /** Whether it is a folder, or inherited from the workspace and so perhaps one. */
  source: "path" | "workspace" | "registry";
}

interface Cargo {
  name?: string;
  library?: { name: string; path: string };
  /** The paths of the targets that it lists. */
  targets: string[];
  /** By the name that code uses. */
  dependencies: Map<string, Dependency>;
  shared: Map<string, Dependency>;
}

function tableOf(value: unknown): Table {
  return value && typeof value === "object" ? value as Table : {};
}

function dependenciesOf(...holders: unknown[]): Map<string, Dependency> {
  const tables = holders.flatMap((holder) =>
    ["dependencies", "dev-dependencies", "build-dependencies"].map((key) =>
      tableOf(tableOf(holder)[key])
    )
  );
  return new Map(
    tables.flatMap(Object.entries).map(([key, value]) => {
      const { path, workspace, package: name = key } = tableOf(value);
      return [key.replaceAll("-", "_"), {
        name: String(name),
        source: path ? "path" : workspace ? "workspace" : "registry",
      }];
    }),
  );
}

function readCargo(text: string): Cargo {
  const cargo = parse(text),
    name = tableOf(cargo.package).name as string | undefined,
    lib = tableOf(cargo.lib);
  const listed = [cargo.bin, cargo.test, cargo.bench, cargo.example].flat().map((one) =>
    tableOf(one).path
  );
  return {
    name,
    library: name
      ? {
        name: String(lib.name ?? name).replaceAll("-", "_"),
        path: String(lib.path ?? "src/lib.rs"),
      }
      : undefined,
    targets: [lib.path, ...listed].filter((path) => typeof path === "string"),
    dependencies: dependenciesOf(cargo, ...Object.values(tableOf(cargo.target))),
    shared: dependenciesOf(cargo.workspace),
  };
}

function manifestsAround(path: string, files: ProjectFiles): { folder: string; cargo: Cargo }[] {
  return files.remember(
    `rust manifests ${folderOf(path)}`,
    () =>
      foldersAround(path).flatMap((folder) => {
        const cargo = files.manifest(joinPath(folder, MANIFEST), readCargo);
        return cargo ? { folder, cargo } : [];
      }),
  );
}

/** The file of the module that declares the one in `path`. Undefined for the root of a crate. */
function parentOf(path: string, files: ProjectFiles, root = "lib.rs"): string | undefined {
  const [own] = manifestsAround(path, files), name = baseOf(path);
  const targets = own?.cargo.targets.map((target) => joinPath(own.folder, target)) ?? [];
  if (targets.includes(path) || name === "lib.rs" || name === "main.rs") return undefined;
  const folder = folderOf(name === "mod.rs" ? folderOf(path) : path);
  const candidates = ["mod.rs", root, "main.rs"].map((one) => joinPath(folder, one));
  return [`${folder}.rs`, ...candidates, ...targets.filter((one) => folderOf(one) === folder)]
    .find((one) => one !== path && files.has(one));
}

function externCrate(name: string, from: string, files: ProjectFiles): Located {
  if (STANDARD.test(name)) return { space: `<${name}>` };
  const manifests = manifestsAround(from, files), [own] = manifests;
  if (own?.cargo.library?.name === name) {
    return { path: joinPath(own.folder, own.cargo.library.path) };
  }
  const libraries = files.remember(
    "rust libraries",
    () =>
      files.endingIn(MANIFEST).map((path) => ({ path, cargo: files.manifest(path, readCargo) })),
  );
  const renamed = libraries.find(({ cargo }) => cargo?.library?.name === name)?.cargo?.name
    ?.replaceAll("-", "_");
  let dependency = own?.cargo.dependencies.get(name) ?? own?.cargo.dependencies.get(renamed ?? "");
  if (dependency?.source === "workspace") {
    dependency = manifests.map(({ cargo }) => cargo.shared.get(name)).find(Boolean) ?? dependency;
  }
  if (!dependency) return undefined;
  const ours = libraries.filter(({ cargo }) => cargo?.name === dependency.name);
  const [path] = dependency.source === "registry"
    ? []
    : nearest(ours.map(({ path }) => path), from);
  const library = ours.find((one) => one.path === path)?.cargo?.library;
  return library ? { path: joinPath(folderOf(path), library.path) } : { space: `<${name}>` };
}

/** The module rule. A specifier is `crate`, `crate main`, `super`, `mod a/b`, `path a.rs` or `extern a`. */
export function locate(specifier: string, from: string, files: ProjectFiles): Located {
  const [sort, name] = specifier.split(/ (.*)/), folder = folderOf(from);
  if (sort === "extern") return externCrate(name, from, files);
  let path: string | undefined = from;
  if (sort === "super") path = parentOf(from, files);
  else if (sort === "crate") {
    const seen = new Set<string>(), root = name ? "main.rs" : "lib.rs";
    for (let up: string | undefined = from; up && !seen.has(up); up = parentOf(up, files, root)) {
      seen.add(path = up);
    }
  } else {
    const stems = [from.replace(/\.rs$/, ""), folder].map((one) => joinPath(one, name));
    const candidates = sort === "path"
      ? [stems[1]]
      : stems.flatMap((stem) => [`${stem}.rs`, `${stem}/mod.rs`]);
    path = candidates.find((one) => files.has(one));
  }
  return path === undefined ? undefined : { path };
}
