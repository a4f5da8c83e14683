"""Trains the digit model and writes src/scan/weights.bin. docs/scanning.md tells how to run it."""

from __future__ import annotations

import argparse
import csv
import multiprocessing
import subprocess
import zlib
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import torch

import sources
from drawing import SIDE, UNKNOWN, Shapes, draw
from network import Network

SEED = 9
DRAWN_CELLS = 400_000
CHUNK = 10_000
EPOCHS = 6
BATCH = 256
# Each photographed cell comes so many times, a little differently.
REPEATS = 5
ROOT = Path(__file__).parent.parent
CACHE = Path.home() / ".cache/ninefold/training"

Cells = tuple[np.ndarray, np.ndarray]


@cache
def shapes(is_held_back: bool) -> Shapes:
    """Every tenth font is held back, with the writers of MNIST's test set."""

    def fonts(families: list[str]) -> sources.Glyphs:
        return sources.font_glyphs([it for at, it in enumerate(families) if (at % 10 == 9) == is_held_back], CACHE)

    part, count = ("t10k", 3000) if is_held_back else ("train", 30_000)
    written = sources.mnist_glyphs(part, count, CACHE, np.random.default_rng(SEED))
    return Shapes(fonts(sources.PRINT_FONTS), fonts(sources.HAND_FONTS), written)


def drawn(chunk: int, is_held_back: bool = False) -> Cells:
    random = np.random.default_rng([SEED, chunk])
    patches, labels = zip(*(draw(shapes(is_held_back), random) for _ in range(CHUNK)))
    return np.stack(patches), np.array(labels)


def is_held_back(digits: str) -> bool:
    """By its digits, since some grids were photographed more than once."""
    return zlib.crc32(digits.encode()) % 3 == 0


def photographed(folder: Path, cutter: Path) -> Cells:
    """The cells of the labelled photos. Screenshots are never learnt from."""
    random, patches, labels = np.random.default_rng(SEED), [], []
    with open(folder / "labels.tsv") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["kind"] in ("printed", "handwritten")]
    for row in (row for row in rows if not is_held_back(row["digits"])):
        cut = subprocess.run([cutter, folder / "files" / row["file"], row["digits"]], capture_output=True, check=True)
        for patch, digit in zip(np.frombuffer(cut.stdout, np.int8).reshape(-1, SIDE, SIDE), row["digits"]):
            symbol = sources.SYMBOLS.index(digit.strip("."))
            by_hand = 0 if symbol and row["kind"] == "printed" else UNKNOWN
            for _ in range(REPEATS if symbol or row["kind"] == "handwritten" else 1):
                matrix = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), random.normal(0, 2), random.normal(1, 0.05))
                matrix[:, 2] += random.normal(0, 1, 2)
                moved = cv2.warpAffine(patch.astype(np.float32), matrix, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
                turns = int(random.integers(1, 4)) if symbol and random.random() < 0.1 else 0
                patches.append(np.rot90(moved, turns).astype(np.int8))
                labels.append([UNKNOWN, UNKNOWN, 0, turns] if turns else [symbol, by_hand, 0, 0 if symbol else UNKNOWN])
    return np.stack(patches), np.array(labels)


def report(network: Network, patches: np.ndarray, labels: np.ndarray) -> str:
    network.eval()
    with torch.no_grad():
        guesses = torch.stack([scores.argmax(1) for scores in network(torch.from_numpy(patches))], 1).numpy()
    right, is_digit = guesses == labels, (labels[:, 0] > 0) & (labels[:, 0] < 10)
    shares = {
        "blank": right[labels[:, 0] == 0, 0],
        "print": right[is_digit & (labels[:, 1] == 0), 0],
        "handwriting": right[is_digit & (labels[:, 1] == 1), 0],
        "print or hand": right[labels[:, 1] != UNKNOWN, 1],
        "marks": right[:, 2],
        "turns": right[labels[:, 3] != UNKNOWN, 3],
    }
    return ", ".join(f"{name} {share.mean():.2%}" for name, share in shares.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, nargs="?", help="a folder with labels.tsv and files/")
    parser.add_argument("--cutter", type=Path, default=ROOT / "target/release/cut_cells")
    arguments = parser.parse_args()

    cv2.setNumThreads(0)
    shapes(False)
    with multiprocessing.get_context("fork").Pool() as pool:
        parts = pool.map(drawn, range(1, 1 + DRAWN_CELLS // CHUNK))
    if arguments.photos:
        parts.append(photographed(arguments.photos, arguments.cutter))
    patches, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*parts))
    held_back = drawn(0, True)

    # One thread adds in one order, so the result does not depend on the number of cores.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    network, steps = Network().to(memory_format=torch.channels_last), len(patches) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, EPOCHS * steps, pct_start=0.15)
    for epoch in range(EPOCHS):
        network.train()
        for batch in torch.randperm(len(patches)).split(BATCH)[:steps]:
            optimiser.zero_grad()
            network.loss(patches[batch], labels[batch]).backward()
            optimiser.step()
            schedule.step()
        print(f"{epoch + 1}: {report(network, *held_back)}", flush=True)
    (ROOT / "src/scan/weights.bin").write_bytes(network.to_bytes())


if __name__ == "__main__":
    main()
