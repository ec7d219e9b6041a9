"""Foundry counts a position on a track that includes the Dramatic boxes. We count ordinary Wounds."""

HERO_STEP = 5


def ordinary(position: int, step: int) -> int:
    return position - position // step


def position(wounds: int, step: int) -> int:
    return wounds and wounds + (wounds - 1) // (step - 1)
