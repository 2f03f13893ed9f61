"""Estimates with their 95% intervals."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from ..i18n import decimal


def _deviations(claims: int) -> float:
    """Among several claims, each must be surer for all of them to hold 95% of the time."""
    return NormalDist().inv_cdf(1 - 0.025 / claims)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    is_share: bool = True

    def differs_from(self, other: "Estimate | float") -> bool:
        low, high = (other.low, other.high) if isinstance(other, Estimate) else (other, other)
        return self.low > high or self.high < low

    def _shown(self, number: float) -> str:
        return decimal(100 * number, 1) if self.is_share else decimal(number, 2)

    @property
    def text(self) -> str:
        return self._shown(self.value) + ("%" if self.is_share else "")

    @property
    def span(self) -> str:
        return f"{self._shown(self.low)}–{self._shown(self.high)}"

    def __str__(self) -> str:
        return f"{self.text} ({self.span})"


def share(successes: float, trials: int, claims: int = 1) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so for them it errs on the wide side."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value, deviations = successes / trials, _deviations(claims)
    weight = deviations**2 / trials
    middle = (value + weight / 2) / (1 + weight)
    reach = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(
        value, max(0.0, min(value, middle - reach)), min(1.0, max(value, middle + reach))
    )


def mean(total: float, squares: float, trials: int, *, is_signed: bool = False) -> Estimate:
    value = total / trials
    variance = max(0.0, squares - total * value) / max(1, trials - 1)
    reach = _deviations(1) * sqrt(variance / trials)
    return Estimate(
        value,
        value - reach if is_signed else max(0.0, value - reach),
        value + reach,
        is_share=False,
    )


@dataclass(frozen=True)
class Points(Estimate):
    """A change in a share, in percentage points."""

    is_share: bool = False

    @classmethod
    def beyond(cls, estimate: Estimate, usual: float = 0) -> "Points":
        value, low, high = (
            100 * (n - usual) for n in (estimate.value, estimate.low, estimate.high)
        )
        return cls(value, low, high)

    def _shown(self, number: float) -> str:
        return ("−" if round(number, 1) < 0 else "+") + decimal(abs(number), 1)

    @property
    def span(self) -> str:
        return f"{self._shown(self.low)} … {self._shown(self.high)}"
