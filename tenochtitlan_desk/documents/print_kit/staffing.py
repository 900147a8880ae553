"""The posts of a plan, in the words of the kit."""

from tenochtitlan_desk.documents.print_kit.amounts import district_size
from tenochtitlan_desk.rules.posts import Job, Post, posts
from tenochtitlan_desk.rules.settings import Equipment, Rules
from tenochtitlan_desk.wording import equipment_name, tr


def exchanges(rules: Rules) -> list[Post]:
    return [post for post in posts(rules) if post.gutters]


def devices(rules: Rules) -> list[Equipment]:
    """One for each exchange."""
    return [post.device for post in exchanges(rules)]


def post_with(rules: Rules, job: Job) -> Post:
    return next(post for post in posts(rules) if job in post.jobs)


def people(rules: Rules) -> int:
    return sum(post.people for post in posts(rules))


def task_text(post: Post) -> str:
    if post.gutters:
        trading = (
            tr("buys and sells stones") if post.people == 1 else tr("one sees to the price, one to the till")
        )
        return f"{trading} ({equipment_name(post.device)})"
    if not post.people:
        return tr("older children keep it in turns")
    tasks = {
        "leader": tr("keeps the time, gives the signals, holds the reserve"),
        "base": tr("marks slips and pays rows; counts a city at the end"),
        "rounds": tr("looks after the children who keep the bases"),
        "site": tr("sees that everyone builds by the rules"),
        "roofs": tr("sells roofs"),
        "spare": tr("relieves the others"),
    }
    return ", ".join(tasks[job] for job in post.jobs)


def group_text(rules: Rules) -> str:
    return tr(
        "{children} children, up to {each} in a district · {minutes} min · {people} people with the leader",
        children=rules.boys,
        each=district_size(rules),
        minutes=rules.minutes,
        people=people(rules),
    )
