"""The examples in the docs that need no other project."""

import re

import pytest
from emitted import ROOT, committed

from ntt_gen.generator.request import spec_from

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)[1]


def test_the_api_example_runs():
    names = {}
    exec(block("docs/api.md", "python"), names)
    assert names["measured"].cycles > 0


def test_the_spec_example_is_a_spec(tmp_path):
    (tmp_path / "spec.toml").write_text(block("docs/specs.md", "toml"))
    spec = spec_from({"spec": tmp_path / "spec.toml"}, "thumb2")
    assert (spec.ring.root, spec.exact.bound, spec.matrix.shapes) == (7, 196, ((2, 3),))


def test_the_readme_shows_real_output():
    rows = re.findall(r"^(kyber_\w+) .*\] +(\d+) +(\d+)", block("README.md", "text"), re.MULTILINE)
    entries = committed("m4", "kyber").entries
    assert len(rows) >= 4
    assert rows == [
        (name, str(entries[name]["cycles"]), str(entries[name]["code_bytes"])) for name, *_ in rows
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
