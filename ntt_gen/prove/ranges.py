"""The range of each output coefficient, as tight as is needed or cheap."""

from ntt_gen.prove.domain import Domain
from ntt_gen.prove.exact import Cone
from ntt_gen.prove.run import Output
from ntt_gen.ring.interval import Interval

_MAX_SHAPES = 2
"""A reduction treats all coefficients alike, so its exact range costs only a few queries."""


def output_bounds(domain: Domain, outputs: list[Output], allowed: Interval, tighten: bool) -> list[Interval]:
    """Every bound that is returned is among the domain's facts."""
    bounds = []
    for output in outputs:
        domain.site = output.site
        bounds.append(domain.checked_bound(output.form))
    if not tighten and Interval.hull(bounds).within(allowed):
        return bounds
    cones = [Cone.of(output.form) for output in outputs]
    alike = all(c and c.is_of_one_input for c in cones) and len({c and c.shape for c in cones}) <= _MAX_SHAPES
    for i, (cone, bound) in enumerate(zip(cones, bounds, strict=True)):
        if cone and alike:
            bounds[i] = cone.tightened(bound)
        elif cone and not bound.within(allowed) and cone.stays_in(allowed):
            bounds[i] = bound & allowed
        elif not bound.within(allowed):
            break
        if cone and bounds[i] != bound:
            domain.facts.queries.setdefault(cone.query(bounds[i]), outputs[i].site)
    return bounds
