/**
 * Where Go finds packages, and its built-in containers.
 * @module
 */
import type { Linking, Located, ProjectFiles } from "../../src/chunk/facts/linking.ts";
import { folderOf, joinPath, nearest } from "../shared/paths.ts";

/** The endings of file names that leave a file out of a build for 64-bit Linux. */
const OTHER_PLATFORM =
  /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|arm|arm64|loong64|mips\w*|ppc\w*|riscv64|s390x|wasm)(?:_amd64)?(?:_test)?\.go$/;

function moduleName(text: string): string | undefined {
  return /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
}

function locate(specifier: string, from: string, files: ProjectFiles): Located {
  const modules = files.remember(
    "go modules",
    () => Map.groupBy(files.endingIn("go.mod"), (path) => files.manifest(path, moduleName)),
  );
  for (let name = specifier; name !== ""; name = folderOf(name)) {
    const [manifest] = nearest(modules.get(name) ?? [], from);
    if (!manifest) continue;
    const folder = joinPath(folderOf(manifest), specifier.slice(name.length));
    if (files.hasFolder(folder)) return { space: folder ? `/${folder}/` : "/" };
  }
  return { space: `<${specifier}>` };
}

/** Of files for several platforms, those for the asking file's own. */
function prefer(paths: string[], from: string): string[] {
  const platformOf = (path: string) => OTHER_PLATFORM.exec(path)?.[1];
  const same = paths.filter((path) => platformOf(path) === platformOf(from));
  return same.length > 0 ? same : paths;
}

/** How Go's facts are linked. */
export const linking: Linking = {
  locate,
  prefer,
  spaces: true,
  structural: true,
  library: `
slice <T>
  [] = T
map <K, V>
  <key> = K
  [] = V
chan Seq <T>
  <key> [] = T
Seq2 <K, V> : map<K, V>
OnceValue OnceValues = (T) -> T
Pointer <T>
  Load Swap = () -> T
`,
};
