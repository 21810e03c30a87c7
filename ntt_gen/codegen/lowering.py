"""From the steps of a plan to the instructions of a method, on virtual registers."""

from collections.abc import Callable, Sequence

from ntt_gen.codegen.loop import Body
from ntt_gen.codegen.method import Method, Terms
from ntt_gen.plan.steps import Butterfly, Fold, Offset, Product, Reduce, Step
from ntt_gen.ring.interval import Interval


class Lowering:
    """`fetch` gives the register of an input, and `finished` is told of each result."""

    def __init__(
        self,
        body: Body,
        method: Method,
        ranges: Sequence[Interval],
        fetch: Callable[[int], str],
        finished: Callable[[int, str], None] = lambda value, register: None,
        annotate: bool = True,
    ) -> None:
        self.body, self.method, self.ranges = body, method, ranges
        self.fetch, self.finished, self.annotate = fetch, finished, annotate
        self.registers: dict[int, str] = {}
        self.waiting: dict[int, Product] = {}
        """Products that are put off in the hope of fusing them with a butterfly."""

    def run(self, steps: Sequence[Step]) -> None:
        body, method = self.body, self.method
        for step in steps:
            match step:
                case Product(added=True):
                    self.waiting[step.result] = step
                case Product():
                    self._product(step)
                case Butterfly():
                    self._butterfly(step)
                case Reduce(result, source, centre):
                    x = self._operand(source, f"reduce to {self.ranges[result]}")
                    self._define(result, method.reduce(body, x, self.ranges[source], centre))
                case Offset(result, source, amount):
                    x = self._operand(source, f"move to {self.ranges[result]}")
                    self._define(result, method.offset(body, x, amount))
                case Fold(result, source, lowest):
                    x = self._operand(source, f"add q if below {lowest}")
                    self._define(result, method.fold(body, x, lowest))

    def register(self, value: int) -> str:
        if value in self.waiting:
            self._product(self.waiting.pop(value))
        if value not in self.registers:
            self.registers[value] = self.fetch(value)
        return self.registers[value]

    def _operand(self, value: int, note: str) -> str:
        register = self.register(value)
        self.body.note(note)
        return register

    def _define(self, value: int, register: str) -> None:
        self.registers[value] = register
        self.finished(value, register)

    def _terms(self, step: Product) -> Terms:
        return [(self.register(value), w) for value, w in step.terms]

    def _product(self, step: Product) -> None:
        terms = self._terms(step)
        if self.annotate:
            self.body.note(f"layer {step.layer + 1}: " + ("multiply" if len(terms) == 1 else "two products"))
        self._define(step.result, self.method.multiply(self.body, terms, step.centre))

    def _butterfly(self, step: Butterfly) -> None:
        body, method = self.body, self.method
        if step.b in self.waiting:
            terms, a = self._terms(self.waiting[step.b]), self.register(step.a)
            body.note(f"layer {step.layer + 1}: butterfly" + " with two products" * (len(terms) > 1))
            results = Interval.hull(self.ranges[value] for value in (step.a, step.sum, step.difference))
            factors = (value for value, _ in self.waiting[step.b].terms)
            operands = Interval.hull(self.ranges[value] for value in (step.a, *factors))
            if pair := method.butterfly(body, a, terms, operands, results):
                for value, register in zip((step.sum, step.difference), pair, strict=True):
                    self._define(value, register)
                return
        light = step.b not in self.waiting
        b, a = self.register(step.b), self.register(step.a)
        body.note(f"layer {step.layer + 1}: add and subtract" if light else "")
        self._define(step.sum, method.add(body, a, b))
        self._define(step.difference, method.subtract(body, a, b))
