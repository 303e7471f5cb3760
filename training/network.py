"""The network, and the file that `ggboard-editor` runs it from.

It takes a picture's three colours and a stroke, with sides that are multiples of 32, and gives five maps at a
quarter of that size: see `crates/ggboard-editor/src/detect/finder/network.rs`.
"""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

# The channels at a half, a quarter, an eighth, a sixteenth and a thirty-second of the picture's size.
WIDTHS = (16, 32, 48, 64, 96)


def convolution(inputs: int, outputs: int, side: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs))


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = convolution(width, width), convolution(width, width)
        nn.init.constant_(self.second[1].weight, 0.2)

    def forward(self, maps: Tensor) -> Tensor:
        return (maps + self.second(self.first(maps).relu())).relu()


class Network(nn.Module):
    """A U-Net. At the bottom each place also hears of the whole picture, since tiles are many and alike."""

    def __init__(self) -> None:
        super().__init__()
        depths = (0, 1, 2, 2, 2)
        self.downs = nn.ModuleList(
            nn.Sequential(convolution(inputs, width, stride=2), nn.ReLU(), *(Block(width) for _ in range(depth)))
            for inputs, width, depth in zip((4, *WIDTHS), WIDTHS, depths)
        )
        self.summary = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(WIDTHS[-1], 96, 1), nn.ReLU())
        self.narrows = nn.ModuleList(convolution(WIDTHS[level + 1], WIDTHS[level], 1) for level in (3, 2, 1))
        self.hints = nn.ModuleList(nn.Conv2d(96, WIDTHS[level], 1) for level in (3, 2, 1))
        self.ups = nn.ModuleList(Block(WIDTHS[level]) for level in (3, 2, 1))
        self.head = nn.Conv2d(WIDTHS[1], 5, 1)
        self.head.bias.data = torch.tensor([-2.5, 0, 0, 0, -2])

    def forward(self, maps: Tensor) -> Tensor:
        skips = []
        for down in self.downs:
            skips.append(maps := down(maps))
        summary = self.summary(maps)
        for narrow, hint, up, skip in zip(self.narrows, self.hints, self.ups, skips[3:0:-1]):
            maps = up((functional.interpolate(narrow(maps) + hint(summary), scale_factor=2.0) + skip).relu())
        return self.head(maps)


def export(network: Network, path: Path) -> None:
    """Writes ONNX whose larger weights take a byte each, with a scale for each output channel."""
    file, sides = io.BytesIO(), {"picture": {2: "height", 3: "width"}}
    example = (torch.zeros(1, 4, 64, 64),)
    torch.onnx.export(network.cpu().eval(), example, file, input_names=["picture"], dynamic_axes=sides, dynamo=False)
    model = onnx.load_from_string(file.getvalue())
    for stored in list(model.graph.initializer):
        weights, name = numpy_helper.to_array(stored), stored.name
        if weights.size > 2000:
            scales = np.abs(weights).max(axis=(1, 2, 3), keepdims=True) / 127
            stored.CopyFrom(numpy_helper.from_array(np.round(weights / scales).astype(np.int8), f"{name}/bytes"))
            model.graph.initializer.append(numpy_helper.from_array(scales, f"{name}/scales"))
            model.graph.node.insert(0, helper.make_node("Mul", [f"{name}/whole", f"{name}/scales"], [name]))
            model.graph.node.insert(
                0, helper.make_node("Cast", [f"{name}/bytes"], [f"{name}/whole"], to=onnx.TensorProto.FLOAT)
            )
    onnx.save(model, path)
