"""The card of an exchange, for its gutters and its device, and the steps for joining by phone."""

from tenochtitlan_desk.documents.print_kit.guides import Section
from tenochtitlan_desk.rules.ladder import quote
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import Rules
from tenochtitlan_desk.wording import gold_text, lines_text, stones_text, tr, trn


def exchange_guide(rules: Rules, post: Post) -> list[Section]:
    start = trn(
        "Count your gutter: it should hold {stones}. Your till starts with {gold}.",
        "Count your gutters: each should hold {stones}. One till serves them, and starts with {gold}.",
        len(post.gutters),
        stones=stones_text(rules.start_stock),
        gold=gold_text(rules.till_float * len(post.gutters)),
    )
    turn = tr("One trade for each turn in the queue. Stones go in and out at the open end.")
    gutter = tr("Gutter empty: the child comes back later; never refill it. Gutter full: use the tub.")
    end = tr(
        "Trading goes on after the conch horn and the build stop. "
        "At the end, only finish the trade that you have begun."
    )
    if post.device == "paper":
        before, (heading, trade), wrong, last = [start], *_on_paper(rules)
    else:
        before = [*_joining(post), start, tr("Set the number of stones and tap “That's right”.")]
        (heading, trade), wrong, last = _on_screen(rules, post)
    return [
        Section(tr("Before the start"), before),
        Section(heading, [*trade, turn, _price_example(rules)]),
        Section(tr("If something goes wrong"), [gutter, *wrong]),
        Section(tr("At the end"), [end, last]),
    ]


def _on_paper(rules: Rules) -> tuple[Section, list[str], str]:
    trade = [
        tr("Add up the prices on the gutter's fields, or look the total up in the price table."),
        tr("Hand over stones and gold. You need only write it down if the leader gave you a trade sheet."),
        tr("Every few minutes, call out the stock of each gutter to the leader, for the board."),
    ]
    wrong = [
        tr("A mistake: hand everything back, and begin the trade again."),
        tr("Gold runs low: get more from the leader, and note how much."),
    ]
    return (
        Section(tr("A trade"), trade),
        wrong,
        tr("Then call out the last stock, and bring the till to the leader."),
    )


def _on_screen(rules: Rules, post: Post) -> tuple[Section, list[str], str]:
    shared = len(post.gutters) > 1
    trade = [
        *([tr("Tap the colour of the stones first. You choose it anew for every trade.")] if shared else []),
        tr("Tap the number of stones, beside “Child BUYS” or “Child SELLS”."),
        *([tr("Tap the child's district as well.")] if rules.ask_district else []),
        tr("Do what the screen says: take this, give that. Then tap the large key, which books it."),
    ]
    wrong = [
        tr("Wrong tap: “Undo” tells you what to hand back."),
        tr("The gutter does not match the screen: tap “More” and “Recount”."),
        tr("Gold runs low: get more from the leader, then tap “More”, “Till” and “Top up”."),
    ]
    if post.device != "laptop":
        wrong.append(tr("No connection: just carry on. Your device sends everything later."))
    dead = {
        "phones": tr("Phone dead: scan your exchange's code at the leader's with another, and count again."),
        "tablets": tr("Tablet dead: tell the leader. On the spare, choose your exchange and count again."),
    }
    wrong += [dead[post.device]] if post.device in dead else []
    wrong.append(tr("No device left: add up the prices on the gutter, and call out the stock to the leader."))
    last = tr("Then count stones and gold: “More”, “Recount” and “Till”. Bring the till to the leader.")
    if post.device != "laptop":
        last += " " + tr("Leave your device on until the leader has all your trades.")
    return Section(tr("A trade is three taps") if shared else tr("A trade is two taps"), trade), wrong, last


def _joining(post: Post) -> list[str]:
    if post.device != "phones":
        return [tr("Leave lid or cover open and the power button alone: both send the device to sleep.")]
    return [
        tr("Switch flight mode on, then join the game's Wi-Fi. Set the screen lock to never."),
        _android(),
        tr("Scan your code at the leader's with the camera app, and tap the large key. Use no private tab."),
    ]


def _android() -> str:
    return tr(
        "Android asks whether to stay on a Wi-Fi without internet: say yes, and not to ask again. "
        "Otherwise it does not come back after a dead spot."
    )


def phone_guide() -> list[Section]:
    return [
        Section(
            tr("Get the phone ready"),
            [
                tr("Switch flight mode on, and then Wi-Fi. Otherwise the phone looks for the internet."),
                tr("Join the game's Wi-Fi. The leader has the password; the children must not get it."),
                _android(),
                tr(
                    "Set the screen lock to never, and make the screen bright. The power button still locks it."
                ),
            ],
        ),
        Section(
            tr("Take your station"),
            [
                tr("The leader shows your station's code on the laptop."),
                tr("Scan it with the camera app. A scanner app or a private tab would forget your trades."),
                tr("Tap the large key on the page that opens. At an exchange, count the gutter next."),
                tr("Try it out: close the tab and scan again. The laptop must show the same phone."),
            ],
        ),
        Section(
            tr("During the game"),
            [
                tr("No connection: just carry on. Your device sends everything later."),
                tr("Do not reload the page. If you did and see an error, go back and tap the large key."),
                tr("At the end, come to the laptop with the page open, until the leader has everything."),
            ],
        ),
    ]


def _price_example(rules: Rules) -> str:
    """With the default rules: ten stones from forty."""
    zones = rules.zones // 2
    offer = quote(rules, "buy", zones * rules.zone_size, min(zones, 2) * rules.zone_size)
    return tr(
        "The emptier the gutter, the dearer the stone. At stock {stock}, the price of {stones} "
        "is {lines} = {gold} gold.",
        stock=offer.stock_before,
        stones=stones_text(offer.stones),
        lines=lines_text(offer.lines),
        gold=offer.total,
    )
