"""Transforms that keep their coefficients in an order other than the standard one."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from ntt_gen.ring import reference
from ntt_gen.ring.contract import Contract, Map, Order, Term
from ntt_gen.ring.modular import Vector, bit_reverse
from ntt_gen.ring.ring import Ring

T = TypeVar("T")


def natural(ring: Ring) -> Order:
    """Blocks by ascending powers of the root, instead of bit-reversed ones."""
    d = ring.block
    return tuple(bit_reverse(i // d, ring.layers) * d + i % d for i in range(ring.n))


def operand_from_memory(order: Order, term: Term, stored: Sequence[T]) -> Sequence[T]:
    if not order or term.operation not in ("intt", "cache", "basemul"):
        return stored
    return _permuted(np.argsort(order).tolist(), stored)


def result_to_memory(order: Order, term: Term, standard: Sequence[T]) -> Sequence[T]:
    if not order or term.operation not in ("ntt", "cache", "basemul"):
        return standard
    return _permuted(order, standard)


def _permuted(sources: Sequence[int], items: Sequence[T]) -> list[T]:
    return [items[start + i] for start in range(0, len(items), len(sources)) for i in sources]


def evaluate(contract: Contract, terms: Map, buffers: dict[str, Vector]) -> Vector:
    """The value of a map as it lies in memory, given the buffers as they do."""
    ring, order = contract.ring, contract.order
    if not order:
        return reference.evaluate(ring, terms, buffers)

    def value(term: Term) -> Sequence[int]:
        operands = {x: np.array(operand_from_memory(order, term, buffers[x].tolist())) for x in term.operands}
        return result_to_memory(order, term, reference.evaluate(ring, (term,), operands).tolist())

    total: Vector = np.sum([value(term) for term in terms], axis=0) % ring.q
    return total
