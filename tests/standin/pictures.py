"""What becomes of a message's uploads, and the ways in which an edit may get that wrong."""

from dataclasses import dataclass

from tests.standin.errors import Refusal
from tests.standin.limits import media_of, unattached
from tests.standin.world import snowflake


@dataclass
class PictureFaults:
    """They strike only edits, and the filling in of a response that is "thinking"."""

    new: str = ""
    """A new picture is "ignored" (the old one stays), "dropped" (none shows) or "rejected" (a 400)."""
    kept: str = ""
    """One that the edit keeps is "dropped" or "rejected"."""
    only_ephemeral: bool = False


def attach(discord, message, body, files):
    """The attachments that the message has after this request."""
    listed = body.get("attachments")
    kept = None if listed is None else {str(each["id"]) for each in listed}
    attachments = [each for each in message.attachments if kept is None or each["id"] in kept]
    descriptions = {str(each["id"]): each.get("description") for each in listed or ()}
    for index, (name, size) in enumerate(files):
        number = snowflake()
        url = f"{discord.url}/attachments/{message.channel.id}/{number}/{name}?ex=1&is=2&hm=3&"
        upload = {"id": str(number), "filename": name, "size": size, "url": url, "proxy_url": url}
        attachments.append(upload | {"description": descriptions.get(str(index))})
    return attachments


def resolve(discord, message, components, attachments):
    """Point the components at their uploads."""
    faults, before = discord.picture_faults, list(media_of(message.components).values())
    strikes = message.id in message.channel.messages and (message.viewer or not faults.only_ephemeral)
    uploads = {f"attachment://{each['filename']}": each for each in attachments}
    for index, (path, media) in enumerate(media_of(components).items()):
        if upload := uploads.get(media["url"]):
            fault = strikes and (faults.kept if upload in message.attachments else faults.new)
            if fault == "rejected":
                raise Refusal(50035, unattached(path, media), provoked=True)
            if not fault:
                media.update(url=upload["url"], proxy_url=upload["url"], attachment_id=upload["id"])
            elif fault == "ignored" and index < len(before):
                media.update(before[index])
