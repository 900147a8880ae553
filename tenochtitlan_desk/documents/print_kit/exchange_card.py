"""The card of an exchange, for its gutters and its device, and the steps for joining by phone."""

from tenochtitlan_desk.documents.print_kit.guides import Section, about, short_of_gold
from tenochtitlan_desk.rules.ladder import Side, quote, stone_price
from tenochtitlan_desk.rules.posts import Post
from tenochtitlan_desk.rules.settings import Equipment, Rules
from tenochtitlan_desk.wording import colour_name, equipment_name, gold_text, stones_text, tr, trn

_EXAMPLE_LOT = 3


def exchange_guide(rules: Rules, post: Post, *, mat: bool) -> list[Section]:
    task = tr(
        "You buy and sell only stones in {colours}, for gold, with children of all districts: one "
        "trade for each turn in the queue.",
        colours=" + ".join(colour_name(rules, colour) for colour in post.gutters),
    )
    gutters = len(post.gutters)
    gutter = (
        trn(
            "Your gutter is the printed mat.",
            "Your {n} gutters are the printed mats, one for each colour.",
            gutters,
        )
        if mat
        else trn(
            "Your gutter has the printed strip along it.",
            "Your {n} gutters have the printed strips along them.",
            gutters,
        )
    )
    start = tr(
        "Fill a gutter with {stones}, one to a field, from field 1 and without gaps. Your till starts "
        "with {gold}.",
        stones=stones_text(rules.start_stock),
        gold=gold_text(rules.till_float * gutters),
    )
    empty = tr(
        "Too few stones: sell what there is, and never refill. Gutter full: further stones go into "
        "the bowl (the tub), at 1 gold each. They count as stock, and leave first."
    )
    end = tr(
        "Trading goes on after one and two blasts of the horn. At three, the end, only finish the "
        "trade that you have begun."
    )
    before = [f"{gutter} {start}"]
    if post.device == "paper":
        trades, wrong, last = _on_paper(rules, post)
    else:
        before += [
            *_joining(post),
            tr("The screen asks how many stones lie in the gutter. Set the number and tap “That's right”."),
        ]
        trades, wrong, last = _on_screen(rules, post)
    before.append(tr("Trading begins when the leader starts the game."))
    return [
        about(task),
        Section(tr("Before the start"), before),
        *trades,
        Section(tr("If something goes wrong"), [empty, *wrong]),
        Section(tr("At the end"), [end, last]),
    ]


def _on_paper(rules: Rules, post: Post) -> tuple[list[Section], list[str], str]:
    meanwhile = [
        tr(
            "The price table has the same totals ready. Write trades down only if the leader gave you a "
            "trade sheet."
        ),
        tr(
            "Every few minutes, call out your stock to the leader: the colour, and how many stones lie there."
        ),
    ]
    if post.people > 1:
        meanwhile.append(tr("One of you lays the stones and names the price, and the other keeps the till."))
    wrong = [
        tr(
            "A mistake, or the child lacks gold: lay the stones as they were, hand all gold back, and "
            "begin again."
        ),
        short_of_gold(),
    ]
    return (
        [_worked(rules, "buy"), _worked(rules, "sell"), Section(tr("During the game"), meanwhile)],
        wrong,
        tr("Then call out the last stock, and bring the till to the leader."),
    )


def _worked(rules: Rules, side: Side) -> Section:
    """At the starting stock, or as near to it as keeps the lot on the mat."""
    lot = min(_EXAMPLE_LOT, rules.places // 2)
    stock = min(max(rules.start_stock, lot), rules.places - lot)
    offer = quote(rules, side, stock, lot)
    places = range(stock, stock - lot, -1) if side == "buy" else range(stock + 1, stock + lot + 1)
    facts = {
        "stock": stock,
        "stones": stones_text(lot),
        "fields": ", ".join(map(str, places)),
        "prices": "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(
            str(stone_price(rules, side, place)) for place in places
        ),
        "gold": gold_text(offer.total),
    }
    if side == "buy":
        text = tr(
            "Take the last stones away, and add up the purchase prices beneath them. Say {stock} lie "
            "there and the child wants {stones}: fields {fields} show {prices}. Take {gold}, give "
            "{stones}.",
            **facts,
        )
        return Section(tr("The child buys"), [text], offer)
    text = tr(
        "Add up the sale prices of the next free fields, and lay the stones on them. Say {stock} lie "
        "there and the child brings {stones}: fields {fields} show {prices}. Take {stones}, give "
        "{gold}.",
        **facts,
    )
    return Section(tr("The child sells"), [text], offer)


def _on_screen(rules: Rules, post: Post) -> tuple[list[Section], list[str], str]:
    shared = len(post.gutters) > 1
    trade = [
        *([tr("Tap the colour of the stones first. You choose it anew for every trade.")] if shared else []),
        tr("Tap the number of stones, beside “Child BUYS” or “Child SELLS”."),
        *([tr("Tap the child's district as well.")] if rules.ask_district else []),
        tr("The screen says what to take and what to give. Do that, then book it with the large key."),
        tr("Stones leave from the last full field, and arrive on the next free one."),
    ]
    wrong = [
        tr("Wrong tap: “Undo” tells you what to hand back."),
        tr(
            "The gutter does not match the screen: tap “More” and “Recount”. If the screen asks for a "
            "count by itself, count as at the start."
        ),
        short_of_gold() + " " + tr("Enter new gold under “More”, “Till” and “Top up”."),
    ]
    if post.device != "laptop":
        wrong.append(tr("No connection: just carry on. Your device sends everything later."))
    dead = {
        "phones": tr("Phone dead: scan your exchange's code at the leader's with another, and count again."),
        "tablets": tr("Tablet dead: tell the leader. On the spare, choose your exchange and count again."),
    }
    wrong += [dead[post.device]] if post.device in dead else []
    wrong.append(
        tr(
            "No device left: add up the prices of the fields, as printed above them. Purchase means that "
            "the child buys. Call out the stock to the leader."
        )
    )
    last = tr("Then count stones and gold: “More”, “Recount” and “Till”. Bring the till to the leader.")
    if post.device != "laptop":
        last += " " + tr("Leave your device on until the leader has all your trades.")
    return [Section(tr("A trade"), trade)], wrong, last


def _joining(post: Post) -> list[str]:
    if post.device == "laptop":
        return [tr("The leader opens your exchange on the laptop.") + " " + staying_awake(post.device)]
    if post.device == "tablets":
        return [
            tr(
                "Tap “This device helps”, type the code that the leader shows under “Stations”, and tap your "
                "exchange."
            ),
            staying_awake(post.device),
        ]
    return [
        tr("Flight mode on, then Wi-Fi on again and join the game's; the leader has its password.")
        + " "
        + _screen_lock(),
        _android(),
        tr("Scan your code at the leader's with the camera app, and tap the large key. Use no private tab."),
    ]


def staying_awake(device: Equipment) -> str:
    return tr(
        "{device}: keep it open and do not lock it. Its lid, its power button and the lock screen "
        "send it to sleep.",
        device=equipment_name(device),
    )


def _screen_lock() -> str:
    return tr("Set the screen lock to never, or to the longest time.")


def _android() -> str:
    return tr(
        "If Android asks, stay on the Wi-Fi without internet. From Android 17, allow the browser the "
        "permission ‘Nearby devices’."
    )


def phone_guide() -> list[Section]:
    return [
        Section(
            tr("Get the phone ready"),
            [
                tr("Switch flight mode on, and then Wi-Fi. Otherwise the phone looks for the internet."),
                tr("Join the game's Wi-Fi. The leader has the password; the children must not get it."),
                _android(),
                _screen_lock(),
                tr("Make the screen bright, and leave the power button alone."),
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
