#!/usr/bin/env bash
# Indexes $PROJECT_ROOT into $STORE_FOLDER/store.db, starting from the store that is there.
set -euo pipefail
clone="$(cd "$(dirname "$0")/../../.." && pwd)"
store="$STORE_FOLDER/store.db"
previous="$STORE_FOLDER/previous.db"

index() {
  INIT_CWD="$PWD" deno task --quiet --config "$clone/deno.json" dowse index \
    --project-root "$PROJECT_ROOT" --store-path "$store" "$@"
}

mkdir -p "$STORE_FOLDER"
if [ -f "$store" ]; then
  mv "$store" "$previous"
  # A store that cannot be used costs time, and no more.
  index --from "$previous" || index
  rm "$previous"
else
  index
fi
echo "store=$store" >>"$GITHUB_OUTPUT"
