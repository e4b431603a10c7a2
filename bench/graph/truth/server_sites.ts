import { join, relative } from "node:path";
import { Language, type Node, Parser, Query } from "web-tree-sitter";
import type { Callee, Site, Target } from "../site.ts";
import { type Place, startServer } from "./language_server.ts";
import { SERVED_LANGUAGES } from "./served_languages.ts";

const UNKNOWN: Callee = { kind: "unknown", targets: [] };
const MAX_ALIAS_HOPS = 3;

/** Asks the language's server for the definition of every callee in the tracked files. */
export async function serverSites(root: string, tracked: string[], name: string): Promise<Site[]> {
  const language = SERVED_LANGUAGES[name];
  await Parser.init();
  const wasm = new URL(import.meta.resolve(`tree-sitter-wasm/${name}/tree-sitter-${name}.wasm`));
  const grammar = await Language.load(await Deno.readFile(wasm));
  const parser = new Parser().setLanguage(grammar);
  const trees = new Map(
    tracked.filter((path) => path.endsWith(language.extension)).map((path) => {
      const file = join(root, path);
      return [file, parser.parse(Deno.readTextFileSync(file))!];
    }),
  );
  const files = new Map([...trees].map(([file, tree]) => [tree, file]));
  using server = await startServer(root, language.server);
  for (const file of trees.keys()) await server.open(file);

  const placeOf = (node: Node): Place => ({ file: files.get(node.tree)!, ...node.startPosition });
  const targetOf = (node: Node): Target => ({
    path: relative(root, placeOf(node).file),
    line: node.startPosition.row + 1,
    name: node.text,
  });

  /** The name nodes that the server answers with; null stands for one outside the project. */
  async function ask(request: "definition" | "typeDefinition", node: Node) {
    const places = await server.ask(request, placeOf(node));
    return places.map(({ file, row, column }) =>
      trees.get(file)?.rootNode.descendantForPosition({ row, column }, {
        row,
        column: column + 1,
      }) ??
        null
    );
  }

  /** What a variable is seen to hold: `alias = function` is followed. */
  async function heldBy(variable: Node, hops = MAX_ALIAS_HOPS): Promise<Node[]> {
    const source = hops > 0 && nameIn(assignedValue(variable));
    const held = source ? (await ask("definition", source)).filter((node) => node !== null) : [];
    return [...held, ...(await Promise.all(held.map((node) => heldBy(node, hops - 1)))).flat()];
  }

  async function resolve(callee: Node): Promise<Callee> {
    const declared = await ask("definition", callee);
    const ours = declared.filter((node) => node !== null);
    if (ours.length === 0) return declared.length > 0 ? { kind: "outside", targets: [] } : UNKNOWN;
    // Inside a macro, what looks like a call can be a declaration.
    if (ours.some((node) => node.equals(callee))) return UNKNOWN;
    const kind = ours.length < declared.length ? "value" : language.kindOf(ours[0], callee.text);
    if (kind === "value") {
      const types = (await ask("typeDefinition", callee)).filter((node) => node !== null);
      ours.push(...(await Promise.all(ours.map((node) => heldBy(node)))).flat(), ...types);
    }
    return { kind, targets: ours.flatMap((n) => [n, ...language.equivalents(n)]).map(targetOf) };
  }

  const query = new Query(grammar, language.calls);
  const sites: Site[] = [];
  for (const tree of trees.values()) {
    const found = query.matches(tree.rootNode).map(async ({ captures }) => {
      const captured = (label: string) => captures.find((c) => c.name === label)!.node;
      const callee = nameIn(captured("callee"));
      // A query's `.` skips punctuation, so it also matches `name, (` and `name!(`.
      const adjacent = captures.find((c) => c.name === "adjacent")?.node;
      if (!callee || adjacent && !callee.nextSibling?.equals(adjacent)) return [];
      const startLine = captured("call").startPosition.row + 1;
      return [{ ...targetOf(callee), startLine, ...await resolve(callee) }];
    });
    sites.push(...(await Promise.all(found)).flat());
  }
  return sites;
}

/** The name that an expression ends in: `c` in `a.b.c`, `a::c` or `c::<T>`. */
function nameIn(node: Node | null): Node | null {
  if (!node || /^(|field_|type_)identifier$/.test(node.type)) return node;
  if (node.type.startsWith("generic_")) return nameIn(node.firstNamedChild);
  const qualified = /^(attribute|(selector|field)_expression|scoped_.*|qualified_type)$/;
  return qualified.test(node.type) ? nameIn(node.lastNamedChild) : null;
}

/** The right-hand side of the assignment or declaration that gives `variable` its value. */
function assignedValue(variable: Node): Node | null {
  let statement = variable.parent;
  if (statement && /^(attribute|expression_list)$/.test(statement.type)) {
    statement = statement.parent;
  }
  const value = statement?.childForFieldName("right") ?? statement?.childForFieldName("value");
  return value?.type === "expression_list" ? value.firstNamedChild : value ?? null;
}
