"""Where things lie: true to the compass, but stretched so that every link has room for its railways."""

from render.kit import Point

WIDTH, HEIGHT = 1520, 1320
"""Of the map with every site, of which a picture shows a part."""
WINDOW = 852, 740
"""Of that part, and of the overview, which shows the whole map with less in each city."""

# By city tag, coal area or "key". A place that one side of the board lacks is there for custom component files.
SMALL: dict[str, Point] = {
    "LE": (161, 117), "GR": (420, 318), "RI": (623, 98), "DR": (950, 350), "BA": (1260, 250), "GZ": (1400, 90),
    "ZI": (1390, 490), "FR": (724, 392), "CH": (398, 636), "MA": (720, 640), "GL": (1120, 630), "AU": (1380, 780),
    "ZW": (450, 872), "PL": (140, 900), "JO": (600, 1130), "PZ": (800, 890), "BR": (1080, 940), "KA": (400, 1200),
    "PR": (1240, 1190), "Ruhr": (110, 500), "Silesia": (1150, 70), "key": (140, 1220),
}  # fmt: skip
LARGE: dict[str, Point] = {
    "LE": (141, 98), "GR": (282, 359), "RI": (585, 100), "DR": (877, 391), "BA": (1141, 208), "GZ": (1411, 135),
    "ZI": (1406, 498), "FR": (630, 465), "CH": (534, 676), "MA": (816, 702), "GL": (1171, 707), "AU": (1397, 790),
    "ZW": (492, 936), "PL": (109, 981), "JO": (731, 1135), "PZ": (795, 993), "BR": (1077, 973), "KA": (443, 1219),
    "PR": (1138, 1222), "Ruhr": (104, 550), "Silesia": (1093, 62), "key": (1385, 1224),
}  # fmt: skip

SMALL_OVERVIEW: dict[str, Point] = {
    "LE": (80, 45), "GR": (200, 175), "RI": (370, 45), "DR": (545, 170), "BA": (735, 130), "GZ": (785, 45),
    "ZI": (785, 265), "FR": (385, 225), "CH": (190, 360), "MA": (430, 365), "GL": (630, 315), "AU": (785, 420),
    "ZW": (255, 495), "PL": (70, 500), "JO": (290, 660), "PZ": (460, 510), "BR": (625, 520), "KA": (100, 695),
    "PR": (690, 690), "Ruhr": (62, 265), "Silesia": (600, 45),
}  # fmt: skip
LARGE_OVERVIEW: dict[str, Point] = {
    "LE": (74, 42), "GR": (160, 170), "RI": (357, 42), "DR": (519, 232), "BA": (586, 119), "GZ": (780, 42),
    "ZI": (777, 288), "FR": (345, 215), "CH": (243, 354), "MA": (450, 379), "GL": (631, 378), "AU": (771, 439),
    "ZW": (275, 480), "PL": (81, 520), "JO": (379, 619), "PZ": (480, 530), "BR": (640, 510), "KA": (200, 695),
    "PR": (694, 694), "Ruhr": (62, 300), "Silesia": (501, 41),
}  # fmt: skip

BORDER: tuple[Point, ...] = (
    (-20, 1090), (100, 1160), (300, 1080), (560, 1000), (660, 820), (800, 770), (950, 800), (1150, 820), (1290, 690),
    (1400, 660), (1540, 620),
)  # fmt: skip
"""Between Saxony and Bohemia, along the Ore Mountains."""
ELBE: tuple[Point, ...] = (
    (1540, 1030), (1420, 1030), (1440, 900), (1400, 790), (1250, 730), (1310, 540), (1130, 470), (960, 370), (900, 170),
    (760, 150), (660, 80), (600, -20),
)  # fmt: skip
