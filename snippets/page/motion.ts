/** Says whether the reader has asked their system for less motion. */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
