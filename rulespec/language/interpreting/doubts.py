"""Each doubt about a text is a question with a cost on every answer. Other answers give other readings."""

from collections.abc import Iterator, Mapping, Sequence

from .data import Costs
from .templates import Unsayable


class Doubts:
    """One run through the questions. The first take the `given` answers, and the rest the cheapest."""

    def __init__(self, costs: Costs, given: Sequence[str]) -> None:
        self.costs, self.given = costs, given
        self.cost = 0.0
        self.signs: list[str] = []
        self._answers: dict[tuple[str, ...], str] = {}
        self._priced: list[dict[str, float]] = []

    def pick(self, question: str, options: Mapping[str, float], *contexts: str) -> str:
        """`options` has each answer's cost before fitting. The same question gets the same answer."""
        if not options:
            raise Unsayable(f"nothing answers {question}")
        key = (question, *contexts, *options)
        if key not in self._answers:
            signs = {
                answer: [f"{question}={answer}", *(f"{question}={answer}|{c}" for c in contexts)]
                for answer in options
            }
            priced = {
                answer: cost + sum(self.costs.get(sign, 0) for sign in signs[answer])
                for answer, cost in options.items()
            }
            asked = len(self._priced)
            answer = (
                self.given[asked]
                if asked < len(self.given)
                else min(priced, key=priced.__getitem__)
            )
            self._priced.append(priced)
            self._answers[key] = answer
            self.cost += priced[answer]
            self.signs += signs[answer]
        return self._answers[key]

    def whether(self, question: str, cost: float, *contexts: str) -> bool:
        """`cost` is that of a yes over a no."""
        return self.pick(question, {"no": max(0, -cost), "yes": max(0, cost)}, *contexts) == "yes"

    def pay(self, reason: str, cost: float, *contexts: str) -> None:
        self.pick(reason, {"yes": cost}, *contexts)

    def other_ways(self) -> Iterator[tuple[float, tuple[str, ...]]]:
        """Each run that differs from this in one answer, with what it would cost."""
        answers = list(self._answers.values())
        for asked in range(len(self.given), len(answers)):
            priced = self._priced[asked]
            for answer, cost in priced.items():
                if answer != answers[asked]:
                    yield self.cost + cost - priced[answers[asked]], (*answers[:asked], answer)
