"""Each map by its definition: evaluation, interpolation and schoolbook multiplication.

Nothing here knows of layers or butterflies. Results are in [0, q).
"""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from ntt_gen.ring.contract import Map, Operation
from ntt_gen.ring.modular import Vector, powers
from ntt_gen.ring.ring import Ring


@lru_cache(maxsize=2)
def evaluation_matrix(ring: Ring) -> Vector:
    """Entry (i, j) is g_i^j, where g_i is the root of block i."""
    count = 1 << ring.layers
    return np.stack([powers(ring.block_root(i), count, ring.q) for i in range(count)])


@lru_cache(maxsize=2)
def interpolation_matrix(ring: Ring) -> Vector:
    """The inverse of the evaluation matrix: entry (j, i) is g_i^-j / 2^layers."""
    q, count = ring.q, 1 << ring.layers
    columns = [powers(pow(ring.block_root(i), -1, q), count, q) for i in range(count)]
    return np.stack(columns, axis=1) * pow(count, -1, q) % q


def block_roots(ring: Ring) -> Vector:
    return np.array([ring.block_root(i) for i in range(1 << ring.layers)], dtype=np.int64)


def ntt(ring: Ring, a: Vector) -> Vector:
    return _transform(ring, evaluation_matrix(ring), a)


def intt(ring: Ring, a: Vector) -> Vector:
    return _transform(ring, interpolation_matrix(ring), a)


def cache(ring: Ring, a: Vector) -> Vector:
    """Each block with all but its constant coefficient multiplied by the block's root."""
    blocks = a.reshape(-1, 1 << ring.layers, ring.block) % ring.q
    blocks[:, :, 1:] = blocks[:, :, 1:] * block_roots(ring)[:, None] % ring.q
    return blocks.ravel()


def short_cache(ring: Ring, a: Vector) -> Vector:
    """The cache without the constant coefficient of each block."""
    return cache(ring, a).reshape(-1, ring.block)[:, 1:].ravel()


def basemul(ring: Ring, a: Vector, b: Vector) -> Vector:
    """The blockwise product, summed over the polynomials of `b` for each row of `a`."""
    vector = b.reshape(-1, 1 << ring.layers, ring.block)
    matrix = a.reshape(-1, *vector.shape)
    sums: Vector = _schoolbook(matrix, vector, block_roots(ring)[:, None], ring.q).sum(axis=1)
    return sums.ravel() % ring.q


def polymul(ring: Ring, a: Vector, b: Vector) -> Vector:
    return _schoolbook(a, b, np.array([1 if ring.cyclic else -1]), ring.q)


def evaluate(ring: Ring, terms: Map, buffers: Mapping[str, Vector]) -> Vector:
    """The value of a contract's map."""
    values = [
        _OPERATIONS[term.operation](ring, *(buffers[name] for name in term.operands))
        * (term.factor % ring.q)
        % ring.q
        for term in terms
    ]
    total: Vector = np.sum(values, axis=0) % ring.q
    return total


def _transform(ring: Ring, matrix: Vector, a: Vector) -> Vector:
    # Halves of 16 bits keep a sum of 4096 products inside an int64.
    high, low = np.divmod(a.reshape(-1, 1 << ring.layers, ring.block) % ring.q, 1 << 16)
    result: Vector = ((matrix @ high % ring.q << 16) + matrix @ low) % ring.q
    return result.ravel()


def _schoolbook(a: Vector, b: Vector, wrap: Vector, q: int) -> Vector:
    """Products along the last axis, modulo X^d - wrap."""
    a, b, d = a % q, b % q, a.shape[-1]
    full = np.zeros((*a.shape[:-1], 2 * d), dtype=np.int64)
    for i in range(d):
        full[..., i : i + d] += a[..., i, None] * b % q
    result: Vector = (full[..., :d] + full[..., d:] % q * wrap) % q
    return result


_OPERATIONS: dict[Operation, Callable[..., Vector]] = {
    "copy": lambda ring, a: a % ring.q,
    "ntt": ntt,
    "intt": intt,
    "cache": cache,
    "short_cache": short_cache,
    "basemul": basemul,
    "polymul": polymul,
}
