"""Discord's errors, in the form in which it sends them."""

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20026: (403, "Your bot has been flagged by our anti-spam system"),
    30008: (400, "Maximum number of emojis reached (2000)"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast."),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    240000: (400, "Message blocked by harmful links filter"),
    401: (401, "401: Unauthorized"),
    405: (405, "405: Method Not Allowed"),
}
"""By code. The last two stand for a bare status, whose code is 0."""


class Refusal(Exception):
    def __init__(self, code, fields=None, *, provoked=False):
        """`fields` has a code and a message for each faulty path, such as `components.0.emoji.id`."""
        self.status, self.message = ERRORS[code]
        self.code, self.fields = code if code > 1000 else 0, fields or {}
        self.provoked = provoked
        """A test asked for it, so the request was not at fault."""

    def json(self):
        body = {"message": self.message, "code": self.code}
        for path, (code, message) in self.fields.items():
            branch = body.setdefault("errors", {})
            for step in path.split("."):
                branch = branch.setdefault(step, {})
            branch["_errors"] = [{"code": code, "message": message}]
        return body
