"""A tune goes round, and Space rings a coin."""

import math
from array import array

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 280))
pygame.display.set_caption("Night Music")
font = pygame.Font(None, 36)


def write(words: str, y: int) -> None:
    """Draw a line of text across the middle of the window."""
    line = font.render(words, True, "#fff3d6")
    screen.blit(line, line.get_rect(center=(240, y)))


def sprite(name: str, scale: int) -> pygame.Surface:
    """Load a picture, and make each of its pixels bigger."""
    picture = pygame.image.load(name).convert_alpha()
    return pygame.transform.scale_by(picture, scale)


NIGHT, COIN = sprite("night.png", 8), sprite("coin.png", 5)

CHING = pygame.mixer.Sound("coin.wav")
TUNE = "CEGEAGE.FAGEDEC."  # a dot is a rest
BEAT_TICKS = 15
HZ = {"C": 523, "D": 587, "E": 659, "F": 698, "G": 784, "A": 880}


def note(hz: int) -> pygame.mixer.Sound:
    """Work out one wave, and repeat it for a fifth of a second."""
    rate, _, channels = pygame.mixer.get_init()
    length = round(rate / hz)
    wave = array("h")  # of whole numbers, 16 bits each
    for i in range(length):
        level = round(4000 * math.sin(math.tau * i / length))
        wave.extend([level] * channels)
    return pygame.mixer.Sound(buffer=wave * (hz // 5))


NOTES = {name: note(hz) for name, hz in HZ.items()}


class Game:
    def __init__(self) -> None:
        self.ticks, self.beat, self.hop = 0, 0, 0.0


def update(game: Game, events: list[pygame.Event]) -> None:
    game.beat = game.ticks // BEAT_TICKS % len(TUNE)
    if game.ticks % BEAT_TICKS == 0 and TUNE[game.beat] in NOTES:
        NOTES[TUNE[game.beat]].play()
    game.ticks += 1
    game.hop *= 0.9
    for event in events:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            CHING.play()
            game.hop = 50


def draw(game: Game) -> None:
    screen.blit(NIGHT, (0, 0))
    for beat, name in enumerate(TUNE):
        if name in HZ:
            place = 30 + 448 * beat / len(TUNE), 290 - HZ[name] / 4
            if beat == game.beat:
                pygame.draw.circle(screen, "#ffe066", place, 13)
            else:
                pygame.draw.circle(screen, "#a9b8dc", place, 6)
    screen.blit(COIN, (220, 200 - game.hop))


game, clock = Game(), pygame.time.Clock()
while True:
    events = pygame.event.get()
    if any(event.type == pygame.QUIT for event in events):
        break
    update(game, events)
    draw(game)
    pygame.display.flip()
    clock.tick(60)
