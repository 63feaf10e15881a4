"""python -m companion.language updates every .po file, and lists what is left to translate."""

import sys

from companion.language import FOLDER, TITLES, sources, upkeep

if __name__ == "__main__":
    sentences, faults = sources.sentences(), list[str]()
    for code in sorted(TITLES.keys() - {"en"}):
        upkeep.update(FOLDER / f"{code}.po", sentences)
        faults += upkeep.faults(FOLDER / f"{code}.po", sentences)
    print(*faults or [f"All {len(sentences)} sentences are translated."], sep="\n")
    sys.exit(bool(faults))
