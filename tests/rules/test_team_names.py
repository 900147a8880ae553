import pytest

from tenochtitlan_desk import wording
from tenochtitlan_desk.rules.evaluation.findings import Finding
from tenochtitlan_desk.rules.refusal import Refusal
from tenochtitlan_desk.rules.settings import checked_rules

RULES = checked_rules({"teams": {"green": "Kolibris"}, "names": {"white": "Schwarz"}})


def test_a_team_without_a_name_is_called_like_its_bricks():
    names = [wording.team_name(RULES, colour) for colour in ("green", "white", "blue")]
    assert names == ["Kolibris", "Schwarz", "Blau"]
    assert wording.colour_name(RULES, "green") == "Grün"


def test_refusals_and_findings_name_the_team_for_a_district_and_the_bricks_for_a_gutter():
    assert "Kolibris" in wording.explain(Refusal("no_slips_left", district="green", most=13), RULES)
    assert "Kolibris" in wording.finding_text(Finding("late_row", "1", {"district": "green"}), RULES)
    assert "Grün" in wording.explain(Refusal("count_needed", colour="green"), RULES)


def test_a_team_name_may_have_24_characters_and_may_be_that_of_its_own_bricks():
    rules = checked_rules({"teams": {"blue": "x" * 24, "green": "Jade"}, "names": {"green": "Jade"}})
    assert rules.teams == {"blue": "x" * 24, "green": "Jade"}


@pytest.mark.parametrize(
    "teams",
    [
        {"blue": "x" * 25},
        {"blue": " "},
        {"blue": "Adler\n"},
        {"red": "Adler"},
        {"blue": "Adler", "green": " adler"},
        {"blue": "jade"},
        "Adler",
    ],
)
def test_team_names_that_cannot_be_shown_or_told_apart_are_refused(teams):
    with pytest.raises(Refusal) as refused:
        checked_rules({"teams": teams, "names": {"green": "Jade"}})
    assert refused.value.code == "setting_teams"
