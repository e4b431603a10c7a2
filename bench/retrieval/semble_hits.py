"""Asks semble the benchmark's queries.

Usage: python semble_hits.py MODEL FOLDER QUERIES_JSON
Prints, for each query, its first ten hits and its first fifty.
"""

import json
import sys

from semble import SembleIndex

model, folder, queries = sys.argv[1:]
index = SembleIndex.from_path(folder, model_path=model)


def hits(query, count):
    chunks = [result.chunk for result in index.search(query, top_k=count)]
    return [{"path": c.file_path, "startLine": c.start_line, "endLine": c.end_line} for c in chunks]


json.dump([{"ten": hits(q, 10), "fifty": hits(q, 50)} for q in json.loads(queries)], sys.stdout)
