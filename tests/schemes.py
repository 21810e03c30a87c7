"""Makes kyber-py and dilithium-py do their transforms and products with our machine code."""

from collections import Counter

import numpy as np


class Offload:
    """A polynomial keeps, as `raw`, what our last kernel returned, so kernels feed one another as
    they would in C. The library sees the same value in [0, q), without the product's factor."""

    def __init__(self, kernels):
        self.q, self.prefix = kernels.manifest["q"], kernels.role("ntt")["symbol"].removesuffix("ntt")
        self.harnesses = {symbol: kernels.harness(entry) for symbol, entry in kernels.entries.items()}
        self.factor = kernels.role("basemul")["factor"]
        assert self.factor * kernels.role("intt")["factor"] % self.q == 1
        self.calls = Counter()

    def call(self, name, **inputs):
        harness = self.harnesses[self.prefix + name]
        for buffer in harness.contract.inputs:
            assert inputs[buffer.name].min() in buffer.accepts and inputs[buffer.name].max() in buffer.accepts
        self.calls[name.rstrip("0123456789x")] += 1
        (result,) = harness.run(inputs).values()
        return result

    def centred(self, coefficients, factor=1):
        return (np.array(coefficients, dtype=np.int64) * factor + self.q // 2) % self.q - self.q // 2

    def polynomial(self, ring, raw, is_ntt, factor=1):
        canonical = self.call("reduce_canonical", a=raw) * pow(factor, -1, self.q) % self.q
        result = ring(canonical.tolist(), is_ntt=is_ntt)
        result.raw, result.factor = raw, factor
        return result

    def transformed(self, polynomial):
        """As `ntt` returned it or, for one unpacked from a key, as `ntt` would return it."""
        if getattr(polynomial, "factor", None) == 1:
            return polynomial.raw
        lowest = self.harnesses[self.prefix + "ntt"].contract.outputs[0].returns.lo
        return (np.array(polynomial.coeffs) - lowest) % self.q + lowest

    def to_ntt(self, polynomial):
        return self.polynomial(polynomial.parent, self.call("ntt", a=self.centred(polynomial.coeffs)), True)

    def from_ntt(self, polynomial):
        product = getattr(polynomial, "factor", None) == self.factor
        raw = polynomial.raw if product else self.centred(polynomial.coeffs, self.factor)
        return self.polynomial(polynomial.parent, self.call("intt", a=raw), False)

    def multiply(self, a, b):
        raw = self.call("basemul", a=self.transformed(a), b=self.transformed(b))
        return self.polynomial(a.parent, raw, True, self.factor)

    def matrix_times_vector(self, matrix, vector):
        rows, columns = matrix.dim()
        a = np.array([matrix[i, j].coeffs for i in range(rows) for j in range(columns)]).ravel() % self.q
        b = [self.transformed(vector[j, 0]) for j in range(columns)]
        if rows == 1:
            cache = np.concatenate([self.call("cache", b=polynomial) for polynomial in b])
            raw = self.call(f"inner{columns}", a=a, b=np.concatenate(b), c=cache)
        else:
            raw = self.call(f"matvec{rows}x{columns}", a=a, b=np.concatenate(b))
        ring = matrix.parent.ring
        return matrix.parent(
            [[self.polynomial(ring, row, True, self.factor)] for row in raw.reshape(rows, -1)]
        )

    def install(self, monkeypatch, polynomials, modules):
        scale = polynomials.PolynomialNTT.__mul__
        monkeypatch.setattr(polynomials.Polynomial, "to_ntt", lambda a: self.to_ntt(a))
        monkeypatch.setattr(polynomials.PolynomialNTT, "from_ntt", lambda a: self.from_ntt(a))
        monkeypatch.setattr(
            polynomials.PolynomialNTT,
            "__mul__",
            lambda a, b: scale(a, b) if isinstance(b, int) else self.multiply(a, b),
        )
        monkeypatch.setattr(modules.Matrix, "__matmul__", lambda a, b: self.matrix_times_vector(a, b))
