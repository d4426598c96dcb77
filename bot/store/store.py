"""All of the stores, over one database."""

from bot.store.alerts import AlertStore
from bot.store.blocks import BlockStore
from bot.store.boxes import BoxStore
from bot.store.daily import DailyStore
from bot.store.database import Database
from bot.store.events import EventStore
from bot.store.guilds import GuildStore
from bot.store.invitations import InvitationStore
from bot.store.letters import LetterStore
from bot.store.messages import MessageStore
from bot.store.openings import OpeningStore
from bot.store.packs import PackStore
from bot.store.plans import PlanStore
from bot.store.private_games import PrivateGameStore
from bot.store.queue import QueueStore
from bot.store.results import ResultStore
from bot.store.reviews import ReviewStore
from bot.store.tables import TableStore
from bot.store.users import UserStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.packs = PackStore(database)
        self.messages = MessageStore(database)
        self.users = UserStore(database)
        self.blocks = BlockStore(database)
        self.invitations = InvitationStore(database)
        self.events = EventStore(database)
        self.guilds = GuildStore(database)
        self.boxes = BoxStore(database)
        self.openings = OpeningStore(database)
        self.private_games = PrivateGameStore(database)
        self.daily = DailyStore(database)
        self.queue = QueueStore(database)
        self.alerts = AlertStore(database)
        self.letters = LetterStore(database)
        self.plans = PlanStore(database)
        self.reviews = ReviewStore(database)
        self.results = ResultStore(database)
