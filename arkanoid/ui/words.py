"""What the player reads about each kind of thing in the rules."""

from typing import NamedTuple

from arkanoid.game.kinds import bosses, bricks, capsules, difficulties, enemies
from arkanoid.game.modes import Campaign, Turns
from arkanoid.game.modes.match import Match
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.world import Help
from arkanoid.ui.language import N_, _


class Words(NamedTuple):
    name: str
    help: str = ""  # one line


WORDS: dict[Kind, Words] = {
    bricks.WHITE: Words(N_("White"), N_("One hit, 50 points")),
    bricks.ORANGE: Words(N_("Orange"), N_("One hit, 60 points")),
    bricks.CYAN: Words(N_("Cyan"), N_("One hit, 70 points")),
    bricks.GREEN: Words(N_("Green"), N_("One hit, 80 points")),
    bricks.RED: Words(N_("Red"), N_("One hit, 90 points")),
    bricks.BLUE: Words(N_("Blue"), N_("One hit, 100 points")),
    bricks.MAGENTA: Words(N_("Magenta"), N_("One hit, 110 points")),
    bricks.YELLOW: Words(N_("Yellow"), N_("One hit, 120 points")),
    bricks.SLATE: Words(N_("Slate"), N_("One hit, 100 points")),
    bricks.SILVER: Words(N_("Silver"), N_("Two hits, and more in later rounds")),
    bricks.GOLD: Words(N_("Gold"), N_("Never breaks, and need not be cleared")),
    bricks.STEEL: Words(N_("Steel"), N_("A wall that nothing breaks")),
    bricks.GIRDER: Words(N_("Girder"), N_("A wall that only an energy ball breaks")),
    bricks.BUMPER: Words(N_("Bumper"), N_("A girder that sends the ball anywhere")),
    bricks.ARMOUR_1: Words(N_("Worn armour"), N_("Armour with one hit left")),
    bricks.ARMOUR_2: Words(N_("Armour"), N_("Takes two hits")),
    bricks.ARMOUR_3: Words(N_("Heavy armour"), N_("Takes three hits")),
    bricks.HIDDEN: Words(N_("Hidden"), N_("Unseen until struck; takes four hits")),
    bricks.HEALING_1: Words(N_("Weak healer"), N_("One hit, but heals up to three")),
    bricks.HEALING_2: Words(N_("Healer"), N_("Two hits, and heals up to three")),
    bricks.HEALING_3: Words(N_("Strong healer"), N_("Three hits; wins one back every 4 seconds")),
    bricks.EXPLOSIVE: Words(N_("Explosive"), N_("Takes its eight neighbours with it")),
    bricks.GROWING: Words(N_("Growing"), N_("Fills the gaps around it when it breaks")),
    capsules.LASER: Words(N_("Laser"), N_("Fire shoots twin bolts")),
    capsules.ENLARGE: Words(N_("Enlarge"), N_("A paddle half as wide again")),
    capsules.CATCH: Words(N_("Catch"), N_("The ball sticks until you fire")),
    capsules.SLOW: Words(N_("Slow"), N_("Slows the ball; it speeds up again")),
    capsules.BREAK: Words(N_("Break"), N_("Opens an exit on the right: 10,000 points")),
    capsules.DISRUPT: Words(N_("Disrupt"), N_("Splits the ball into three")),
    capsules.LIFE: Words(N_("Extra life"), N_("One more life")),
    capsules.POINTS_200: Words(N_("200"), N_("200 points")),
    capsules.POINTS_500: Words(N_("500"), N_("500 points")),
    capsules.POINTS_1000: Words(N_("1,000"), N_("1,000 points")),
    capsules.POINTS_2000: Words(N_("2,000"), N_("2,000 points")),
    capsules.POINTS_5000: Words(N_("5,000"), N_("5,000 points")),
    capsules.POINTS_10000: Words(N_("10,000"), N_("10,000 points")),
    capsules.SHOWER: Words(N_("Gold shower"), N_("Empty bricks drop 1,000 points")),
    capsules.WIDEN: Words(N_("Widen"), N_("The paddle grows a step")),
    capsules.NARROW: Words(N_("Narrow"), N_("The paddle shrinks a step")),
    capsules.STICKY: Words(N_("Sticky"), N_("Balls stick to the paddle for a while")),
    capsules.ENERGY: Words(N_("Energy ball"), N_("Ploughs through all but steel and gold")),
    capsules.EXTRA_BALL: Words(N_("Extra ball"), N_("Launches one more ball")),
    capsules.FLOOR: Words(N_("Floor"), N_("Closes the bottom of the field")),
    capsules.FREEZE: Words(N_("Freeze"), N_("The paddle cannot move for a second")),
    capsules.GUN: Words(N_("Gun"), N_("A laser for a few seconds")),
    capsules.SURPRISE: Words(N_("Surprise"), N_("Another capsule, good or bad")),
    capsules.FAST: Words(N_("Fast"), N_("Balls fly at top speed")),
    capsules.CRAWL: Words(N_("Crawl"), N_("Balls fly at their slowest")),
    capsules.JOKER: Words(N_("Joker"), N_("Collects falling good capsules, twice over")),
    capsules.DARKNESS: Words(N_("Darkness"), N_("Hides the bricks, enemies and boss")),
    capsules.CHAOS: Words(N_("Chaos"), N_("Balls rebound at random")),
    capsules.GHOST: Words(N_("Ghost"), N_("The paddle fades away when it is still")),
    capsules.PURGE: Words(N_("Purge"), N_("Ends every timed effect")),
    capsules.TIME: Words(N_("Time"), N_("Adds 7 seconds to every timed effect")),
    capsules.BLAST: Words(N_("Blast ball"), N_("Every brick that it hits explodes")),
    capsules.MAGNET: Words(N_("Magnet"), N_("Good capsules drift towards the paddle")),
    capsules.JINX: Words(N_("Jinx"), N_("Bad capsules drift towards the paddle")),
    capsules.WEAK: Words(N_("Weak ball"), N_("Four hits in ten do no damage")),
    enemies.DRIFTER: Words(N_("Drifter"), N_("Floats down, swaying from side to side")),
    enemies.DARTER: Words(N_("Darter"), N_("Hangs still, then dashes in zigzags")),
    enemies.ORBITER: Words(N_("Orbiter"), N_("Loops its way down")),
    enemies.STALKER: Words(N_("Stalker"), N_("Keeps above the paddle, in your line of fire")),
    bosses.WARDEN: Words(N_("The Warden")),
    difficulties.EASY: Words(N_("Easy")),
    difficulties.NORMAL: Words(N_("Normal")),
    difficulties.HARD: Words(N_("Hard")),
}

# By the last round's boss.
ENDINGS: dict[Kind | None, str] = {
    None: N_("The last wall is down, and there is nothing ahead but stars."),
    bosses.WARDEN: N_("The Warden's eye goes dark. One by one the bulkheads open, and the station is yours again."),
}

HELP = {
    Help.NUDGE: N_("Nudging the ball"),
    Help.LASER: N_("Laser on loan: fire!"),
    Help.DRILL: N_("Laser pierces walls"),
}

# Those that are resumable.
MODES: dict[type[Match], str] = {Campaign: N_("One player"), Turns: N_("Taking turns")}


def name_of(kind: Kind) -> str:
    return _(WORDS[kind].name)


def help_for(kind: Kind) -> str:
    return _(WORDS[kind].help)
