"""What the planner needs to know of a way to multiply modulo q. Back ends supply these."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from ntt_gen.plan.steps import Product
from ntt_gen.ring.interval import Interval


class Arithmetic(Hashable, Protocol):
    @property
    def q(self) -> int: ...

    @property
    def name(self) -> str:
        """For people, such as "packed Plantard"."""

    @property
    def families(self) -> tuple[str, ...]:
        """The values of `--reduction` that allow it."""

    @property
    def lanes(self) -> int:
        """How many neighbouring groups one instruction works on."""

    @property
    def lane(self) -> Interval:
        """What a lane of a register can hold."""

    @property
    def preferred(self) -> Interval | None:
        """Butterflies are cheaper if their results stay in here, so operands are moved there."""

    @property
    def max_terms(self) -> int:
        """How many products can share a reduction."""

    @property
    def reduce_cost(self) -> int:
        """In units of one addition."""

    @property
    def can_fold(self) -> bool: ...

    def product(self, step: Product, operands: Sequence[Interval]) -> Interval | None:
        """The range of the result, or None if the method is not valid for these operands."""

    def reduced(self, operand: Interval, centre: int) -> Interval | None:
        """The same, for a `Reduce` step."""
