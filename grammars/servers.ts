import { dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import type { Profile, Site } from "../src/lsp/profile.ts";
import { ifPossible, realPathOf } from "../src/real_path.ts";

const typescript: Profile = {
  command: ["typescript-language-server", "--stdio"],
  languages: { typescript: "typescript", tsx: "typescriptreact", javascript: "javascript" },
  extensions: { jsx: "javascriptreact" },
  install: "npm install -g typescript-language-server typescript@5",
  manifests: /(^|\/)([tj]sconfig[^/]*|package)\.json$/,
  ready: "holds-answers",
  needsOpenFiles: true,
  // Unless it is given a valid tsserver, it runs the one in the project's node_modules.
  locate(program, find) {
    const tsserver = find("tsserver");
    return [
      join(realPathOf(program), "../../node_modules/typescript"),
      join(realPathOf(program), "../../../typescript"),
      join(program, "../node_modules/typescript"),
      ...tsserver ? [join(realPathOf(tsserver), "../..")] : [],
    ].map((folder) => join(folder, "lib/tsserver.js")).find((path) =>
      ifPossible(() =>
        Deno.statSync(path).isFile &&
        JSON.parse(Deno.readTextFileSync(join(dirname(path), "../package.json"))).version
      )
    );
  },
  launch: (_site, path) => ({
    initializationOptions: {
      disableAutomaticTypingAcquisition: true,
      // The syntax server would answer from one file while the project loads.
      tsserver: { path, useSyntaxServer: "never" },
    },
  }),
};

const python: Profile = {
  command: ["pyright-langserver", "--stdio"],
  languages: { python: "python" },
  install: "npm install -g pyright",
  manifests: /(^|\/)(pyrightconfig\.json|pyproject\.toml)$/,
  ready: "holds-answers",
  needsOpenFiles: true,
  launch({ scratch }) {
    const analysis = { autoSearchPaths: true, typeCheckingMode: "off" };
    // Any real interpreter may run the project's code as it starts, through a .pth file.
    const pythonPath = join(scratch, "no-interpreter");
    return { settings: { python: { pythonPath, analysis }, "python.analysis": analysis } };
  },
};

const go: Profile = {
  command: ["gopls"],
  languages: { go: "go" },
  install: "go install golang.org/x/tools/gopls@latest",
  manifests: /(^|\/)go\.(mod|sum|work)$/,
  ready: "holds-answers",
  launch: () => ({
    env: {
      GOTOOLCHAIN: "local",
      GOPROXY: "off",
      GONOPROXY: "none",
      GOSUMDB: "off",
      GOVCS: "*:off",
      // Replaces the user's flags, which may hold -mod=mod or -toolexec.
      GOFLAGS: "-buildvcs=false",
      GOPACKAGESDRIVER: "off",
      CGO_ENABLED: "0",
      // Makes gopls skip the child process that uploads telemetry.
      GO_TELEMETRY_CHILD: "2",
    },
  }),
};

/** Cargo is run in the folder that a package names as its workspace, and obeys the files there. */
async function keepsWorkspaceInside(path: string, text: string): Promise<boolean> {
  const { parse } = await import("smol-toml");
  const manifest = ifPossible(() => parse(text)) as Record<string, { workspace?: unknown }>;
  return !!manifest && [manifest.package, manifest.project].every((table) => {
    const folder = String(table?.workspace ?? ".");
    return !/^\/|[\\:]/.test(folder) && posix.join(path, "..", folder).split("/")[0] !== "..";
  });
}

const rust: Profile = {
  command: ["rust-analyzer"],
  languages: { rust: "rust" },
  install: "rustup component add rust-analyzer rust-src",
  manifests: /(^|\/)Cargo\.toml$/,
  copy: { companions: ["Cargo.lock"], admits: keepsWorkspaceInside },
  ready: "status",
  launch: ({ scratch }) => ({
    env: {
      CARGO_NET_OFFLINE: "true",
      RUSTUP_AUTO_INSTALL: "0",
      // It asks rustup for the library's source when that is missing.
      RUSTUP_DIST_SERVER: pathToFileURL(join(scratch, "no-downloads")).href,
    },
    initializationOptions: {
      cargo: { buildScripts: { enable: false }, features: "all" },
      procMacro: { enable: false },
      checkOnSave: false,
      cachePriming: { enable: false },
    },
  }),
};

const HEADER = /\.(h|hh|hpp|hxx|h\+\+|ipp|tpp|inl|cuh)$/i;

/** A project's own compile commands can name programs and plugins, so we write plain ones. */
function compileCommands({ folder, paths }: Site): string {
  const headers = paths.filter((path) => HEADER.test(path));
  const tops = headers.flatMap((path) =>
    path.match(/^(.*\/)?(include|inc|src|lib)(?=\/)/)?.[0] ?? []
  );
  const includes = [...new Set([".", ...tops])].map((top) => `-I${join(folder, top)}`);
  const units = paths.filter((path) => !HEADER.test(path));
  return JSON.stringify((units.length > 0 ? units : headers).map((path) => {
    const file = join(folder, path), isC = posix.extname(path) === ".c";
    const compiler = isC ? ["clang"] : ["clang++", "-xc++", "-std=c++20"];
    return { directory: folder, file, arguments: [...compiler, ...includes, file] };
  }));
}

const c: Profile = {
  command: ["clangd"],
  languages: { c: "c", cpp: "cpp" },
  install: "your system's clangd package",
  // It does not index the files that include a header again when the header changes.
  manifests: HEADER,
  copy: { companions: [] },
  ready: "progress",
  caveat: "it was given guessed compiler flags",
  launch: (site) => ({
    args: [
      "--enable-config=false",
      "--background-index",
      "--clang-tidy=false",
      "--limit-references=0",
      "--log=error",
      `--compile-commands-dir=${site.scratch}`,
    ],
    env: { XDG_CACHE_HOME: site.scratch, CLANGD_FLAGS: "" },
    files: { "compile_commands.json": compileCommands(site) },
  }),
};

/** The servers that are used if they are on `PATH`. */
export const SERVERS: Profile[] = [typescript, python, go, rust, c];
