"""Writing records and reading them back."""

import struct
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from irisdesk import Eye, analyse, compare
from irisdesk.core.errors import InputError
from irisdesk.formats.history import UNTOUCHED
from irisdesk.formats.images import encode_png
from irisdesk.formats.records import Circle, Picture, is_record, read_pictures, read_record, write_record
from irisdesk.vision.maps import Layer
from tests.support.eyes import seen

SUFFIXES = [".iir", ".an2"]
NOON = datetime(2024, 2, 29, 12, 30, 15, 250_000, UTC)
pictures = st.builds(
    Picture,
    arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=24)),
    st.sampled_from(Eye),
    st.none() | st.integers(0, 100),
    st.none() | st.dates().map(lambda day: datetime(day.year, day.month, day.day, tzinfo=UTC)),
)


def noise(height=48, width=64):
    return np.random.default_rng(0).integers(1, 256, (height, width), np.uint8)


def through(picture, suffix=".iir", *options):
    (read,) = read_record(write_record([picture], suffix, *options))
    return read


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("compression", ["raw", "png", "jp2"])
@settings(max_examples=25)
@given(st.lists(pictures, min_size=1, max_size=3))
def test_a_round_trip_keeps_every_pixel_and_label(suffix, compression, written):
    data = write_record(written, suffix, compression=compression)
    assert is_record(data)
    for before, after in zip(written, read_record(data), strict=True):
        assert np.array_equal(before.pixels, after.pixels)
        assert (after.eye, after.quality, after.taken_at) == (before.eye, before.quality, before.taken_at)


def test_the_iso_layout_byte_for_byte():
    picture = Picture(
        np.arange(6, dtype=np.uint8).reshape(2, 3), Eye.LEFT, 80, NOON, Circle(2, 1, 3), history=UNTOUCHED
    )
    assert write_record([picture], ".ISO", compression="raw") == bytes.fromhex(
        "49495200 30323000 0000004f 0001 00 01"
        "0000003f 07e8021d0c1e0f00fa 0000000000 01 5000000000"
        "0001 02 01 02 45 0003 0002 08 0000 ffffffff 00020002 00010001 00060006 00000006 000102030405"
    )


def test_the_type_17_layout_byte_for_byte():
    picture = Picture(
        np.frombuffer(b"\x1c\x1d\x1e\x1f", np.uint8).reshape(1, 4), Eye.RIGHT, 80, NOON, history=UNTOUCHED
    )
    header, record = write_record([picture], ".an2", compression="raw").split(b"\x1c", 1)
    assert header.startswith(b"1.001:%d\x1d1.002:0500\x1d1.003:1\x1f1\x1e17\x1f1\x1d" % (len(header) + 1))
    assert record.replace(b"\x1d17.", b" ") == (
        b"17.001:%d 002:1 003:1 004:IRISDESK 005:20240229 006:4 007:1 008:0 009:1 010:1 011:NONE 012:8 013:GRAY"
        b" 016:1\x1f1\x1f0 024:80\x1f0000\x1f1 032:1 999:\x1c\x1d\x1e\x1f\x1c" % len(record)
    )


def test_a_type_17_length_is_right_as_it_gains_a_digit():
    widths = range(820, 860)
    assert [through(Picture(noise(1, width)), ".an2", 1, "raw").pixels.size for width in widths] == list(widths)


def test_a_type_17_date_is_the_local_one():
    evening = datetime(2024, 2, 29, 23, tzinfo=timezone(timedelta(hours=-8)))
    assert through(Picture(noise(), taken_at=evening), ".an2").taken_at.date() == evening.date()


def test_times_are_stored_in_utc():
    assert through(Picture(noise(), taken_at=NOON.astimezone(timezone(timedelta(hours=9))))).taken_at == NOON


@pytest.mark.parametrize(("eyes", "count"), [("left left", 1), ("left right", 2), ("left unknown", 0)])
def test_the_header_counts_eyes(eyes, count):
    data = write_record([Picture(noise(), Eye(eye)) for eye in eyes.split()], ".iir")
    assert struct.unpack_from(">HxB", data, 12) == (2, count)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("image_type", [2, 3, 7])
def test_every_image_type_matches_its_source_and_no_stranger(suffix, image_type):
    source = seen()
    found = source.segmentation
    rows, columns = np.indices(source.image.shape)
    region = found.maps.layer(Layer.OPENING).sample(columns + 1j * rows) > 0
    picture = Picture(source.image, iris=Circle(found.iris.x, found.iris.y, found.iris.radius), region=region)
    read = through(picture, suffix, image_type)
    again = analyse(read.pixels)
    assert compare(again.template, source.template).match
    assert not compare(again.template, seen(2).template).match
    assert abs(again.segmentation.iris.centre - complex(*read.iris[:2])) < 3


def test_a_crop_is_centred_and_padded_with_black():
    read = through(Picture(noise(), iris=Circle(10.5, 20.5, 10)), ".iir", 3)
    assert np.array_equal(read.pixels, np.pad(noise()[9:33, :27], ((0, 0), (5, 0))))


def test_masking_greys_the_lids_and_sclera_and_keeps_the_iris():
    pixels = noise(96, 128)
    region = np.indices(pixels.shape)[0] >= 20
    masked = through(Picture(pixels, iris=Circle(63.5, 47.5, 40), region=region), ".iir", 7).pixels
    assert (masked[:17] == 128).all()
    assert (masked[23:, :20] == 200).all()
    assert np.array_equal(masked[23:70, 42:86], pixels[23:70, 42:86])
    assert (np.diff(masked[16:24, 0].astype(int)) > 0).all()


@pytest.mark.parametrize("iris", [None, Circle(5, 40, 20)])
def test_vga_keeps_the_whole_of_a_smaller_image(iris):
    pixels = through(Picture(noise(), iris=iris), ".iir", 2).pixels
    rows, columns = np.nonzero(pixels != int(np.median(noise())))
    assert pixels.shape == (480, 640)
    assert np.array_equal(pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1], noise())


def test_vga_crops_a_larger_image_unless_the_iris_needs_more_room():
    pixels = noise(960, 1280)
    cropped = through(Picture(pixels, iris=Circle(1100, 100, 100)), ".iir", 2, "raw")
    assert np.array_equal(cropped.pixels, pixels[:480, 640:])
    assert cropped.iris == (460, 100, 100)
    assert through(Picture(pixels, iris=Circle(640, 480, 400)), ".iir", 2, "raw").iris == (320, 240, 200)
    assert through(Picture(pixels), ".iir", 2, "raw").pixels.shape == (480, 640)


@pytest.mark.parametrize(
    ("written", "options", "words"),
    [
        ([], [".iir"], "at least one"),
        ([Picture(noise())], [".der"], "cannot be written"),
        ([Picture(noise())], [".iir", 4], "not an image type"),
        ([Picture(noise())], [".iir", 1, "jpeg"], "not a compression"),
        ([Picture(noise())], [".an2", 3], "no iris"),
        ([Picture(noise(), quality=101)], [".iir"], "0 to 100"),
        ([Picture(noise(), iris=Circle(5, 5, np.nan))], [".iir", 3], "does not lie"),
        ([Picture(noise(), iris=Circle(5, 5, 9), region=np.ones((2, 2), bool))], [".iir", 7], "shape"),
        ([Picture(noise(1, 70_000))], [".iir"], "32,766"),
        ([Picture(noise(1, 1))] * 100, [".an2"], "99 images"),
    ],
)
def test_what_cannot_be_written_is_refused(written, options, words):
    with pytest.raises(InputError, match=words):
        write_record(written, *options)


def test_files_are_read_by_content_and_named_in_faults(tmp_path):
    record = write_record([Picture(noise(), Eye.LEFT), Picture(noise(), Eye.RIGHT)], ".iir")
    files = {"record.png": record, "image.iir": encode_png(noise()), "cut.iir": record[:-1], "text.an2": b"hello"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert [picture.eye for picture in read_pictures(tmp_path / "record.png")] == [Eye.LEFT, Eye.RIGHT]
    assert np.array_equal(read_pictures(tmp_path / "image.iir")[0].pixels, noise())
    for name, words in [("cut.iir", "cut short"), ("text.an2", "iris record"), ("absent.iir", "no such file")]:
        with pytest.raises(InputError, match=f"{name}: .*{words}"):
            read_pictures(tmp_path / name)
