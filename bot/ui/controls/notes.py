"""A player's private note."""

from bot.ui.controls.base import ButtonControl, PrivateView, control


@control("note")
class ShowNote(PrivateView):
    table: int


@control("~note-delete")
class DeleteNote(ButtonControl):
    table: int
