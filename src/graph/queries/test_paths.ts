import {
  familyOf,
  fixtureIn,
  isConstructor,
  isImplicit,
  sharesFixtures,
} from "../../../grammars/conventions.ts";
import type { FileEntry } from "../../store/files.ts";
import { fileOf, type NodeId, nodeId } from "../../store/ids.ts";
import { countNamed, symbolsSignedWith } from "../../store/query_symbols.ts";
import type { StoredSymbol } from "../../store/symbols.ts";
import { CALL_KINDS, type ReferenceKind } from "../types.ts";
import { headOfDefinition } from "./body.ts";
import { isCallable, ownerOf } from "./outline.ts";
import { wholeWord } from "./spelling.ts";
import { isTestCode, testFiles } from "./test_code.ts";
import { folderOf, type View } from "./view.ts";

/** One way in which code leads to what is tested. */
export interface Reach {
  /** How likely it is that running this runs that, from 0 to 1. */
  weight: number;
  /** The next step towards it; none for the subject itself. */
  next?: NodeId;
  /** Set where a step on the way is less than a known call. */
  doubt?: "name-only" | "dispatch" | "owner";
  /** Set where this takes `next` as a fixture. */
  fixture?: boolean;
}

/** What is left of a weight after one step. */
const STEP = {
  call: 0.6,
  dispatch: 0.35,
  value: 0.45,
  type: 0.15,
  owner: 0.25,
  helper: 0.85,
  name: 0.5,
};
const KINDS: ReferenceKind[] = [...CALL_KINDS, "value", "type", "extends"];
const MAX_HOPS = 10,
  MAX_NODES = 1_500,
  MAX_REFERENCES = 60_000,
  MAX_NAMESAKES = 12,
  MIN_WEIGHT = 0.002;

/** The tests and fixtures that take a fixture; for one that all tests get, their files. */
function fixtureUsers(view: View, symbol: StoredSymbol): NodeId[] {
  const fixture = fixtureIn(headOfDefinition(view, symbol), symbol.name);
  if (!fixture) return [];
  const home = view.fileAround(symbol.id), folder = folderOf(home.path);
  const below = sharesFixtures(home.path)
    ? testFiles(view.store).filter(({ path }) => path.startsWith(folder))
    : [];
  const files: FileEntry[] = [home, ...below];
  if (fixture.always) return files.map(({ id }) => nodeId(id));
  const parameter = new RegExp(`[(,]\\s*${wholeWord(fixture.name)}`);
  return files.flatMap(({ id }) => symbolsSignedWith(view.store, id, fixture.name))
    .filter(({ signature }) => parameter.test(signature)).map(({ id }) => id);
}

/** Everything that leads to the seeds, nearest first, as far as the bounds allow. */
export function reachOf(
  view: View,
  seeds: NodeId[],
): { reached: Map<NodeId, Reach>; whole: boolean } {
  const reached = new Map<NodeId, Reach>(seeds.map((seed) => [seed, { weight: 1 }]));
  let level = seeds, nodes = 0, references = 0;
  for (let hop = 0; hop < MAX_HOPS && level.length > 0; hop++) {
    const following = new Set<NodeId>();
    for (const node of level) {
      const symbol = view.symbol(node), here = reached.get(node)!;
      if (!symbol) continue;
      if (++nodes > MAX_NODES || references > MAX_REFERENCES) return { reached, whole: false };
      const offer = (from: NodeId, step: number, how: Partial<Reach> = {}): void => {
        const weight = here.weight * step;
        if (weight < MIN_WEIGHT || weight <= (reached.get(from)?.weight ?? 0)) return;
        reached.set(from, { weight, next: node, ...how, doubt: here.doubt ?? how.doubt });
        following.add(from);
      };
      const uses =
        view.graph.referencesTo(node, { kinds: KINDS, limit: MAX_REFERENCES }).references;
      const inTests = isTestCode(view, node), { language } = view.fileAround(node);
      references += uses.length;
      for (const { from, kind, evidence } of uses) {
        if (evidence === "dispatch") offer(from, STEP.dispatch, { doubt: evidence });
        else if (kind === "type" || kind === "value") offer(from, STEP[kind]);
        else offer(from, inTests ? STEP.helper : STEP.call);
      }
      if (inTests) {
        if (isCallable(symbol)) {
          for (const user of fixtureUsers(view, symbol)) {
            offer(user, STEP.helper, { fixture: true });
          }
        }
        continue;
      }
      const namesakes = isCallable(symbol) ? countNamed(view.store, symbol.name) : Infinity;
      if (namesakes <= MAX_NAMESAKES) {
        const guesses =
          view.graph.nameOnly(symbol.name, { kinds: KINDS, limit: MAX_NODES }).references;
        references += guesses.length;
        for (const { from } of guesses) {
          if (familyOf(view.fileAround(from).language) !== familyOf(language)) continue;
          offer(from, STEP.name / namesakes, { doubt: "name-only" });
        }
      }
      // What has no visible caller is run by whatever holds it: a runtime, a framework, a closure.
      const parent = view.parentOf(symbol), owner = ownerOf(view, symbol);
      if (parent && isCallable(parent)) offer(parent.id, STEP.value);
      else if (owner && isConstructor(symbol.name, owner.name)) offer(owner.id, STEP.helper);
      else if (owner && (uses.length === 0 || isImplicit(language, symbol.name))) {
        offer(owner.id, STEP.owner, { doubt: "owner" });
      }
    }
    level = [...following].sort((a, b) =>
      reached.get(b)!.weight - reached.get(a)!.weight || view.compare(a, b)
    );
  }
  return { reached, whole: level.length === 0 };
}

/** Says how a test leads to the subject. */
export function describeReach(view: View, reached: Map<NodeId, Reach>, test: NodeId): string {
  const through: string[] = [], { doubt } = reached.get(test)!;
  let fixture: string | undefined;
  for (let step = reached.get(test)!; step.next !== undefined; step = reached.get(step.next)!) {
    if (step.fixture) fixture = view.label(step.next), through.length = 0;
    else if (reached.get(step.next)!.next !== undefined && fileOf(step.next) !== fileOf(test)) {
      through.push(view.label(step.next));
    }
  }
  if (through.length > 3) through.splice(1, through.length - 2, "...");
  const verb = doubt === "owner"
    ? "may reach it"
    : through.length > 0 || fixture
    ? "reaches it"
    : "uses it";
  const way = [...fixture ? [`the fixture ${fixture}`] : [], ...through].join(" > ");
  return verb + (way && ` through ${way}`) +
    (doubt === "name-only" ? ", by name only" : doubt === "dispatch" ? ", by dispatch" : "");
}
