import { tempProject } from "../support_project.ts";

/** A small project with calls, an override, tests, a fixture, settings and unused code. */
export const SHOP = {
  "pyproject.toml": '[tool.app]\ntimeout = 5\n\n[project.scripts]\nshop = "shop.cli:launch"\n',
  "shop/__init__.py": "",
  "shop/store.py": `"""Keeps orders. More words."""
import os


class Store:
    def save(self, order):
        return encode(order)

    def load(self, config):
        return os.environ["DATABASE_URL"], config["timeout"]


class DiskStore(Store):
    def save(self, order):
        return 1


def encode(order):
    return str(order)


def forgotten():
    first = 1
    return first


def only_tested():
    return 2


def by_string():
    return 3
`,
  "shop/cart.py": `from shop.store import Store


def checkout(store: Store, order):
    return store.save(order)


def guess(thing):
    return thing.save(getattr(thing, "by_string"))
`,
  "shop/cli.py": `from shop.cart import checkout
from shop.store import Store


def launch():
    checkout(Store(), 1)
`,
  "tests/conftest.py": `import pytest
from shop.store import encode


@pytest.fixture
def encoded():
    return encode(1)
`,
  "tests/test_it's.py": "def test_fixture(encoded):\n    assert encoded\n",
  "tests/test_cart.py": `from shop.cart import checkout
from shop.store import only_tested


def test_checkout():
    assert checkout(None, only_tested())
`,
  "tests/test_other.py": "def test_nothing():\n    assert True\n",
};

/** A project without vectors, and its folder. */
export async function openTree(files: Record<string, string> = SHOP) {
  const tree = tempProject(files), project = await tree.open({ settings: { semantic: false } });
  return {
    tree,
    project,
    commit(message: string) {
      tree.git("init", "-q");
      tree.git("add", ".");
      tree.git("commit", "-qm", message);
    },
    async [Symbol.asyncDispose]() {
      await project.close();
      tree[Symbol.dispose]();
    },
  };
}

export function names(symbols: ({ qualifiedName: string } | null)[]): (string | undefined)[] {
  return symbols.map((symbol) => symbol?.qualifiedName);
}
