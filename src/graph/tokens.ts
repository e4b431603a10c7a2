/**
 * Tokens: 32-bit names for whatever the links of a file can depend on or point at. The store indexes
 * each file by its tokens. Two things that share a token cost needless work, never a wrong answer.
 * @module
 */
import { hashText, keyOf, mix } from "../chunk/facts/hash.ts";
import { Flag } from "../chunk/facts/types.ts";
import type { Entity, Unit } from "./unit.ts";

/** The member that stands for the list of an entity's members. */
export const EVERY_MEMBER = "*";

/** The namespace in which structural interfaces publish their methods. */
export const INTERFACES = "~";

/** A symbol, or the head of an entity: all but its members and its target. */
export function symbolToken(pathHash: number, key: number): number {
  return mix(pathHash, key);
}

/** The references that override or extend a symbol. */
export function subtypeToken(pathHash: number, key: number): number {
  return mix(symbolToken(pathHash, key), 1);
}

/** An entity's member, or the lack of one. Usually also the token of that member's symbol. */
export function memberToken({ unit, key }: Entity, name: string): number {
  return symbolToken(unit.pathHash, keyOf(key, name));
}

/** What a function returns, or the like. Apart from its head, as it can change with its body. */
export function targetToken({ unit, key }: Entity): number {
  return mix(symbolToken(unit.pathHash, key), 2);
}

/** A name in a namespace. */
export function publishedToken(family: string, space: string, name: string, flags = 0): number {
  return mix(keyOf(keyOf(hashText(family), space), name), flags & Flag.Included);
}

/** Calls `visit` for each name that a file publishes. */
export function eachPublished(
  unit: Unit,
  visit: (token: number, entity: Entity, name: string) => void,
): void {
  const { family } = unit.facts;
  for (const entity of unit.entities) {
    const { space, flags, members, kind } = entity;
    const spaces = space === undefined ? [] : [space];
    if (flags & Flag.Structural) spaces.push(INTERFACES);
    for (const within of spaces) {
      for (const name of members.keys()) {
        visit(publishedToken(family, within, name, flags), entity, name);
      }
    }
    if (space !== undefined && kind !== "module") {
      visit(publishedToken(family, space, EVERY_MEMBER), entity, EVERY_MEMBER);
    }
  }
}

/** The name of a file, and that name after its folder's. */
export function tailsOf(path: string): string[] {
  const parts = path.split("/");
  return parts.length > 1 ? [parts.at(-1)!, parts.slice(-2).join("/")] : parts;
}

/** Whether a file or a folder exists. Those that differ only in their extension share a token. */
export function pathToken(path: string): number {
  const dot = path.indexOf(".", path.lastIndexOf("/") + 2);
  return keyOf(1, dot < 0 ? path : path.slice(0, dot));
}

/** Which paths end in `tail`. */
export function tailToken(tail: string): number {
  return keyOf(2, tail);
}

/** The text of any manifest with this file name. */
export function manifestToken(path: string): number {
  return keyOf(3, path.slice(path.lastIndexOf("/") + 1));
}

/** What a file includes, directly or not. */
export function includesToken(path: string): number {
  return keyOf(4, path);
}

/** Being an importer of a file. */
export function importerToken(path: string): number {
  return keyOf(5, path);
}

/** References without a target, by name. The empty name stands for all of a sort. */
export function mentionToken(sort: "name-only" | "env" | "key", name: string): number {
  return keyOf(hashText(sort), name);
}
