"""`import --into`."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from sea_desktop.cli.inputs import campaign_to_change
from sea_desktop.exchange.importing import read_file
from sea_desktop.exchange.plan import Arrival, carry_out, plan
from sea_desktop.exchange.weighing import Weighing
from sea_desktop.rules.base.text import joined, same
from sea_desktop.rules.kinds import derive, standing_alone
from sea_desktop.rules.links.renaming import Rename, is_mentioned, remembering
from sea_desktop.rules.merging.difference import Difference, Side
from sea_desktop.rules.review.waivers import pinned
from sea_desktop.storage.errors import Unreadable
from sea_desktop.words import Phrase, tr

_LONGEST = 120
_KEPT: dict[Side, Phrase] = {
    "ours": Phrase("Yours is kept."),
    "theirs": Phrase("The file’s is kept."),
    "both": Phrase("Both are kept."),
}


def _quoted(text: str) -> str:
    line = " ".join(text.replace("\n", "; ").split())
    return f"“{line[:_LONGEST]}{'…' if line[_LONGEST:] else ''}”" if line else tr("nothing")


def _told(difference: Difference, weighing: Weighing) -> str:
    told, side = weighing.teller.tell(difference), weighing.side(difference)
    what, ours = joined(told.within, told.title), _quoted(told.values["ours"])
    if difference.clash:
        theirs = _quoted(told.values["theirs"])
        clash = tr("{what}: you have {ours} and the file has {theirs}.", what=what, ours=ours, theirs=theirs)
        return f"{clash} {_KEPT[side]}"
    return tr("{what}: {old} becomes {new}.", what=what, old=ours, new=_quoted(told.values[side]))


def _what_was_done(arrival: Arrival) -> Iterator[str]:
    title, weighing = arrival.theirs.title, arrival.weighing
    if arrival.choice == "add":
        yield tr("{title} is added.", title=title)
    elif arrival.choice == "both":
        new_name = tr("{name} (imported)", name=title)
        yield tr(
            "{title} may not be the one that is here, so it is added as {new_name}.", title=title, new_name=new_name
        )
    elif arrival.choice == "rules":
        yield tr("The house rules of {title} are taken.", title=title)
    elif arrival.choice == "skip":
        if arrival.theirs.kind == "campaign":
            yield tr("The settings of {title} are left out.", title=title)
        else:
            yield tr("{title} is left out.", title=title)
    elif weighing and arrival.brings_news:
        yield tr("{title} is merged.", title=title)
        news = (one for one in weighing.differences if one.clash or weighing.side(one) != "ours")
        yield from (f"{title}: {_told(one, weighing)}" for one in news)
    else:
        yield tr("{title} has nothing new.", title=title)


def import_into(arguments: Namespace) -> int:
    campaign = campaign_to_change(arguments.into)
    imported = read_file(arguments.file, campaign.context())
    if not imported.documents:
        raise Unreadable(arguments.file, " ".join([tr("There is nothing here to import."), *imported.report]))
    arrivals = plan(imported, campaign)
    done = [sentence for arrival in arrivals for sentence in _what_was_done(arrival)]
    renames = []
    for document in carry_out(arrivals, imported, campaign):  # in one save, each judged by the packs before it
        before, context = campaign.get(document.id), campaign.context()
        if before and not same(before.name, document.name) and is_mentioned(before, context):
            document = remembering(document, before.name)
            renames.append(Rename(document.id, before.name))
        after = pinned(document, before, derive(before, context).findings) if before else document
        campaign.edit({document.id: (before, standing_alone(after, context))})
    for rename in renames:  # nobody can be asked, so what players see keeps the old name, which still links
        campaign.edit(
            {one.id: (campaign.get(one.id), one) for one in rename.followed(campaign.context(), public=False)}
        )
    campaign.save()
    for sentence in (*done, *imported.report):
        print(f"sea-desktop: {sentence}", file=sys.stderr)
    return 0
