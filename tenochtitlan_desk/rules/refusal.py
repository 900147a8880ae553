"""The one way in which the product says no."""

from tenochtitlan_desk.rules.refusal_codes import Code


class Refusal(Exception):
    """Something was not done, and nothing changed. `wording.explain` turns code and facts into a sentence."""

    def __init__(self, code: Code, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.code} {self.facts}"
