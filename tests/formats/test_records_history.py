"""Compression history and image type, from files and records to what is written."""

import io
from datetime import UTC, datetime

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from irisdesk.core.errors import InputError
from irisdesk.formats.imagefiles import NOTED_SUFFIXES, decode_file, encode_file
from irisdesk.formats.records import (
    Circle,
    CompressionHistory,
    ImageHistory,
    ImageType,
    Picture,
    read_record,
    write_record,
)
from tests.formats.test_records_foreign import PIXELS, PNG, der, iso2005, iso2011, iso39794, numbers, type17
from tests.support.eyes import photo

LOSSLESS, UNKNOWN, LOSSY = CompressionHistory


def saved(pixels, form, **options):
    Image.fromarray(pixels).save(buffer := io.BytesIO(), form, **options)
    return buffer.getvalue()


def part():
    return np.ascontiguousarray(photo()[140:340, 200:440])


@pytest.mark.parametrize(
    ("form", "options", "history"),
    [
        ("PNG", {}, LOSSLESS),
        ("BMP", {}, LOSSLESS),
        ("TIFF", {"compression": "tiff_lzw"}, LOSSLESS),
        ("TIFF", {"compression": "jpeg"}, LOSSY),
        ("JPEG", {"quality": 100}, LOSSY),
        ("JPEG", {"comment": ImageHistory(LOSSLESS, ImageType.CROPPED).note}, LOSSY),
        ("WEBP", {"lossless": True, "icc_profile": b"odd"}, LOSSLESS),
        ("WEBP", {}, LOSSY),
        ("AVIF", {}, UNKNOWN),
        ("JPEG2000", {}, LOSSLESS),
        ("JPEG2000", {"num_resolutions": 2, "codeblock_size": (16, 16), "no_jp2": True}, LOSSLESS),
        ("JPEG2000", {"tile_size": (64, 64), "quality_layers": [20, 5, 0]}, LOSSLESS),
        ("JPEG2000", {"irreversible": True}, LOSSY),
        ("JPEG2000", {"quality_layers": [4]}, LOSSY),
    ],
)
def test_a_file_is_as_lossy_as_its_coding(form, options, history):
    assert decode_file(saved(part(), form, **options)).history.compression is history


def test_deep_colour_and_flat_jpeg_2000_are_not_taken_for_lossy():
    deep = cv2.imencode(".jp2", part().astype(np.uint16) * 4, [cv2.IMWRITE_JPEG2000_COMPRESSION_X1000, 1000])[1]
    colour = saved(np.dstack([part()] * 3), "JPEG2000", mct=1)
    for data in (deep.tobytes(), colour, saved(np.zeros((99, 99), np.uint8), "JPEG2000")):
        assert decode_file(data).history.compression is LOSSLESS


@settings(max_examples=150)
@given(st.sampled_from(["JPEG2000", "WEBP", "JPEG"]), st.integers(0, 200), st.binary(min_size=1, max_size=2))
def test_a_damaged_header_gives_a_history_or_a_fault(form, position, junk):
    data = bytearray(saved(PIXELS, form, exif=dated("2021:06:07 08:09:10", "+02:00")))
    data[position : position + len(junk)] = junk
    try:
        history = decode_file(bytes(data)).history
    except InputError:
        return
    assert history.compression in ([LOSSY] if form == "JPEG" else list(CompressionHistory))


def dated(time, zone):
    exif = Image.Exif()
    exif.get_ifd(0x8769).update({0x9003: time, 0x9011: zone})
    return exif.tobytes()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "TIFF"])
def test_a_photograph_has_the_date_that_its_camera_gave_it(form):
    times = "2021:06:07 08:09:10", "0000:00:00 00:00:00"
    found = [decode_file(saved(PIXELS, form, exif=dated(time, "+02:00"))).taken_at for time in times]
    assert found == [datetime(2021, 6, 7, 6, 9, 10, tzinfo=UTC), None]


JPEG = saved(PIXELS, "JPEG")
CROPPED_BY_EXTENSION = der(0xA1, der(0xA1, numbers(3)))
STATED = [
    (iso2011(earlier=0), UNKNOWN, 1),
    (iso2011(earlier=1, kind=3), LOSSLESS, 3),
    (iso2011(earlier=2, kind=7), LOSSY, 7),
    (iso2011(earlier=1, kind=2), LOSSLESS, 1),  # it is not 640x480
    (iso2011(saved(PIXELS, "JPEG2000", irreversible=True), 10, earlier=1), LOSSY, 1),
    (iso2005(), LOSSLESS, 1),
    (iso2005(JPEG, 6), LOSSY, 1),
    (iso39794(), UNKNOWN, 1),
    (iso39794(more=der(0xA1, numbers(7)) + numbers(1, first=6)), LOSSLESS, 7),
    (iso39794(more=CROPPED_BY_EXTENSION + der(0xA3, numbers(4)) + numbers(1, first=6)), LOSSY, 3),
    (type17(PNG, b"PNG"), LOSSLESS, 1),
    (type17(saved(PIXELS, "JPEG2000"), b"JP2"), LOSSY, 1),
]


@pytest.mark.parametrize("case", range(len(STATED)))
def test_a_record_is_believed_unless_its_image_is_worse(case):
    data, compression, image_type = STATED[case]
    assert read_record(data)[0].history == (compression, image_type)


@settings(max_examples=80)
@given(
    st.builds(ImageHistory, st.sampled_from(CompressionHistory), st.sampled_from(ImageType).filter(lambda n: n != 2)),
    st.lists(st.sampled_from([".iso", ".an2", *sorted(NOTED_SUFFIXES)]), min_size=1, max_size=4),
    st.sampled_from(["raw", "png", "jp2"]),
)
def test_no_chain_of_conversions_improves_a_history(history, suffixes, compression):
    image = Picture(PIXELS, history=history)
    for suffix in suffixes:
        if suffix in NOTED_SUFFIXES:
            image = decode_file(encode_file(image.pixels, suffix, image.history))
        else:
            (image,) = read_record(
                write_record([Picture(image.pixels, history=image.history)], suffix, None, compression)
            )
    through_jpeg = bool({".jpg", ".jpeg"} & set(suffixes))
    assert image.history == (LOSSY if through_jpeg else history.compression, history.image_type)
    assert through_jpeg or np.array_equal(image.pixels, PIXELS)


@pytest.mark.parametrize(("source", "asked"), [(3, 1), (3, 2), (7, 1), (7, 3)])
def test_cropping_and_masking_cannot_be_undone(source, asked):
    picture = Picture(PIXELS, iris=Circle(3, 3, 2), history=ImageHistory(LOSSY, ImageType(source)))
    with pytest.raises(InputError, match=rf"already cropped.* \(type {source}\), so it cannot be type {asked}"):
        write_record([picture], ".iso", asked)
