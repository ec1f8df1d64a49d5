"""A pygame program that draws one of everything."""

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 400))
screen.fill((30, 40, 90))
pygame.draw.rect(screen, "gold", (10, 10, 80, 50))
pygame.draw.rect(screen, "gold", (100, 10, 80, 50), 8, 16)
pygame.draw.circle(screen, (255, 80, 80, 10), (220, 35), 25)
pygame.draw.ellipse(screen, "#40ff80", (260, 10, 90, 50), 6)
pygame.draw.arc(screen, "white", (370, 10, 80, 60), 0.5, 3.5, 5)
pygame.draw.polygon(screen, "violet", [(10, 130), (50, 70), (90, 130), (5, 90), (95, 90)])
pygame.draw.lines(screen, "cyan", True, [(110, 75), (170, 80), (140, 130)], 4)
screen.blit(pygame.Font(None, 40).render("Größe 12 gy", True, "white"), (190, 70))
screen.blit(pygame.Font(None, 30).render("on red", True, "black", "red"), (190, 110))

glass = pygame.Surface((90, 60), pygame.SRCALPHA)
glass.fill((255, 255, 255, 120))
pygame.draw.circle(glass, (0, 0, 0, 0), (45, 30), 20)
keyed = pygame.Surface((60, 40))
keyed.fill("magenta")
pygame.draw.polygon(keyed, "orange", [(0, 0), (59, 20), (0, 39)])
keyed.set_colorkey("magenta")
solid = keyed.copy()
solid.set_colorkey(None)
faint = solid.copy()
faint.set_alpha(90)
turn, flip, scale = pygame.transform.rotate, pygame.transform.flip, pygame.transform.scale
for place, sprite in enumerate([glass, keyed, faint, flip(keyed, True, False), turn(keyed, 30)]):
    screen.blit(sprite, (10 + 95 * place, 160))
for place, sprite in enumerate(
    [turn(solid, 60), scale(keyed, (90, 90)), solid.subsurface(20, 0, 30, 30)]
):
    screen.blit(sprite, (10 + 110 * place, 260))
screen.blit(solid, (340, 260), special_flags=pygame.BLEND_ADD)
screen.blit(solid, (410, 260), (10, 10, 30, 30))
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
