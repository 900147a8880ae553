"""The one way in which the product says no."""


class Refusal(Exception):
    """Something was not done, and nothing changed. `wording.explain` turns code and facts into a sentence."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.code} {self.facts}"
