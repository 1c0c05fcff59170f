"""From an image, or many, to frozen results."""

from irisdesk.analysis.single import Analysis, ImageLike, analyse, analyse_eyes, analyse_picture, pick, pick_at

__all__ = ["Analysis", "ImageLike", "analyse", "analyse_eyes", "analyse_picture", "pick", "pick_at"]
