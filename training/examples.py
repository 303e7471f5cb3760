"""Makes a new example of a drawn board each time, and scores what the network says of it."""

import math

import torch
from torch import Tensor
from torch.nn import functional

import boards

BATCH, CROP_PX, STRIDE = 8, 224, 4
# The least and the most that a board is scaled by.
ZOOM = (0.45, 0.9)
# A smaller tile is taught as if it had this radius, so that some places of the map fall on it.
LEAST_RADIUS_PX = 5.5


def between(least: float, most: float, *shape: int) -> Tensor:
    return torch.rand(BATCH, *shape) * (most - least) + least


def recoloured(pictures: Tensor) -> Tensor:
    """Other colours and contrast, from -1 to 1, for pictures of bytes with their channels last."""
    shuffle = torch.eye(3)[torch.rand(BATCH, 3).argsort(dim=1)]
    saturation, contrast = between(-0.2, 2, 1, 1).clamp(0, 1.1), between(0.3, 2.8, 1, 1).clamp(max=1)
    mixing = (shuffle * saturation + (1 - saturation) / 3) * contrast * torch.where(between(0, 1, 1, 1) < 0.05, -1, 1)
    shift = (1 - contrast) * between(-1, 1, 1, 1) + between(-0.06, 0.06, 1, 3) - mixing.sum(1, keepdim=True)
    mixed = torch.baddbmm(shift, pictures.flatten(1, 2).float(), mixing / 127.5).clamp_(-1, 1)
    return mixed.view(pictures.shape).permute(0, 3, 1, 2)


def posed(pictures: Tensor, maps: Tensor, tiles: Tensor) -> tuple[Tensor, Tensor]:
    """The network's input, cropped and turned anew; and for each place of its maps, what it should give."""
    zoom = between(*map(math.log, ZOOM)).exp()
    angle = between(-1, 1) ** 5 * 0.2 + (between(0, 1) < 0.06) * between(0, 4).floor() * math.pi / 2
    stretch = 1 + between(-1, 1) ** 3 * 0.15
    turn = torch.stack([angle.cos() * stretch, -angle.sin(), angle.sin(), angle.cos() / stretch], 1).view(-1, 2, 2)
    turn = turn * (CROP_PX / boards.SIDE_PX / zoom)[:, None, None]
    slack = (1 - CROP_PX / boards.SIDE_PX / zoom).abs()[:, None] + 0.05
    placing = torch.cat([turn, (between(-0.85, 0.65, 2) * slack)[..., None]], 2)

    def sampled(planes: Tensor, side: int, mode: str = "bilinear") -> Tensor:
        ticks = (torch.arange(side) + 0.5) * 2 / side - 1
        grid = (
            placing[:, None, None, :, 0] * ticks[:, None]
            + placing[:, None, None, :, 1] * ticks[:, None, None]
            + placing[:, None, None, :, 2]
        )
        return functional.grid_sample(planes, grid, mode, align_corners=False)

    maps, side = maps.float(), CROP_PX // STRIDE
    colours = sampled(recoloured(pictures), CROP_PX)
    colours += torch.randn(1, 3, CROP_PX, CROP_PX) * between(-0.12, 0.06, 1, 1, 1).clamp(min=0)
    stroke = sampled(maps[:, 2:] / 255, CROP_PX) * (between(0, 1, 1, 1, 1) < 0.35)
    nearest = sampled(maps[:, :1], side, "nearest").long().flatten(1)
    x, y, radius = tiles.gather(1, nearest[..., None].expand(-1, -1, 3)).view(-1, side, side, 3).unbind(3)
    ticks = (torch.arange(side) + 0.5) * STRIDE
    a, b, u, c, d, v = placing.flatten(1)[..., None, None].unbind(1)
    x, y = x * 2 / boards.SIDE_PX - 1 - u, y * 2 / boards.SIDE_PX - 1 - v
    x, y = (((along / (a * d - b * c)) + 1) * CROP_PX / 2 for along in (d * x - b * y, a * y - c * x))
    truth = [x - ticks, y - ticks[:, None], radius * zoom[:, None, None], sampled(maps[:, 1:2] / 255, side)[:, 0]]
    return torch.cat([colours, stroke], 1).contiguous(memory_format=torch.channels_last), torch.stack(truth, 1)


def losses(output: Tensor, truth: Tensor) -> Tensor:
    """Of the five maps: a tile's heart, the way to its centre (two), its radius, and links."""
    dx, dy, radius, link = truth.unbind(1)
    reach = radius.clamp(min=LEAST_RADIUS_PX)
    away = dx.hypot(dy) / reach
    heart = ((0.75 - away) / 0.4).clamp(0, 1)
    # Small tiles cover few places, and count as much as large ones.
    weight = torch.where(away < 2, (10 / reach).clamp(0.6, 2), 1)
    near = (away < 0.8) * weight**2

    def mean_near(error: Tensor) -> Tensor:
        return (error * near).sum() / near.sum().clamp(min=1)

    return torch.stack(
        [
            10 * functional.binary_cross_entropy_with_logits(output[:, 0], heart, weight),
            mean_near(((output[:, 1] * 8 - dx).abs() + (output[:, 2] * 8 - dy).abs()) / reach),
            mean_near((output[:, 3] - (radius / 12).log()).abs()),
            4 * functional.binary_cross_entropy_with_logits(output[:, 4], link, weight),
        ]
    )
