"""The `upriver` command: the game's own, and `upriver check` for the course."""

import sys

from game.desktop import command

CHECK = "`upriver check FILE [--step N]` checks your own game, from the course."


def main() -> None:
    if sys.argv[1:2] == ["check"]:
        from snippets.course import terminal  # late, so that the game does not wait for it

        sys.exit(terminal.main(sys.argv[2:]))
    parser = command.parser()
    parser.epilog = CHECK
    parser.parse_args()  # for its help
    command.main()


if __name__ == "__main__":
    main()
