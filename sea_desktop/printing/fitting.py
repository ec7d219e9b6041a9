"""Choosing the size of a sheet's type: the largest at which it needs no more paper."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sea_desktop.printing.flow import Pages, paginate
from sea_desktop.printing.measure import Measure
from sea_desktop.printing.strips import Band


def fitted(
    lay_out: Callable[[Measure], Sequence[Band]], measure: Measure, zooms: Sequence[float], *, fillable: bool
) -> Pages:
    """The zooms come largest first. One below 1 is taken only to save a page, or to keep play on one page."""
    if measure.fixed and measure.writable and not fillable:  # large type has no zoom to give, so spare lines go
        ways = (measure, replace(measure, writable=False))
        return min((paginate(lay_out(one), one, fillable=False) for one in ways), key=lambda one: len(one.pages))
    tried: list[Pages] = []
    for zoom in (measure.zoom,) if measure.fixed else zooms:
        bands = lay_out(zoomed := measure.zoomed(zoom))
        pages = paginate(bands, zoomed, fillable=fillable)
        least = max(1, sum(band.ends_page for band in bands))
        if len(pages.pages) <= least and not (pages.carried or pages.gave_way) and zoom >= 1:
            return pages
        saves_a_page = not tried or len(pages.pages) < min(len(one.pages) for one in tried)
        if zoom >= 1 or saves_a_page or (not pages.carried and all(one.carried for one in tried)):
            tried.append(pages)
    return min(tried, key=lambda one: (len(one.pages), one.carried, one.gave_way))
