"""Records as other software writes them, whole and damaged. They are built here, without our writers."""

import struct
import tracemalloc
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from irisdesk import Eye
from irisdesk.core.errors import InputError
from irisdesk.formats.images import encode_png
from irisdesk.formats.records import files, is_record, read_record

PIXELS = np.random.default_rng(0).integers(0, 256, (6, 8), np.uint8)
RAW, PNG = PIXELS.tobytes(), encode_png(PIXELS)


def iso2011(
    image=RAW, form=2, size=(8, 6), depth=8, flips=(1, 1), eye=2, count=1, miscount=0, bounds=(2, 2, 1, 1, 4, 4)
):
    rest = struct.pack(">H5BH5xB", 2020, 5, 17, 9, 255, 255, 0xFFFF, 2) + b"\xffABCD\x46ABCD"
    rest += struct.pack(">H4BHHB6x6HI", 1, eye, 1, form, flips[0] | flips[1] << 2, *size, depth, *bounds, len(image))
    body = (struct.pack(">I", 4 + len(rest) + len(image) + miscount) + rest + image) * count
    return b"IIR\x00020\x00" + struct.pack(">IHBB", 16 + len(body), count, 0, 1) + body


def iso2005(image=RAW, form=2, size=(8, 6), depth=8, flips=(1, 1), eye=2, count=1, polar=0):
    body = struct.pack(">BH", eye, count) + (struct.pack(">HB4xI", 1, 70, len(image)) + image) * count
    header = struct.pack(
        ">I2xBHH2xHHHBB16x", 45 + len(body), 1, 45, flips[0] | flips[1] << 2, form, *size, depth, polar
    )
    return b"IIR\x00010\x00" + header + body


def der(tag, *contents):
    content = b"".join(contents)
    length = bytes([len(content)]) if len(content) < 128 else b"\x83" + len(content).to_bytes(3)
    return bytes([tag]) + length + content


def numbers(*values, first=0):
    return b"".join(der(0x80 + tag, value.to_bytes(1 + (value > 127))) for tag, value in enumerate(values, first))


def iso39794(image=PNG, flips=(1, 1), eye=2, count=1):
    failed, scored = (der(0x30, der(0xA1, result)) for result in (der(0xA1, numbers(0)), numbers(70)))
    labels = numbers(eye) + numbers(*flips, first=4) + der(0xA7, numbers(2020, 5, 17, 9))
    extras = der(0xAB, failed, scored) + der(0xAD, numbers(2, 2, 1, 1, 4, 4)) + der(0x94, b"an extension")
    return der(0x66, der(0xA0, numbers(3, 2019)), der(0xA1, der(0x30, labels, der(0x88, image), extras) * count))


def tagged(kind, fields):
    rest = b"".join(b"\x1d%d.%03d:%s" % (kind, *field) for field in fields.items()) + b"\x1c"
    return b"%02d.001:%08d" % (kind, 15 + len(rest)) + rest


def transaction(*records):
    listed = b"".join(b"\x1e%d\x1f0" % kind for kind, _ in records)
    rest = b"\x1d1.003:1\x1f%d%s\x1c" % (len(records), listed)
    return b"1.01:%05d" % (10 + len(rest)) + rest + b"".join(record for _, record in records)


def type17(image=RAW, form=b"NONE", size=(8, 6), depth=8, flips=(1, 1), eye=2, count=1, colours=b"GRAY"):
    fields = {3: b"%d" % eye, 5: b"20200517", 6: b"%d" % size[0], 7: b"%d" % size[1], 11: form, 12: b"%d" % depth}
    fields |= {13: colours, 16: b"%d\x1f%d\x1f0" % flips, 21: b"see 999: below", 24: b"255\x1fA\x1f1\x1e70\x1fA\x1f2"}
    fields |= {34: b"C\x1f2\x1f2\x1f1\x1f4\x1f1", 999: image}
    fingerprint, face, missing_eye = (
        b"\0\0\0\x08\x1c\x1d17",
        tagged(10, {999: b"\x1c17.001:9"}),
        tagged(17, {28: b"MA"}),
    )
    return transaction((4, fingerprint), (10, face), (17, missing_eye), *[(17, tagged(17, fields))] * count)


STANDARDS = [iso2011, iso2005, iso39794, type17]
WITH_RAW_PIXELS = [iso2011, iso2005, type17]


@pytest.mark.parametrize("build", STANDARDS)
@pytest.mark.parametrize(
    ("flips", "axes", "centre"),
    [((0, 0), (), (2, 1)), ((2, 1), (1,), (5, 1)), ((1, 2), (0,), (2, 4)), ((2, 2), (0, 1), (5, 4))],
)
def test_every_image_comes_upright_with_its_labels(build, flips, axes, centre):
    pictures = read_record(build(flips=flips, count=2))
    assert len(pictures) == 2
    for picture in pictures:
        assert np.array_equal(picture.pixels, np.flip(PIXELS, axes))
        assert (picture.eye, picture.quality) == (Eye.LEFT, 70)
        assert picture.iris == (None if build is iso2005 else (*centre, 2))


@pytest.mark.parametrize(("build", "hour"), [(iso2011, 9), (iso39794, 9), (type17, 0)])
def test_unknown_parts_of_the_time_are_zero(build, hour):
    assert read_record(build())[0].taken_at == datetime(2020, 5, 17, hour, tzinfo=UTC)


@pytest.mark.parametrize("bounds", [(0,) * 6, (1, 7, 1, 5, 2, 4), (90, 90, 1, 1, 4, 4)])
def test_unknown_loose_or_impossible_bounds_give_no_iris(bounds):
    assert read_record(iso2011(bounds=bounds))[0].iris is None


@pytest.mark.parametrize("build", WITH_RAW_PIXELS)
@pytest.mark.parametrize(("stated", "used"), [(9, 9), (12, 12), (16, 16), (16, 10), (12, 16), (20, 20), (24, 24)])
def test_deep_raw_pixels_keep_their_grey_levels(build, stated, used):
    image = b"".join((value << used - 8).to_bytes(-(-stated // 8)) for value in RAW)
    assert np.abs(read_record(build(image, depth=stated))[0].pixels.astype(int) - PIXELS).max() <= 1


def test_colour_and_deep_image_files():
    colour = np.dstack([PIXELS] * 3).tobytes()
    deep = encode_png(PIXELS.astype(np.uint16) * 257)
    records = iso2005(colour, 4), iso2005(colour, 4, depth=24), type17(colour, depth=24, colours=b"SRGB")
    for data in (*records, iso2011(deep, 14, depth=16), iso2005(PNG, 14, size=(0, 0))):
        assert np.array_equal(read_record(data)[0].pixels, PIXELS)


def test_a_length_that_leaves_out_a_quality_block_is_forgiven():
    assert len(read_record(iso2011(miscount=-5, count=2))) == 2


FAULTS = {
    "not an ISO": [b"", PNG, b"four score"],
    "bytes follow|inconsistent: it states": [build() + b"\0" for build in STANDARDS],
    "no iris image": [build(count=0) for build in STANDARDS],
    "limit of 99 images": [build(count=100) for build in STANDARDS],
    "eye label": [build(eye=3) for build in STANDARDS],
    "orientation": [build(flips=(3, 1)) for build in STANDARDS],
    "image 1: it has no data": [build(b"") for build in STANDARDS],
    "limit of 25 megapixels": [build(size=(65535, 65535)) for build in WITH_RAW_PIXELS],
    "takes 16000000 bytes, not 48": [build(size=(4000, 4000)) for build in WITH_RAW_PIXELS],
    "depth of 1 bits": [build(depth=1) for build in WITH_RAW_PIXELS],
    "8x6, but the record states 6x8": [iso2011(PNG, 14, (6, 8)), type17(PNG, b"PNG", (6, 8))],
    "image 1: the image is damaged": [iso2011(PNG[:60], 14), iso39794(PNG[:60])],
    "image 1 states": [iso2011(miscount=1), iso2011(miscount=-11)],
    "image format": [iso2011(form=6), iso2005(form=5)],
    "version": [iso2011().replace(b"020", b"030", 1)],
    "polar": [iso2005(polar=1)],
    "JPEG-LS": [iso2005(form=10)],
    "WSQ20": [type17(form=b"WSQ20")],
    "17.006 is not a number": [type17(size=(-8, 6))],
    "repeated field": [transaction((17, tagged(17, {1: b"5"})))],
    "longer than": [type17(form=b"\x1f" * 100_000)],
    "limit of 256 elements": [der(0x66, b"\xa0\0" * 50_000)],
    "does not use": [der(0x66, b"\xa0\0\x1f", b"\xff" * 100_000), der(0x66, b"\xa0\x80" * 50_000)],
}


@pytest.mark.parametrize("words", FAULTS)
def test_inconsistent_records_are_refused_without_a_large_allocation(words):
    read_record(iso39794())  # the decoders load on first use
    tracemalloc.start()
    try:
        for data in FAULTS[words]:
            with pytest.raises(InputError, match=words):
                read_record(data)
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()


def test_the_pixels_of_all_images_count_towards_one_limit(monkeypatch):
    monkeypatch.setattr(files, "MAX_RECORD_PIXELS", 2 * PIXELS.size)
    assert len(read_record(iso39794(count=2))) == 2
    with pytest.raises(InputError, match="megapixels in one record"):
        read_record(iso39794(count=3))


@pytest.mark.parametrize("build", STANDARDS)
def test_a_record_cut_anywhere_is_refused(build):
    data = build(count=2)
    for length in range(len(data)):
        with pytest.raises(InputError, match="cut short" if is_record(data[:length]) else "not an ISO"):
            read_record(data[:length])


@pytest.mark.parametrize("build", STANDARDS)
@settings(max_examples=200)
@given(
    st.lists(st.tuples(st.integers(0, 600), st.binary(min_size=1, max_size=4), st.booleans()), min_size=1, max_size=3)
)
def test_damage_gives_images_or_a_one_line_fault(build, changes):
    data = bytearray(build())
    for position, junk, inserted in changes:
        start = position % len(data)
        data[start : start if inserted else start + len(junk)] = junk
    try:
        pictures = read_record(bytes(data))
    except InputError as error:
        message = str(error)
    else:
        assert {(picture.pixels.dtype.name, picture.pixels.ndim) for picture in pictures} == {("uint8", 2)}
        return
    assert len(message.splitlines()) == 1
