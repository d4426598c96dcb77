"""One side of the main board, numbered and tagged. Cities, sites, links and spaces are known by their index."""

import msgspec

from engines.nucleum.components.schema import CityId, Colour, Gain, Kind, Map, MapCity

URANIUM_POWER = 2
RED_COST = 2
COAL_AREAS = ("Ruhr", "Silesia")
URBAN_KINDS = (Kind.RESIDENCE, Kind.FACTORY, Kind.LABORATORY, Kind.GOVERNMENT)

CITY_NAMES = {
    CityId.AUSSIG: ("Aussig", "AU"),
    CityId.BAUTZEN: ("Bautzen", "BA"),
    CityId.BRUEX: ("Brüx", "BR"),
    CityId.CHEMNITZ: ("Chemnitz", "CH"),
    CityId.DRESDEN: ("Dresden", "DR"),
    CityId.FREIBERG: ("Freiberg", "FR"),
    CityId.GLASHUETTE: ("Glashütte", "GL"),
    CityId.GOERLITZ: ("Görlitz", "GZ"),
    CityId.GRIMMA: ("Grimma", "GR"),
    CityId.JOACHIMSTHAL: ("Joachimsthal", "JO"),
    CityId.KARLSBAD: ("Karlsbad", "KA"),
    CityId.LEIPZIG: ("Leipzig", "LE"),
    CityId.MARIENBERG: ("Marienberg", "MA"),
    CityId.PLAUEN: ("Plauen", "PL"),
    CityId.PRAHA: ("Praha", "PR"),
    CityId.PRESSNITZ: ("Preßnitz", "PZ"),
    CityId.RIESA: ("Riesa", "RI"),
    CityId.ZITTAU: ("Zittau", "ZI"),
    CityId.ZWICKAU: ("Zwickau", "ZW"),
}


class Site(msgspec.Struct, frozen=True):
    """An urban site, a mining site or a turbine space."""

    index: int
    tag: str
    """The city's tag and a number: "LE3"."""
    city: int
    icons: tuple[Kind, ...]
    """`(MINE,)`, `(TURBINE,)`, or an urban site's icons. A red urban site has none, and takes any building."""
    red: bool
    bonus: int = 0
    """Extra uranium for a mine built here."""
    four_players: bool = False

    @property
    def urban(self) -> bool:
        return Kind.MINE not in self.icons and Kind.TURBINE not in self.icons


class City(msgspec.Struct, frozen=True):
    index: int
    id: CityId
    name: str
    tag: str
    """Two letters, which stand for its power plant too."""
    colour: Colour
    urban: tuple[int, ...]
    mining: tuple[int, ...]
    turbines: tuple[int, ...]
    plant: bool
    nucleum_bonus: Gain | None
    """None where no nucleum fits."""


class Link(msgspec.Struct, frozen=True):
    index: int
    name: str
    cities: tuple[int, int]
    spaces: tuple[int, ...]
    """From the first city to the second."""
    steps: int
    """Its inauguration reward, in steps on the VP income track."""
    per_railway: bool


class Space(msgspec.Struct, frozen=True):
    """A railway space. Side 0 faces its link's first city, and side 1 the second."""

    index: int
    tag: str
    """Its number, from "1"."""
    link: int
    red: bool
    cities: tuple[int | None, int | None]
    """By side, the city that it touches."""
    neighbours: tuple[int | None, int | None]
    """By side, the space that it touches."""


class Board(msgspec.Struct, frozen=True):
    cities: tuple[City, ...]
    sites: tuple[Site, ...]
    links: tuple[Link, ...]
    spaces: tuple[Space, ...]
    plants: tuple[int, ...]
    """The cities with a power plant."""
    coal_cities: tuple[tuple[int, ...], tuple[int, ...]]
    """By coal area, where its import rails arrive."""

    def find(self, city: CityId | None) -> City | None:
        return next((each for each in self.cities if each.id == city), None)

    def site_name(self, site: int) -> str:
        """Gives "Leipzig (LE3)"."""
        return f"{self.cities[self.sites[site].city].name} ({self.sites[site].tag})"


class Plot(msgspec.Struct, frozen=True):
    """A site that suits a certain piece."""

    site: int
    surcharge: int
    barred_by: tuple[int, ...]
    """Friendly placement: the piece may go here only once these sites are taken."""


def plots(board: Board, icons: tuple[Kind, ...]) -> tuple[tuple[Plot, ...], ...]:
    """By city, the sites that suit a piece with these icons."""
    by_city = []
    for city in board.cities:
        sites = [site for site in board.sites if site.city == city.index]
        matching = [site for site in sites if set(site.icons) & set(icons)]
        singles = tuple(site.index for site in matching if len(site.icons) == 1)
        found = [Plot(site.index, RED_COST, ()) for site in sites if not site.icons and icons[0] in URBAN_KINDS]
        for site in matching:
            found.append(Plot(site.index, RED_COST * site.red, singles if len(site.icons) > 1 else ()))
        by_city.append(tuple(sorted(found, key=lambda plot: plot.site)))
    return tuple(by_city)


def lay_out(side: Map) -> Board:
    sites: list[Site] = []
    cities = [_city(index, city, sites) for index, city in enumerate(side.cities)]
    number = {city.id: city.index for city in cities}
    rewards = {each.spaces: (each.steps, each.per_railway) for each in side.inaugurations}
    links: list[Link] = []
    spaces: list[Space] = []
    for link in side.links:
        start, end = number[link.between[0]], number[link.between[1]]
        run = range(len(spaces), len(spaces) + link.spaces)
        for position, index in enumerate(run, 1):
            first, last = index == run[0], index == run[-1]
            touches = (start if first else None, end if last else None)
            neighbours = (None if first else index - 1, None if last else index + 1)
            spaces.append(Space(index, str(index + 1), len(links), position in link.red, touches, neighbours))
        name = f"{cities[start].name}–{cities[end].name}"
        links.append(Link(len(links), name, (start, end), tuple(run), *rewards.get(link.spaces, (0, False))))
    plants = tuple(city.index for city in cities if city.plant)
    coal = (tuple(number[city] for city in side.ruhr), tuple(number[city] for city in side.silesia))
    return Board(tuple(cities), tuple(sites), tuple(links), tuple(spaces), plants, coal)


def _city(index: int, city: MapCity, sites: list[Site]) -> City:
    name, tag = CITY_NAMES[city.id]
    first = len(sites)

    def add(icons: tuple[Kind, ...], red: bool, bonus: int = 0, four_players: bool = False) -> int:
        sites.append(Site(len(sites), f"{tag}{len(sites) - first + 1}", index, icons, red, bonus, four_players))
        return len(sites) - 1

    urban = tuple(add(site.icons, site.red) for site in city.urban)
    mining = tuple(add((Kind.MINE,), site.red, site.bonus) for site in city.mining)
    plant = city.plant
    turbines = tuple(add((Kind.TURBINE,), each.red, 0, each.four_players) for each in (plant.turbines if plant else ()))
    bonus = plant.nucleum if plant else None
    return City(index, city.id, name, tag, city.colour, urban, mining, turbines, plant is not None, bonus)
