"""How today differs from the printed plan: what to tell the children, and which helpers move."""

from collections import Counter
from collections.abc import Iterator

from tenochtitlan_desk.rules.posts import Job, posts, staffed
from tenochtitlan_desk.rules.settings import COLOURS, Rules
from tenochtitlan_desk.wording.catalogue import lookup, tr
from tenochtitlan_desk.wording.posts import lap_text, post_name


def announcements(printed: Rules, today: Rules) -> list[str]:
    return list(_announcements(staffed(printed), staffed(today)))


def _announcements(printed: Rules, today: Rules) -> Iterator[str]:
    each, more = divmod(today.boys, len(COLOURS))
    if today.boys != printed.boys:
        size = tr("{fewer} or {more}", fewer=each, more=each + 1) if more else each
        yield tr("We are {children} children today, {size} in each district.", children=today.boys, size=size)
    if today.boys > len(COLOURS) * today.slips >= printed.boys:
        yield tr("Share the slips: whoever is not running leaves theirs at the base.")
    if today.minutes != printed.minutes:
        yield tr("We play for {new} minutes instead of {old}.", new=today.minutes, old=printed.minutes)
    if today.lap_seconds != printed.lap_seconds:
        yield tr("A lap takes about {new} instead of {old}.", new=lap_text(today), old=lap_text(printed))
    if _children_keep_bases(today) != _children_keep_bases(printed):
        yield (
            tr("You keep your base yourselves, in turns.")
            if _children_keep_bases(today)
            else tr("A helper keeps each base.")
        )
    if shared := [name for name in _exchanges(today) if name not in _exchanges(printed)]:
        yield tr("New today: {exchanges}.", exchanges=", ".join(shared))
    if bool(today.roof_helpers) != bool(printed.roof_helpers):
        yield (
            tr("Roofs are sold at the roof stand.")
            if today.roof_helpers
            else tr("Roofs are sold at the building site.")
        )


def moves(printed: Rules, today: Rules) -> list[str]:
    """Only the leader knows who is missing, so the sentences name the posts that lose people and those that gain."""
    before, now = _people(printed), _people(today)
    lines = []
    if freed := before - now:
        lines.append(tr("Take people from: {posts}.", posts=_listed(freed)))
    if needed := now - before:
        lines.append(tr("Send them to: {posts}.", posts=_listed(needed)))
    if _exchanges(today) != _exchanges(printed):
        lines.append(tr("Each gutter takes its card and its gold along."))
    if taken_on := [job for job in posts(today)[0].jobs if job not in posts(printed)[0].jobs]:
        lines.append(tr("You also keep: {posts}.", posts=", ".join(map(_job_name, taken_on))))
    return lines


def _children_keep_bases(rules: Rules) -> bool:
    return any(post.district and not post.people for post in posts(rules))


def _exchanges(rules: Rules) -> list[str]:
    return [post_name(rules, post) for post in posts(rules) if post.gutters]


def _people(rules: Rules) -> Counter[str]:
    """The four bases count as one post."""
    people: Counter[str] = Counter()
    for post in posts(rules):
        people[post_name(rules, post) if post.gutters else _job_name(post.job)] += post.people
    return people


def _job_name(job: Job) -> str:
    return tr("Bases") if job == "base" else lookup(f"job.{job}")


def _listed(people: Counter[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} ({count})" for name, count in people.items())
