import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from irisdesk import analyse, compare
from irisdesk.core.errors import InputError
from irisdesk.formats.images import decode_image, read_image, to_grey
from tests.support.eyes import photo, seen

FORMATS = ("png", "bmp", "tiff", "ppm", "jpeg", "jpeg2000", "webp", "avif", "gif", "tga", "pcx", "sgi")


def encoded(image, form, **options):
    buffer = io.BytesIO()
    image.save(buffer, form, **options)
    return buffer.getvalue()


def difference(pixels):
    return np.abs(pixels.astype(int) - photo()).max()


@pytest.mark.parametrize("suffix", ["png", "bmp", "tif", "pgm", "jpg", "jp2", "jfif", "webp", "avif", "gif"])
def test_every_format_gives_the_same_decision_under_a_non_ascii_name(tmp_path, suffix):
    path = tmp_path / f"øje 虹膜.{suffix}"
    Image.fromarray(photo()).save(path)
    template = analyse(path).template
    assert compare(template, seen(take=1).template).match
    assert not compare(template, seen(2).template).match


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "LA"])
def test_colour_modes_keep_the_grey_levels(mode):
    assert difference(decode_image(encoded(Image.fromarray(photo()).convert(mode), "png"))) == 0


@pytest.mark.parametrize("bits", [8, 10, 12, 16])
@pytest.mark.parametrize(
    ("suffix", "channels"), [(".png", 1), (".tif", 1), (".pgm", 1), (".png", 3), (".tif", 3), (".png", 4), (".ppm", 3)]
)
def test_deep_images_are_scaled_by_the_bits_they_use(bits, suffix, channels):
    deep = np.dstack([photo().astype(np.uint16) << (bits - 8)] * channels)
    assert difference(decode_image(cv2.imencode(suffix, deep)[1].tobytes())) <= 1


@pytest.mark.parametrize("form", ["jpeg", "png", "tiff"])
def test_exif_rotation_is_applied(form):
    exif = Image.Exif()
    exif[0x0112] = 6
    pixels = decode_image(encoded(Image.fromarray(np.rot90(photo())), form, exif=exif))
    assert np.abs(pixels.astype(int) - photo()).mean() < 3


@pytest.mark.parametrize(
    "convert", [lambda a: a / 255, lambda a: a.astype(np.int64), lambda a: a[..., None], np.asfortranarray]
)
def test_arrays_of_other_types(convert):
    assert difference(to_grey(convert(photo()))) == 0


@pytest.mark.parametrize(
    "array",
    [
        np.zeros(5),
        np.zeros((0, 4)),
        np.zeros((4, 4, 7)),
        np.full((4, 4), np.nan),
        np.full((4, 4), -1),
        None,
        np.ones((4, 4), bool),
    ],
)
def test_arrays_that_are_not_images(array):
    with pytest.raises(InputError):
        to_grey(array)


def test_analysis_does_not_change_with_the_callers_array():
    frame = photo().copy()
    result = analyse(frame)
    frame[:] = 0
    assert difference(result.image) == 0


@pytest.mark.parametrize("side", [6000, 60_000])
def test_a_huge_image_is_refused_from_its_header(side):
    data = bytearray(encoded(Image.new("L", (1, 1)), "png"))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(InputError, match="limit of 25 megapixels"):
        decode_image(bytes(data))


@pytest.mark.parametrize("form", FORMATS)
def test_a_truncated_file_is_named(tmp_path, form):
    data = encoded(Image.fromarray(photo()), form)
    (path := tmp_path / "cut").write_bytes(data[: len(data) // 2])
    with pytest.raises(InputError, match=r"cut: .*damaged"):
        read_image(path)


@pytest.mark.parametrize("form", FORMATS)
@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 255)), min_size=1, max_size=4))
def test_damage_gives_an_image_or_a_clear_fault(form, changes):
    data = bytearray(encoded(Image.fromarray(photo()[200:232, 300:332]), form))
    for position, value in changes:
        data[position % len(data)] = value
    try:
        pixels = decode_image(bytes(data))
    except InputError as error:
        message = str(error)
    else:
        assert (pixels.dtype, pixels.ndim) == (np.uint8, 2)
        return
    assert message


def test_a_side_longer_than_opencv_can_resample_is_refused():
    with pytest.raises(InputError, match="32,766 pixels a side"):
        analyse(np.zeros((2, 32_767), np.uint8))


@pytest.mark.parametrize(
    ("kind", "white", "step"), [("u1", 255, 1), ("u2", 65535, 257), ("u2", 1023, 4), ("u2", 65535, 4)]
)
def test_a_tiff_in_which_white_is_zero(kind, white, step):
    data = encoded(Image.fromarray((white - photo().astype(int) * step).astype(kind)), "tiff")
    black_is_zero = struct.pack("<HHIH", 262, 3, 1, 1)
    assert difference(decode_image(data.replace(black_is_zero, black_is_zero[:-2] + bytes(2), 1))) <= 1


@pytest.mark.parametrize("hot", [np.s_[0, 0], np.s_[50:52, 50:52], np.s_[:, 7], np.s_[::40, ::40]])
@pytest.mark.parametrize("bits", [8, 10, 12])
def test_hot_pixels_do_not_darken_a_deep_image(hot, bits):
    deep, expected = photo().astype(np.uint16) << (bits - 8), photo().astype(int)
    deep[hot], expected[hot] = 65535, 255
    assert np.abs(to_grey(deep) - expected).max() <= 1


def test_a_reflection_still_shows_the_depth_of_a_dark_image():
    deep = np.full((100, 100), 771, np.uint16)
    deep[5:8, 5:8] = 65535
    assert to_grey(deep)[0, 0] == 3


@pytest.mark.parametrize(
    ("data", "cause"), [(b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a PNG"), (b"PK\3\4....", "archive")]
)
def test_what_is_not_read_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_image(data)
