"""Prints the tools and one answer of the server that the arguments start, by Python's client."""

import asyncio
import json
import os
import sys

from mcp import Client, StdioServerParameters


async def main():
    server = StdioServerParameters(command=sys.argv[1], args=sys.argv[2:], env=dict(os.environ))
    async with Client(server) as client:
        listed = await client.list_tools()
        answer = await client.call_tool("search", {"query": "charge"})
        print(json.dumps({"tools": [t.name for t in listed.tools], "text": answer.content[0].text}))


asyncio.run(main())
