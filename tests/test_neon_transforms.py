"""The ways in which a Neon transform saves cycles, each proved on rings of no scheme, and its floor."""

import pytest
from neon_kernels import proved_ntt

from ntt_gen.codegen.neon.shifts import signed_digits
from ntt_gen.isa.neon.operations import PERMUTATIONS
from ntt_gen.machine.harness import Harness, calm_input
from ntt_gen.machine.target import find_target
from ntt_gen.machine.toolchain import build_text


@pytest.mark.parametrize(
    ("q", "width", "count"), [(3329, 16, 4), (8380417, 32, 3), (7681, 16, 3), (32513, 16, 3)]
)
def test_signed_digits_are_few_and_add_up(q, width, count):
    digits = signed_digits(q, width)
    assert (len(digits), sum(sign << k for sign, k in digits) % 2**width) == (count, q)


@pytest.mark.parametrize(
    ("target", "options", "trades"),
    [
        ("neoverse-n1", {"q": 65537}, True),
        ("neoverse-n1", {"q": 65537, "optimize": "size"}, False),
        ("neoverse-n1", {"q": 5592449}, False),
        ("a55", {"q": 65537}, False),
    ],
    ids=["short modulus", "size", "long modulus", "cheap multiplier"],
)
def test_multiplies_are_traded_for_shifts_only_where_it_pays(target, options, trades):
    text, result = proved_ntt(target, n=32, **options)
    assert ("shl" in text, "q by shifts" in text) == (trades, trades)
    plan = result.kernel.routine.plans[0]
    # 60 multiplies of two cycles each, if none is traded.
    assert target == "a55" or (plan.cost.floor < 120) == trades
    assert plan.cost.floor <= result.measurement.cycles <= 2 * plan.cost.floor
    assert all(0 < cost.floor <= cost.cycles for cost in plan.sweep_costs)


@pytest.mark.parametrize(
    ("options", "exchanges"),
    [
        ({"q": 257, "merge": "3+3"}, 4),
        ({"q": 257, "merge": "3+2+1"}, 3 + 2),
        ({"q": 257, "merge": "2+2+2"}, 2 + 3),
        ({"q": 257, "merge": "2+3", "layers": 5}, 3),
        ({"q": 65537, "merge": "2+4"}, 3),
        ({"q": 257, "merge": "3+3", "output": "canonical"}, 6),
    ],
)
def test_layers_within_a_register_take_one_exchange_each_and_one_more(options, exchanges):
    """Unless something is reduced, in which case it is two each."""
    text, result = proved_ntt("a55", n=64, optimize="size", **options)
    registers = 64 * result.kernel.result.width // 128
    harness = Harness(build_text({"ntt.S": text}, find_target("a55")), result.kernel.contract)
    steps = harness.trace(calm_input(harness.contract)).steps
    assert sum(step.instruction.op in PERMUTATIONS for step in steps) == exchanges * registers
