"""Records as other software writes them, whole and damaged. They are built here, without our writers."""

import base64
import re
import struct
import tracemalloc
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from irisdesk import Eye
from irisdesk.core.errors import InputError
from irisdesk.formats.folders import list_images
from irisdesk.formats.images import encode_png
from irisdesk.formats.records import files, is_record, read_record

PIXELS = np.random.default_rng(0).integers(0, 256, (6, 8), np.uint8)
RAW, PNG = PIXELS.tobytes(), encode_png(PIXELS)


def iso2011(
    image=RAW,
    form=2,
    size=(8, 6),
    depth=8,
    flips=(1, 1),
    eye=2,
    count=1,
    miscount=0,
    bounds=(2, 2, 1, 1, 4, 4),
    kind=1,
    earlier=0,
):
    properties = flips[0] | flips[1] << 2 | earlier << 6
    rest = struct.pack(">H5BH5xB", 2020, 5, 17, 9, 255, 255, 0xFFFF, 2) + b"\xffABCD\x46ABCD"
    rest += struct.pack(">H4BHHB6x6HI", 1, eye, kind, form, properties, *size, depth, *bounds, len(image))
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
    return tag.to_bytes(1 + (tag > 255)) + length + content


def numbers(*values, first=0):
    return b"".join(der(0x80 + tag, value.to_bytes(1 + (value > 127))) for tag, value in enumerate(values, first))


def iso39794(image=PNG, flips=(1, 1), eye=2, count=1, more=b""):
    failed, scored = (der(0x30, der(0xA1, result)) for result in (der(0xA1, numbers(0)), numbers(70)))
    labels = numbers(eye) + numbers(*flips, first=4) + der(0xA7, numbers(2020, 5, 17, 9))
    extras = (
        der(0xAB, failed, scored)
        + der(0xAD, numbers(2, 2, 1, 1, 4, 4))
        + der(0x94, b"an extension")
        + der(0x9F28)
        + more
    )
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


def template(block, header=b"", tag=0x5F2E):
    return der(0x7F60, der(0xA1, der(0x81, b"\x10"), header), der(tag, block))


def dg4(*templates, count=None):
    group = der(0x7F61, der(0x02, bytes([len(templates) if count is None else count])), *templates)
    return der(0x76, group, der(0x53, b"filler"))


def passport(*image, count=1, **labels):
    return dg4(*[template(iso2011(*image, **labels))] * count)


def passport39794(*image, count=1, **labels):
    return dg4(*[template(der(0xA1, iso39794(*image, **labels)), tag=0x7F2E)] * count)


def bir(block=b"", inner="", **facts):
    info = "".join(f"<{name}>{value}</{name}>" for name, value in facts.items())
    data = base64.encodebytes(block).decode()
    return f"<BIR><BDBInfo><Format><Type>9</Type></Format>{info}</BDBInfo>{inner}<BDB>{data}</BDB></BIR>"


def xml(*records):
    root = '<BIR xmlns="http://standards.iso.org/iso-iec/19785/-3/ed-2/">'
    return f'<?xml version="1.0"?>\n{root}{"".join(records)}</BIR>'.encode()


def cbeff(*image, count=1, **labels):
    finger, missing_eye = bir(b"FIR\0", Type="Finger"), bir(Type="Iris", Subtype="Right")
    return xml(finger, missing_eye, *[bir(iso2011(*image, **labels), Type="Iris")] * count)


BINARY = [iso2011, iso2005, iso39794, type17, passport, passport39794]
STANDARDS = [*BINARY, cbeff]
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


@pytest.mark.parametrize("build", BINARY)
def test_zeros_after_a_record_are_padding(build):
    pictures = read_record(build(count=2) + bytes(5000))
    assert [picture.pixels.tobytes() for picture in pictures] == [RAW, RAW]


def in_passport(block, side):
    subtype = der(0x82, bytes([["", "Right", "Left"].index(side)]))
    return dg4(template(block, subtype + der(0x83, bytes.fromhex("20190304050607"))))


def in_xml(block, side):
    """The inner record inherits what the outer one says."""
    return xml(bir(inner=bir(block, Subtype=side), Type="Iris", CreationDate="2019-03-04T06:06:07.000000000+01:00"))


@pytest.mark.parametrize("wrap", [in_passport, in_xml])
@pytest.mark.parametrize(
    ("inside", "outside", "eye"),
    [(0, "Left", "left"), (0, "Right", "right"), (2, "", "left"), (2, "Left", "left"), (2, "Right", "unknown")],
)
def test_a_container_fills_in_the_side_and_never_wins_a_disagreement(wrap, inside, outside, eye):
    assert read_record(wrap(iso2005(eye=inside) + bytes(9), outside))[0].eye == eye


@pytest.mark.parametrize("wrap", [in_passport, in_xml])
def test_a_container_dates_only_a_block_with_no_date(wrap):
    assert read_record(wrap(iso2005(), ""))[0].taken_at == datetime(2019, 3, 4, 5, 6, 7, tzinfo=UTC)
    assert read_record(wrap(iso2011(), ""))[0].taken_at == datetime(2020, 5, 17, 9, tzinfo=UTC)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_xml_is_read_whatever_its_encoding_and_prefix(encoding):
    text = re.sub("<(/?)(?=[A-Z])", r"<\1c:", cbeff().decode()).replace("xmlns=", "xmlns:c=")
    assert read_record(text.encode(encoding))[0].pixels.tobytes() == RAW


def test_a_folder_gives_up_its_records_and_not_its_other_xml(tmp_path):
    names = {"a.xml": cbeff(), "b.dg4": passport(), "c.bin": passport(), "d.xml": b"<notes/>", "e.bin": b"\x75"}
    for name, data in names.items():
        (tmp_path / name).write_bytes(data)
    assert [entry.path.name for entry in list_images([tmp_path])] == ["a.xml", "b.dg4", "c.bin"]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from([iso2011, iso2005, iso39794]), st.integers(0, 2)), min_size=1, max_size=4))
def test_containers_give_every_block_in_order(parts):
    blocks = [build(eye=eye) for build, eye in parts]
    for data in (dg4(*map(template, blocks)), xml(*map(bir, blocks))):
        assert [one.eye for one in read_record(data)] == [read_record(block)[0].eye for block in blocks]


FAULTS = {
    "not an ISO": [b"", PNG, b"four score", b"<html><p>BIRD</p></html>"],
    "bytes follow|inconsistent: it states": [
        build() + tail for build in BINARY for tail in (b"\1", bytes(900) + b"\1")
    ],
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
    "does not count its 1 templates": [dg4(template(iso2011()), count=2)],
    "a template has 0 data blocks": [dg4(der(0x7F60))],
    "secure messaging": [dg4(der(0x7F60, der(0x7D, b"secret")))],
    "iris data is not an ISO": [dg4(template(passport())), dg4(template(PNG)), xml(bir(cbeff(), Type="Iris"))],
    "encrypted": [xml(bir(b"secret", Type="Iris", Encryption="true"))],
    "not base64": [cbeff().replace(b"SUlS", junk) for junk in (b"SU!S", "SUéS".encode())],
    "root element is not BIR": [b"<list><BIR/></list>"],
    "document type": [b'<!DOCTYPE BIR [<!ENTITY a "eye">]><BIR>&a;</BIR>'],
    "XML is damaged": [cbeff() + b"<", b'<?xml version="1.0" encoding="none"?><BIR/>'],
    "8 records inside one another": [b"<BIR>" * 5000 + b"</BIR>" * 5000],
    "100,000 XML tags": [b"<BIR>" + b"<a/>" * 200_000, b"<BIR " + b'a="" ' * 200_000],
}


@pytest.mark.parametrize("words", FAULTS)
def test_inconsistent_records_are_refused_without_a_large_allocation(words):
    read_record(iso39794()), read_record(cbeff())  # the decoders load on first use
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
    st.lists(st.tuples(st.integers(0, 900), st.binary(min_size=1, max_size=4), st.booleans()), min_size=1, max_size=3)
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
