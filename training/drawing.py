"""Made-up cells, as a camera or a screenshot would show them."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from sources import HEIGHT, SYMBOLS, Glyphs

SIDE = 32
CANVAS = 64
# A patch shows a little more than its cell, as SPAN in src/scan/patch.rs says.
CELL = CANVAS / 1.1
UNKNOWN = -1


@dataclass
class Shapes:
    printed: Glyphs
    hand_fonts: Glyphs
    handwriting: Glyphs


class Cell:
    """Ink on paper, from 0 to 1. Places are in cells, from the middle."""

    def __init__(self, shapes: Shapes, random: np.random.Generator) -> None:
        self.shapes, self.random = shapes, random
        self.ink = np.zeros((CANVAS, CANVAS), np.float32)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.random.random()

    def about(self, spread: float) -> float:
        return spread * (self.random.random() + self.random.random() - 1)

    def glyph(self, symbol: int, by_hand: bool) -> np.ndarray:
        pool = self.shapes.printed[symbol]
        if by_hand:
            written = self.shapes.handwriting[symbol]
            pool = written if written and self.chance(0.75) else self.shapes.hand_fonts[symbol]
        return pool[self.random.integers(len(pool))]

    def stamp(self, glyph: np.ndarray, x: float, y: float, height: float, strength: float, wobble: float) -> None:
        down = height * CELL / HEIGHT
        across = min(down * np.exp(self.about(0.3)), 0.85 * CELL / glyph.shape[1])
        turn, slant = self.about(wobble), self.about(wobble)
        matrix = np.array([[across, (slant - turn) * down, 0], [turn * across, down, 0]])
        matrix[:, 2] = np.array([x, y]) * CELL + CANVAS / 2 - matrix[:, :2] @ [glyph.shape[1] / 2, HEIGHT / 2]
        source = glyph if down > 0.5 else cv2.blur(glyph, (3, 3))
        self.lay(cv2.warpAffine(source, matrix, (CANVAS, CANVAS)), strength)

    def lay(self, layer: np.ndarray, strength: float) -> None:
        self.ink += (strength - self.ink) * (layer * np.float32(1 / 255))

    def line(self, points: list[tuple[float, float]], width: float, strength: float) -> None:
        layer = np.zeros((CANVAS, CANVAS), np.uint8)
        path = (np.array(points) * CELL + CANVAS / 2).astype(np.int32)
        self.lay(cv2.polylines(layer, [path], False, (255,), max(1, round(width * CELL)), cv2.LINE_AA), strength)

    def disc(self, x: float, y: float, radius: float, strength: float, is_filled: bool) -> None:
        layer, middle = np.zeros((CANVAS, CANVAS), np.uint8), (int(x * CELL + CANVAS / 2), int(y * CELL + CANVAS / 2))
        width = -1 if is_filled else int(self.between(1, 4))
        self.lay(cv2.circle(layer, middle, int(radius * CELL), (255,), width, cv2.LINE_AA), strength)

    def side(self, side: int, out: float, start: float, end: float) -> list[tuple[float, float]]:
        across = out if side % 2 else -out
        return [(across, start), (across, end)] if side < 2 else [(start, across), (end, across)]

    def frame(self) -> None:
        thin = self.between(0.05, 1.1) * (-1 if self.chance(0.12) else 1)
        for side in range(4):
            out = 0.5 + self.about(0.07)
            if self.chance(0.15):
                self.line(self.side(side, out + 0.2, -1, 1), 0.4, self.between(-1, 1.2))
            if self.chance(0.33):
                self.line(self.side(side, out, -1, 1), self.between(0.03, 0.2), self.between(0.5, 1.6))
            elif self.chance(0.93):
                self.line(self.side(side, out, -1, 1), self.between(0.01, 0.06), thin)
        if self.chance(0.04):
            out, width, strength = self.between(0.38, 0.48), self.between(0.02, 0.1), self.between(-1, 1)
            for side in range(4):
                self.line(self.side(side, out, -out, out), width, strength)

    def notes(self, by_hand: bool, is_alone: bool) -> None:
        digits = self.random.permutation(9)[: 1 + int(self.random.random() ** 2 * (5 if by_hand else 9))]
        strength, wobble = self.between(0.4, 1), 0.3 if by_hand else 0.02
        if is_alone and self.chance(0.15 if by_hand else 0.65):
            height, step = self.between(0.13, 0.26), self.between(0.25, 0.33)
            places = [((digit % 3 - 1) * step, (digit // 3 - 1) * step) for digit in digits]
        else:
            is_central = is_alone and len(digits) > 1 and self.chance(0.25)
            height = self.between(0.16, 0.45 if by_hand and is_alone else 0.28)
            y = 0.0 if is_central else (0.44 - height / 2) * (-1 if self.chance(0.85) else 1)
            step = min(0.65 * height, 0.85 / len(digits))
            left = -step * (len(digits) - 1) / 2 if is_central else step / 2 - 0.44
            flip = -1 if self.chance(0.2) else 1
            places = [(flip * (left + step * at), y) for at in range(len(digits))]
        for digit, (x, y) in zip(digits, places):
            self.stamp(self.glyph(digit + 1, by_hand), x, y + self.about(wobble / 8), height, strength, wobble)

    def variant_mark(self) -> None:
        """Part of a cage, a line or a dot."""
        kind, strength = self.random.random(), self.between(0.4, 1)
        if kind < 0.55:
            out, dash = self.between(0.36, 0.44), self.between(0.09, 0.18)
            for side in self.random.permutation(4)[: self.random.integers(2, 4)]:
                for start in np.arange(-out, out, dash):
                    self.line(self.side(side, out, start, start + dash * 0.45), 0.02, strength)
            if self.chance(0.4):
                glyph = self.glyph(int(self.random.integers(3, 17)), False)
                self.stamp(glyph, -0.3, -0.33, self.between(0.15, 0.24), 1, 0.02)
        elif kind < 0.85:
            ways = self.random.permutation([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])
            is_end = self.chance(0.3)
            path = [tuple(ways[0]), (0, 0), (0, 0) if is_end else tuple(ways[1])]
            self.line(path, self.between(0.1, 0.32), 0.35 * strength)
            if is_end:
                self.disc(0, 0, self.between(0.3, 0.42), 0.35 * strength, True)
        else:
            x, y = self.side(int(self.random.integers(4)), 0.5, 0, 0)[0]
            self.disc(x, y, self.between(0.11, 0.16), 1, self.chance(0.5))

    def clutter(self) -> None:
        if self.chance(0.15):  # The other side of the page, or a digit that was rubbed out.
            glyph = self.glyph(int(self.random.integers(1, 10)), self.chance(0.5))
            glyph = cv2.blur(glyph[:, ::-1] if self.chance(0.6) else glyph, (3, 3))
            self.stamp(glyph, self.about(0.3), self.about(0.3), self.between(0.4, 0.8), self.between(0.03, 0.16), 0.1)
        if self.chance(0.04):  # An app's highlight, or a ring.
            self.disc(0, 0, self.between(0.38, 0.48), self.between(-0.4, 0.6), self.chance(0.5))
        if self.chance(0.06):  # A speck.
            self.disc(self.about(0.5), self.about(0.5), self.between(0.01, 0.06), self.between(0.2, 1), True)
        if self.chance(0.04):  # A crease.
            ends = [(self.about(1), -1.0), (self.about(1), 1.0)]
            ends = ends if self.chance(0.5) else [(y, x) for x, y in ends]
            self.line(ends, self.between(0.02, 0.1), self.about(0.3))

    def cross(self) -> None:
        reach, width, strength = self.between(0.2, 0.42), self.between(0.02, 0.07), self.between(0.3, 1)
        for way in (reach, -reach):
            self.line([(-reach, way), (reach, -way)], width, strength)

    def photographed(self, least_height: float) -> np.ndarray:
        """Out of line, blurred, shadowed and noisy."""
        matrix = cv2.getRotationMatrix2D((CANVAS / 2, CANVAS / 2), self.about(5), 1 + self.about(0.1))
        matrix[:, 2] += [self.about(0.13) * CELL, self.about(0.13) * CELL]
        ink = cv2.warpAffine(self.ink, matrix, (CANVAS, CANVAS), borderMode=cv2.BORDER_REPLICATE)
        if self.chance(0.6):
            blur = self.between(0.5, 7 * least_height)
            ink = cv2.GaussianBlur(ink, (0, 0), blur * self.between(0.6, 1), sigmaY=blur * self.between(0.6, 1))
        side = int(self.between(17, SIDE)) if self.chance(0.25) else SIDE
        ink = cv2.resize(cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA), (SIDE, SIDE))
        if self.chance(0.2):  # Phones sharpen.
            ink += self.between(0.3, 1.5) * (ink - cv2.GaussianBlur(ink, (0, 0), 1.5))
        if self.chance(0.7):
            for grains, strength in (
                (3, 0.3 * self.random.random() ** 4),
                (int(self.between(10, 33)), self.about(0.07)),
            ):
                ink += strength * cv2.resize(self.random.standard_normal((grains, grains), np.float32), (SIDE, SIDE))
        return ink


def normalised(ink: np.ndarray, faintest: float) -> np.ndarray:
    """As `Patch::levels` in src/scan/patch.rs, for one channel."""
    ink = ink - np.median(ink[4:28, 4:28])
    middle = ink[6:26, 6:26].ravel()
    strongest = middle[np.argsort(-np.abs(middle))[:16]]
    contrast = strongest[strongest * strongest[8] >= 0].mean()
    return np.clip(ink * np.sign(contrast) / max(abs(contrast), faintest) * 64, -127, 127).astype(np.int8)


def draw(shapes: Shapes, random: np.random.Generator) -> tuple[np.ndarray, list[int]]:
    """A patch, with its symbol, whether that is handwritten, whether it has a variant's mark, and its quarter turns."""
    cell = Cell(shapes, random)
    kind, by_hand, is_marked = random.random(), cell.chance(0.45), cell.chance(0.07)
    symbol = 0 if kind < 0.24 else int(random.integers(1, 10) if kind < 0.88 else random.integers(10, len(SYMBOLS)))
    by_hand = by_hand and (symbol < 10 or cell.chance(0.3))
    cell.clutter()
    if is_marked:
        cell.variant_mark()
    cell.frame()
    height = cell.between(0.48, 0.9) if by_hand else cell.between(0.34, 0.7 if 10 <= symbol <= 16 else 0.82)
    if cell.chance(0.05 if symbol else 0.55):
        cell.notes(by_hand, not symbol)
    elif not symbol and cell.chance(0.04):
        cell.cross()
    if symbol:
        stray, wobble = (0.14, 0.25) if by_hand else (0.07, 0.03)
        strength = cell.between(0.45, 1) if cell.chance(0.4) else 1
        cell.stamp(cell.glyph(symbol, by_hand), cell.about(stray), cell.about(stray), height, strength, wobble)
    patch = normalised(cell.photographed(0.35 if by_hand or is_marked else height), cell.between(0.2, 0.6))
    if symbol and cell.chance(0.1):
        turns = int(random.integers(1, 4))
        return np.rot90(patch, turns), [UNKNOWN, UNKNOWN, is_marked, turns]
    return patch, [symbol, by_hand if symbol else UNKNOWN, is_marked, 0 if symbol else UNKNOWN]
