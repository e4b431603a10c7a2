/** What a file is for, as far as its path tells. */
export type Role = "source" | "test" | "example" | "generated" | "vendored";

const folder = (names: string): RegExp => new RegExp(`(?:^|/)[._]*(?:${names})_*/`, "i");

const VENDORED = folder(
  "vendor|vendored|third[_-]?party|3rdparty|node_modules|bower_components|site-packages|pods",
);
const TEST_FOLDER = folder(
  "(?:[^/]+[._-])?(?:unit|integration)?tests?|specs?|testsuite|selftests|e2e|" +
    "test[_-]?(?:data|cases|fixtures)|(?<=_)(?:mocks|fixtures|snapshots)",
);
/** Build tools name a set of tests `commonTest` or `AppTests`. */
const CAMEL_TEST_FOLDER = /[a-z\d]Tests?\//;
const TEST_FILE = new RegExp(
  "^(?:test[_-].*|tests|conftest|.+[._-](?:tests?|spec|unittest|test-d|cy|e2e)|" +
    ".*[A-Za-z\\d](?:Tests?|TestCase)|.+\\.(?:test|spec)\\.\\w+)\\.\\w+$|\\.(?:bats|snap)$",
);
const EXAMPLE = folder("examples?|samples?|demos?|tutorials?|bench|benches|benchmarks?|docs_src");
const EXAMPLE_FILE = /[._-](?:example|bench|benchmark|stories)\.\w+$/;
/** Below these, folders spell a package's name, such as `com/example`. */
const PACKAGE_PATH = /(?<=(?:^|\/)src\/\w*main\/\w+\/).*/i;
const GENERATED = folder("generated|autogen|dist");
const GENERATED_FILE =
  /[._-](?:generated|pb|pb2|pb2_grpc|min|designer|freezed|lock)\.\w+$|\.(?:g|gen)\.\w+$|\.(?:lock|sum|map)$|^zz_generated/i;

/** The role of the file at `path`, which is relative to the root. */
export function roleOf(path: string): Role {
  const cut = path.lastIndexOf("/") + 1, name = path.slice(cut);
  const folders = path.slice(0, cut).replace(PACKAGE_PATH, "");
  if (VENDORED.test(folders)) return "vendored";
  if (TEST_FOLDER.test(folders) || CAMEL_TEST_FOLDER.test(folders) || TEST_FILE.test(name)) {
    return "test";
  }
  if (GENERATED.test(folders) || GENERATED_FILE.test(name)) return "generated";
  return EXAMPLE.test(folders) || EXAMPLE_FILE.test(name) ? "example" : "source";
}

/** Whether the file at `path` is a test, or there to support tests. */
export function isTest(path: string): boolean {
  return roleOf(path) === "test";
}
