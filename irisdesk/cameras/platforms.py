"""The modes of a camera on Windows and macOS, which OpenCV can set but not list."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from irisdesk.cameras.modes import Mode, at_best_rate
from irisdesk.cameras.pixels import RAW_FORMATS

_log = logging.getLogger(__name__)


def _merged(offers: Iterable[tuple[Mode, float]]) -> tuple[Mode, ...]:
    rates: dict[Mode, list[float]] = defaultdict(list)
    for mode, rate in offers:
        rates[mode].append(rate)
    return tuple(at_best_rate(mode, offered) for mode, offered in rates.items())


@cache
def directshow_modes(index: int, path: str) -> tuple[Mode, ...]:
    """Empty if the driver will not say. Asking is slow, so the answer is kept for as long as `path` has this index."""
    try:
        import comtypes
        from pygrabber.dshow_graph import FilterGraph
        from pygrabber.dshow_ids import subtypes

        comtypes.CoInitialize()  # each thread needs its own
        for code in RAW_FORMATS:  # it stops at a format that it has no name for
            subtypes.setdefault(f"{{{code.ljust(4).encode()[::-1].hex().upper()}-0000-0010-8000-00AA00389B71}}", code)
        graph = FilterGraph()
        graph.add_video_input_device(index)
        offers = graph.get_input_device().get_formats()
    except Exception as error:  # noqa: BLE001 - COM and a maker's driver can raise anything, and the camera may still work
        _log.warning("DirectShow listed no modes: %s", type(error).__name__)
        return ()
    return _merged(
        (Mode(offer["width"], abs(offer["height"]), offer["media_type_str"].replace("RGB24", "RGB3")), offer[bound])
        for offer in offers
        for bound in ("min_framerate", "max_framerate")
    )


def avfoundation_modes(unique_id: str) -> tuple[Mode, ...]:
    """They name no format, since macOS chooses that itself."""
    from AVFoundation import AVCaptureDevice
    from CoreMedia import CMVideoFormatDescriptionGetDimensions

    device = AVCaptureDevice.deviceWithUniqueID_(unique_id)
    return _merged(
        (Mode(*CMVideoFormatDescriptionGetDimensions(offer.formatDescription())), span.maxFrameRate())
        for offer in (device.formats() if device else ())
        for span in offer.videoSupportedFrameRateRanges()
    )
