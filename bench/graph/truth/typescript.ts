import { dirname, join, relative } from "node:path";
import ts from "typescript";
import type { Callee, Site, SiteKind, Target } from "../site.ts";

/** Asks the TypeScript checker about every call in the tracked TypeScript files. */
export function typescriptSites(root: string, tracked: string[], config = "tsconfig.json"): Site[] {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(join(root, config), ts.sys.readFile).config,
    ts.sys,
    dirname(join(root, config)),
    undefined,
    join(root, config),
  );
  const paths = tracked.filter((path) => /\.[cm]?tsx?$/.test(path));
  const program = ts.createProgram(paths.map((path) => join(root, path)), {
    ...options,
    allowJs: true,
  });
  const checker = program.getTypeChecker();
  const inProject = new Set(tracked);
  const pathOf = (node: ts.Node) => relative(root, node.getSourceFile().fileName);
  const isOurs = (node: ts.Node) => inProject.has(pathOf(node));

  /** `const f =` may be a line above its function, and a tool may take either as the symbol. */
  function targetsOf(declaration: ts.Declaration): Target[] {
    const name = ts.getNameOfDeclaration(declaration);
    const unnamed = ts.isConstructorDeclaration(declaration) ? "constructor" : "default";
    const text = name && (ts.isStringLiteral(name) ? name.text : name.getText());
    const { initializer } = declaration as ts.VariableDeclaration;
    const nodes = [name ?? declaration, ...isFunctionLiteral(initializer) ? [initializer!] : []];
    return [...new Set(nodes.map(lineOf))].map((line) => ({
      path: pathOf(declaration),
      line,
      name: text ?? unnamed,
    }));
  }

  /** The function that the callee's type comes from, with its overloads; or the class. */
  function heldBy(call: ts.CallLikeExpression, type: ts.Type): ts.Declaration[] {
    const signature = checker.getResolvedSignature(call)?.declaration;
    const overloads = signature && ts.isConstructorDeclaration(signature)
      ? signature.parent.members.filter(ts.isConstructorDeclaration)
      : [];
    return [...type.getSymbol()?.declarations ?? [], ...signature ? [signature] : [], ...overloads];
  }

  function resolve(call: ts.CallLikeExpression, name: ts.MemberName): Callee {
    let symbol = checker.getSymbolAtLocation(name);
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    const declared = symbol?.declarations ?? [];
    if (declared.length === 0) return { kind: "unknown", targets: [] };
    const ours = declared.filter(isOurs);
    if (ours.length === 0) return { kind: "outside", targets: [] };

    const callable = ours.filter((declaration) => kindOf(declaration) !== "value");
    // A member that the project adds to a library's type, or one arm of a union with such a type.
    const mixed = ours.length < declared.length;
    const kind = callable.length === 0 || mixed ? "value" : kindOf(callable[0]);
    const targets = [...callable, ...ours];
    if (kind === "value" || ts.isNewExpression(call)) {
      const type = checker.getTypeAtLocation(name);
      const untyped = type.flags & ts.TypeFlags.Any && !ts.isParameter(ours[0]);
      if (untyped && kind === "value") return { kind: "unknown", targets: [] };
      targets.push(...heldBy(call, type).filter(isOurs));
    }
    return { kind, targets: [...new Set(targets)].flatMap(targetsOf) };
  }

  const sites: Site[] = [];
  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) record(node, node.expression);
    else if (ts.isTaggedTemplateExpression(node)) record(node, node.tag);
    ts.forEachChild(node, visit);
  }
  function record(call: ts.CallLikeExpression, expression: ts.Expression): void {
    const callee = unwrap(expression);
    const name = ts.isPropertyAccessExpression(callee) ? callee.name : callee;
    if (!ts.isMemberName(name)) return;
    const place = { path: pathOf(call), line: lineOf(name), startLine: lineOf(call) };
    sites.push({ ...place, name: name.text, ...resolve(call, name) });
  }
  for (const path of paths) {
    const file = program.getSourceFile(join(root, path));
    if (file) visit(file);
  }
  return sites;
}

function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

function unwrap(node: ts.Node): ts.Node {
  const wrapped = ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) ||
    ts.isAsExpression(node) || ts.isSatisfiesExpression(node);
  return wrapped ? unwrap(node.expression) : node;
}

function isFunctionLiteral(node: ts.Node | undefined): boolean {
  const value = node && unwrap(node);
  return !!value &&
    (ts.isArrowFunction(value) || ts.isFunctionExpression(value) || ts.isClassExpression(value));
}

function kindOf(node: ts.Declaration): SiteKind {
  const member = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static
    ? "function"
    : "method";
  if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node)) return member;
  if (ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node)) {
    return isFunctionLiteral(node.initializer) ? member : "value";
  }
  const declaresFunction = ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) ||
    isFunctionLiteral(node) ||
    ts.isVariableDeclaration(node) && isFunctionLiteral(node.initializer) ||
    ts.isExportAssignment(node) && isFunctionLiteral(node.expression);
  return declaresFunction ? "function" : "value";
}
