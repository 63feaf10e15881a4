"""What damage has cost, as facts and in words. The table keeps these until somebody dismisses them."""

from msgspec import Struct

from companion.language import _, ngettext


class TableDamage(Struct, frozen=True, tag="table"):
    lost: int | None  # how many changes; None where there was no mark to tell
    afresh: bool = False
    reached: int = 0  # the round that play had reached, if a game was on
    voids: tuple[str, int] | None = None  # the game and round that were saved, whose cups may have been seen since

    def told(self) -> str:
        if self.afresh:
            return _("table.db was damaged and has no good backup. The seats and any game in progress are lost.")
        if self.lost == 0:
            return _("table.db was damaged. Its backup is open, and nothing was lost.")
        lost = _("table.db was damaged. Its backup is open, and the last moves may be lost.")
        if self.lost:
            lost = ngettext(
                "table.db was damaged. The last change was in no backup, and is lost.",
                "table.db was damaged. The last {count} changes were in no backup, and are lost.",
                self.lost,
            )
        reached = _("Play had reached round {round}.", round=self.reached) if self.reached else ""
        seen = _("The round that was on is void, since its cups may have been seen.") if self.voids else ""
        return " ".join(filter(None, (lost, reached, seen)))


class MarkDamage(Struct, frozen=True, tag="mark"):
    def told(self) -> str:
        return _("table.mark was damaged, so the last moves cannot be checked. See that the game is as you left it.")


class HistoryDamage(Struct, frozen=True, tag="history"):
    games: int | None  # how many are lost; None where there was no mark to tell
    edits: int = 0

    def told(self) -> str:
        if self.games is None:
            return _("history.db was damaged. What could be saved is back, but some games may be lost.")
        games = ngettext("{count} finished game is lost.", "{count} finished games are lost.", self.games)
        edits = ngettext("{count} change to the league is lost.", "{count} changes to the league are lost.", self.edits)
        lost = [sentence for sentence, count in ((games, self.games), (edits, self.edits)) if count]
        if not lost:
            return _("history.db was damaged and has been restored. No game was lost.")
        return " ".join((_("history.db was damaged, and could be restored only in part."), *lost))


Damage = TableDamage | MarkDamage | HistoryDamage
