"""Teaches the network on one processor core.

    python3 stock.py STOCK 0 7000
    python3 train.py STOCK FOLDER --minutes 72

The first draws boards from those seeds, and may still be running. The second writes `tiles.onnx` as it goes.
"""

import argparse
import copy
import pickle
import random
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from examples import BATCH, losses, posed
from network import Network, export

RATE, DECAY, MOMENTUM = 4e-3, 0.06, 0.93
REPORT_STEPS = 400


def orthogonal(matrix: Tensor) -> Tensor:
    """Roughly the nearest matrix whose singular values are all 1, by Newton-Schulz steps."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


class Learner:
    """Muon for the 3 × 3 kernels, which learns in fewer steps, and Adam for the rest.

    PyTorch's own Muon takes only matrices, and counts in a precision that is slow on a processor.
    """

    def __init__(self, network: Network) -> None:
        self.speeds = {
            weights: torch.zeros_like(weights) for weights in network.parameters() if weights.shape[-2:] == (3, 3)
        }
        self.adam = torch.optim.AdamW(
            [weights for weights in network.parameters() if weights not in self.speeds], weight_decay=0.01, fused=True
        )

    @torch.no_grad()
    def step(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        for weights, speed in self.speeds.items():
            change = orthogonal(weights.grad.lerp(speed.lerp_(weights.grad, 1 - MOMENTUM), MOMENTUM).flatten(1))
            weights.mul_(1 - rate * DECAY).sub_(change.view(weights.shape), alpha=rate * 0.2 * change.shape[1] ** 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--resume", type=Path, help="a `weights.pt` to go on from")
    args = parser.parse_args()
    torch.set_num_threads(1)
    network = Network().to(memory_format=torch.channels_last)
    if args.resume:
        network.load_state_dict(torch.load(args.resume))
    # What is kept is the running mean of the weights.
    average, learner = copy.deepcopy(network), Learner(network)
    kept, learnt = (
        [value for value in of.state_dict().values() if value.is_floating_point()] for of in (average, network)
    )

    began, step, total, share = time.time(), 0, torch.zeros(4), 0.0
    while share < 1:
        if step % 100 == 0:
            files = list(args.stock.glob("*.p"))
        boards = [pickle.loads(file.read_bytes()) for file in random.sample(files, BATCH)]
        pictures, truth = posed(*(torch.from_numpy(np.stack(part)) for part in zip(*boards)))
        parts = losses(network(pictures), truth)
        network.zero_grad()
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
        step, total, share = step + 1, total + parts.detach(), (time.time() - began) / 60 / args.minutes
        learner.step(RATE * min(step / 50, 1, (1.03 - share) / 0.8))
        torch._foreach_lerp_(kept, learnt, max(0.005, 8 / (step + 8)))
        if step % REPORT_STEPS == 0 or share >= 1:
            print(
                f"{share:4.0%} step {step}, {len(files)} boards, losses {(total / REPORT_STEPS).numpy().round(3)}",
                flush=True,
            )
            total.zero_()
            torch.save(average.state_dict(), args.folder / "weights.pt")
            export(copy.deepcopy(average), args.folder / "tiles.onnx")


if __name__ == "__main__":
    main()
