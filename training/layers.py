"""Building blocks that ONNX Runtime runs near the CPU's limit: plain convolutions, 16 channels a block."""

from torch import Tensor, nn
from torch.nn import functional


def conv(inputs: int, outputs: int, stride: int = 1, dilation: int = 1, size: int = 3) -> nn.Sequential:
    padding = dilation * (size - 1) // 2
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class Residual(nn.Module):
    def __init__(self, channels: int, dilation: int = 1) -> None:
        super().__init__()
        self.body = conv(channels, channels, dilation=dilation)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class Merge(nn.Module):
    """Doubles the size of coarse features and joins them to fine ones."""

    def __init__(self, coarse: int, fine: int) -> None:
        super().__init__()
        self.narrow = nn.Conv2d(coarse, fine, 1)
        self.blend = conv(fine, fine)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.blend(fine + functional.interpolate(self.narrow(coarse), scale_factor=2.0))
