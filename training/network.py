"""The digit model, and the file that src/scan/network.rs reads."""

from __future__ import annotations

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from drawing import UNKNOWN
from sources import SYMBOLS

# For each layer: its kernel's side, its stride, its padding and its outputs. The last two see the whole of their input.
LAYERS = [(4, 2, 1, 16), (3, 1, 1, 16), (3, 2, 1, 32), (3, 1, 1, 48), (3, 2, 1, 64), (4, 1, 0, 64)]
# The symbol, handwriting, a variant's mark, and quarter turns.
HEADS = [len(SYMBOLS), 2, 2, 4]
HEAD_WEIGHTS = [1, 0.5, 0.3, 0.3]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        inputs = [1] + [layer[3] for layer in LAYERS]
        self.layers = nn.ModuleList(
            nn.Conv2d(before, after, side, stride, padding, bias=False)
            for before, (side, stride, padding, after) in zip(inputs, LAYERS)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(count) for count in inputs[1:])
        self.heads = nn.Conv2d(inputs[-1], -(-sum(HEADS) // 16) * 16, 1)

    def forward(self, patches: torch.Tensor) -> tuple[torch.Tensor, ...]:
        levels = (patches[:, None] / 64).contiguous(memory_format=torch.channels_last)
        for layer, norm in zip(self.layers, self.norms):
            levels = norm(layer(levels)).relu_()
        return self.heads(levels).flatten(1)[:, : sum(HEADS)].split(HEADS, 1)

    def loss(self, patches: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        losses = [
            weight * nn.functional.cross_entropy(scores, truth, ignore_index=UNKNOWN, reduction="sum")
            for weight, scores, truth in zip(HEAD_WEIGHTS, self(patches), labels.T)
        ]
        return torch.stack(losses).sum() / len(patches)

    def to_bytes(self) -> bytes:
        """Each layer is its four numbers; a scale and a bias for each output, as floats; and then signed bytes by row,
        column, input and output."""
        self.eval()
        parts = []
        for layer in [*map(fuse_conv_bn_eval, self.layers, self.norms), self.heads]:
            weights = layer.weight.detach().numpy().transpose(2, 3, 1, 0)
            scales = np.abs(weights).max((0, 1, 2)) / 127
            parts += [
                bytes([layer.kernel_size[0], layer.stride[0], layer.padding[0], layer.out_channels]),
                np.stack([scales, layer.bias.detach().numpy()], 1).astype("<f4").tobytes(),
                np.round(weights / scales).astype(np.int8).tobytes(),
            ]
        return b"".join(parts)
