/**
 * The inputs and results that the library exports.
 * @module
 */
export type { Methods } from "./table.ts";
export type { Check, DoctorInput, DoctorResult } from "./doctor.ts";
export type { IndexInput, IndexResult } from "./index.ts";
export type { QueryAnswer, QueryEngine, QueryInput, QueryOp, QueryReason } from "./query/types.ts";
export type { ResetInput, ResetResult } from "./reset.ts";
export type { SearchInput, SearchResult } from "./search.ts";
export type { LeftOut } from "./skipped.ts";
export type { Engine, StatusResult } from "./status.ts";
export type { Hit } from "../search/types.ts";
export type * from "./graph/types.ts";
export type * from "./memory/types.ts";
export type { Changes } from "../indexer/update.ts";
export type { Status } from "../render/style.ts";
