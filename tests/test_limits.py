"""Input past each stated limit is refused with its cause, under a cap on processor time and memory."""

import json
import shlex
import subprocess
import sys

import pytest
from pages import block

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")

DRIVER = """
import contextlib, io, json, resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
from ntt_gen.cli.main import run
from ntt_gen.machine import compiler
compiler.MEMORY_LIMIT_BYTES, compiler.FILE_LIMIT_BYTES = 128 << 20, 1 << 20
for words in json.load(sys.stdin):
    with contextlib.redirect_stderr(io.StringIO()) as errors:
        print(json.dumps([run(words), errors.getvalue()]), flush=True)
"""
SPEC, CONTRACT = "emit --target m4 --spec {}", "check k.s --target m4 --contract {}"
FINDS, MANIFEST = "emit --target m4 --q 97 --n 16 --finds {}", "check {}"
SOURCE = "check {} --target m4 --symbol f --q 97 --n 16 --input 0:1 --cc bundled"
PRODUCT = "emit --target m4 --b -1:1"
SMALL = "format = 1\nq = 97\nn = 16\n"
RING = "format = 1\nring = { q = 97, n = 16 }\n"
VIA = "format = 1\nring = {{ q = 64, n = 16, via = [{}] }}\n"
FIND = block("docs/superopt.md", "toml")


def kernel(more="", arguments="", result="a"):
    buffer = f'{{ name = "a", type = "int16", accepts = "any", result = "{result}"{more} }}'
    return f'[[kernels]]\nsymbol = "f"\narguments = [{buffer}{arguments}]\n'


CASES = {
    "a large file": (SPEC, "f.toml", SMALL + "#" * (1 << 20), "limit of 1 MiB"),
    "an endless file": (SPEC.format("/dev/zero"), "", "", "limit of 1 MiB"),
    "nested lists": (SPEC, "f.toml", "q = " + "[" * 500_000, "nested deeper"),
    "lists that only just parse": (SPEC, "f.toml", "q = " + "[" * 300 + "]" * 300, "nested deeper"),
    "a dotted key": (SPEC, "f.toml", "a." * 400_000 + "a = 1", "nested deeper"),
    "a quoted dotted key": (SPEC, "f.toml", "[" + "\"a\" . 'b'." * 90_000 + "a]", "nested deeper"),
    "a long number": (SPEC, "f.toml", "q = " + "9" * 100_000, "not valid TOML"),
    "a long hexadecimal number": (SPEC, "f.toml", "q = [0x" + "f" * 100_000 + "]", "more than 128 bits"),
    "a number with a long gap": (SPEC, "f.toml", SMALL + f'root = "19{" " * 300}+ 1"', "must be an integer"),
    "a long key": (SPEC, "f.toml", SMALL + "n" * 900_000 + " = 1", "unknown key"),
    "many shapes": (SPEC, "f.toml", SMALL + "matrix.shapes = [" + "[2, 2]," * 5 + "]", "1 to 4 shapes"),
    "a large q": ("emit --target m4 --q 2^31+1 --n 16", "", "", "below 2^31"),
    "a large n": ("emit --target m4 --q 65537 --n 8192", "", "", "16 to 4096"),
    "many layers": ("emit --target m4 --q 97 --n 16 --layers 2^99", "", "", "1 to 4 layers"),
    "a product's q": (f"{PRODUCT} --q 2^15+1 --n 16", "", "", "2 to 32768"),
    "a product's n": (f"{PRODUCT} --q 64 --n 2049", "", "", "16 to 2048"),
    "a product's rank": (f"{PRODUCT} --q 64 --n 512 --rank 3", "", "", "at most 4096"),
    "a product's operand": (f"{PRODUCT} --q 64 --n 16 --a 0:2^15", "", "", "within [-32768, 32767]"),
    "a product's moduli": (f"{PRODUCT} --q 64 --n 16 --modulus 97,193,257", "", "", "one modulus or two"),
    "a product's length": (f"{PRODUCT} --q 64 --n 16 --length 2^60", "", "", "length"),
    "a product's layers": (f"{PRODUCT} --q 64 --n 16 --layers 2^60", "", "", "layers"),
    "large operands": ("moduli --target m4 --n 16 --a 0:2^60 --b 0:2^60", "", "", "no prime below 2^31"),
    "many kernels": (CONTRACT, "f.toml", RING + kernel() * 257, "at most 256"),
    "many chains": (CONTRACT, "f.toml", RING + "chains = [" + "[]," * 257 + "]\n" + kernel(), "limit of 256"),
    "many arguments": (CONTRACT, "f.toml", RING + kernel(arguments=", 0" * 12), "1 to 12"),
    "a long buffer": (CONTRACT, "f.toml", RING + kernel(", length = 65537"), "1 to 65536"),
    "a long map": (CONTRACT, "f.toml", RING + kernel(result="a+" * 500 + "a"), "1000 characters"),
    "many rings": (CONTRACT, "f.toml", VIA.format("{ q = 97, n = 16 }," * 3), "at most 2 rings"),
    "a long ring": (CONTRACT, "f.toml", VIA.format("{ q = 97, n = '3*2^60', layers = '2^60' }"), "to 4096"),
    "many finds": (FINDS, "f.toml", FIND + FIND.partition("\n")[2] * 64, "at most 64 finds"),
    "a long find": (FINDS, "f.toml", FIND.replace("code = [", "code = [" + '"mov t1, b",' * 11), "1 to 12"),
    "a nested manifest": (MANIFEST, "manifest.json", "[" * 500_000, "nested deeper"),
    "a large program": (SOURCE, "k.s", ".bss\n.space 65 << 20\n", "limit of 64 MiB"),
    "a large object": (SOURCE, "k.s", ".space 1 << 30\n", "1 MiB of output"),
    "an endless repeat": (SOURCE, "k.s", ".rept 2000000000\nnop\n.endr\n", "128 MiB of memory"),
    "an endless include": (SOURCE, "k.s", '.incbin "/dev/zero"\n', "128 MiB of memory"),
    "a file that includes itself": (SOURCE, "k.S", '#include "k.S"\n', "nested too deeply"),
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    """One process takes them all, as starting it costs more than any of them."""
    folder, commands = tmp_path_factory.mktemp("limits"), []
    (folder / "k.s").touch()
    for index, (command, name, text, _) in enumerate(CASES.values()):
        if name:
            (folder / str(index)).mkdir()
            (folder / str(index) / name).write_text(text)
        commands.append(shlex.split(command.format(f"{index}/{name}")))
    before = set(folder.rglob("*"))
    done = subprocess.run(
        [sys.executable, "-c", DRIVER], input=json.dumps(commands), cwd=folder, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, ""), list(CASES)[len(done.stdout.splitlines()) :][:1]
    assert set(folder.rglob("*")) == before
    return dict(zip(CASES, map(json.loads, done.stdout.splitlines()), strict=True))


@pytest.mark.parametrize("case", CASES)
def test_past_the_limit(case, answers):
    status, message = answers[case]
    assert status == 2 and CASES[case][-1] in message and len(message) < 7000
