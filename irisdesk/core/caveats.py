"""What a reader should know about the data behind an evaluation, an ageing study or an audit."""

from irisdesk.core.messages import Code


class Caveat(Code):
    NO_SIDES = (
        "no_sides",
        "No image has a side (an 'eye' column, or left and right folders), so the two are not told apart.",
    )
    NESTED = "nested", "Subjects were read as {subject!r} and the like; if that is wrong, give --layout."
    ONE_SUBJECT = "one_subject", "Only one subject was found, {subject!r}."
    SOME_WITHOUT_SIDE = (
        "some_without_side",
        "Images with no side, such as {image}, were not compared with their subject's left or right eye: {count:,}.",
    )
    NO_TEMPLATE = "no_template", "Images with no template, whose pairs count but are not plotted: {count:,}."
    UNDATED = "undated", "Sessions carry no dates, so this compares visits and is no multi-year study."
    SHORT_STUDY = "short_study", "The longest lapse is {days:.0f} days, so this is no multi-year study."
    ONE_SITTING = (
        "one_sitting",
        "Most short-lapse pairs are from one sitting, which by itself tends to make them more alike.",
    )
    FROM_HISTORY = (
        "from_history",
        "A gallery records only the attempts that matched. Its history has no impostors and no misses, "
        "so it understates any drift.",
    )
    WITHOUT_DATE = "without_date", "Images left out for want of a date or a session: {count:,}."
    UNLABELLED = "unlabelled", "{count:,} images have no subject, so their labels were not checked."
    MARKED = (
        "marked",
        "Images that share marks fixed to the camera, such as {image}: at least {count:,}. "
        "Clean its window. Pairs that agree only by those marks count as not matching.",
    )
    SWAPPED = (
        "swapped",
        "Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show. {why}",
    )
    SWAPPED_ON_CAMERA = (
        "swapped_on_camera",
        "Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show "
        "on camera {camera}. {why}",
    )
    WHY_SWAPPED = (
        "why_swapped",
        "Either the camera mirrors its picture, or the sides were named as the operator sees them.",
    )
