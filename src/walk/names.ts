/** Why a file or folder is not indexed. docs/files.md explains each. */
export type SkipReason =
  | "binary"
  | "minified"
  | "too-large"
  | "too-deep"
  | "secret"
  | "lock-file"
  | "memory"
  | "dependency-folder"
  | "worktree"
  | "link"
  | "outside-root"
  | "not-a-file"
  | "unreadable"
  | "missing"
  | "excluded"
  | "not-included"
  | "language";

function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

const BINARY_EXTENSIONS = words(`
  png jpg jpeg gif bmp ico icns webp avif heic tif tiff psd xcf
  mp3 mp4 m4a m4v wav ogg oga ogv opus flac aac avi mov mkv webm
  ttf otf ttc woff woff2 eot pdf docx xlsx pptx xls ppt odt ods odp epub
  zip tar gz tgz bz2 xz zst lz4 lzma br 7z rar jar war aar apk ipa whl egg gem nupkg deb rpm dmg iso
  exe dll so dylib o a rlib pdb class dex pyc pyo pyd beam wasm node mo swp ds_store
  sqlite sqlite3 db-wal db-shm parquet npy npz pkl pt onnx safetensors gguf h5`);

const LOCK_FILES = words(`
  package-lock.json npm-shrinkwrap.json pnpm-lock.yaml bun.lockb go.sum go.work.sum
  packages.lock.json package.resolved gradle.lockfile .terraform.lock.hcl cabal.project.freeze`);

const SECRET_FILE = new RegExp(
  [
    /^\.env|\.env$|^\.dev\.vars/,
    /^[._](npmrc|netrc|pypirc|pgpass|htpasswd|dockercfg|git-credentials|s3cfg|boto|vault-token)$/,
    /\.(tfvars|tfstate)(\.json|\.backup)?$/,
    /\.(pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|kubeconfig)$|^kubeconfig$/,
    /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/,
    /^\.?credentials$/,
    /(^|[._-])credentials\.(json|ya?ml|toml|ini|xml|csv|txt|properties|tfrc\.json)$/,
    /^\.?secrets?\.(json|ya?ml|toml|ini|properties)$/,
    /^(client_secret|service[-_]?account).*\.json$/,
    /^global_settings\.yml$/,
  ].map((pattern) => pattern.source).join("|"),
);

const SECRET_PLACE = /(^|\/)(\.(ssh|aws|gnupg|kube|env|envs)\/|\.docker\/config\.json$)/i;

/** Whether the relative `path` is of a file, or with a final `/` a folder, that holds secrets. */
export function isSecret(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return SECRET_FILE.test(name) || SECRET_PLACE.test(path);
}

/** How a memory's file is named. Search finds it as a memory, so it is not indexed as code. */
export const MEMORY_ENDING = ".memory.md";

/** Why the file at the relative `path` can be skipped without opening it. */
export function reasonByName(path: string): SkipReason | undefined {
  if (isSecret(path)) return "secret";
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const dot = name.lastIndexOf(".");
  const extension = dot < 0 ? "" : name.slice(dot + 1);
  if (BINARY_EXTENSIONS.has(extension)) return "binary";
  if (name.endsWith(MEMORY_ENDING)) return "memory";
  if (extension === "lock" || LOCK_FILES.has(name)) return "lock-file";
  return /[.-]min\.([cm]?js|css)$|\.([cm]?[jt]s|css)\.map$/.test(name) ? "minified" : undefined;
}

/** Folders that only tools fill. */
const TOOL_FOLDERS = words(`
  node_modules bower_components jspm_packages .pnpm-store .next .nuxt .svelte-kit .turbo
  .venv site-packages __pycache__ .tox .nox .eggs .gradle .terraform .dart_tool .stack-work
  dist-newstyle .zig-cache zig-cache .hg .svn .jj`);

/** Files that tools leave in their folders, whatever those are called. */
const TOOL_MARKS = words("pyvenv.cfg CACHEDIR.TAG CMakeCache.txt conda-meta");

/** Names that people also give to source, with the file beside them that says a tool made them. */
const BESIDE = new Map([
  ["dist", ["package.json", "pyproject.toml", "setup.py"]],
  ["target", ["Cargo.toml", "pom.xml", "build.sbt"]],
  ["deps", ["mix.exs"]],
  ["_build", ["mix.exs", "rebar.config"]],
  [".build", ["Package.swift"]],
  ["Pods", ["Podfile"]],
]);

/** Whether a folder of this `name` is never a project's own work, unless git tracks it. */
export function isToolFolder(name: string): boolean {
  return TOOL_FOLDERS.has(name);
}

/** Whether a file of this `name` shows that a tool made the folder that it is in. */
export function isToolMark(name: string): boolean {
  return TOOL_MARKS.has(name);
}

/** Whether a folder is probably a tool's. Only used outside git, where nothing else tells. */
export function looksLikeToolFolder(name: string, siblings: { name: string }[]): boolean {
  const manifests = BESIDE.get(name);
  return name === "vendor" ||
    (!!manifests && siblings.some((file) => manifests.includes(file.name)));
}
