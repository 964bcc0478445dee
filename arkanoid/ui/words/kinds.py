"""What the player reads about each kind of thing in the rules."""

from typing import NamedTuple

from arkanoid.game.kinds import bosses, bricks, charms, difficulties, pests
from arkanoid.game.kinds.tiers import Tier
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.status import Aid
from arkanoid.game.state.tally import Medal
from arkanoid.language import N_, NP_, _
from arkanoid.ui.words.tiers import tier_name


class Words(NamedTuple):
    """These are the name of a kind of thing, and the line of help that says what it does."""

    name: str
    help: str = ""


WORDS: dict[Kind, Words] = {
    # Translators: this and the next eight bricks are named for their colours.
    bricks.IVORY: Words(NP_("brick", "White"), N_("All coloured bricks break with one hit")),
    bricks.AMBER: Words(NP_("brick", "Orange"), N_("All coloured bricks break with one hit")),
    # Translators: the colour blue-green.
    bricks.TEAL: Words(NP_("brick", "Teal"), N_("All coloured bricks break with one hit")),
    bricks.MOSS: Words(NP_("brick", "Green"), N_("All coloured bricks break with one hit")),
    bricks.GARNET: Words(NP_("brick", "Red"), N_("All coloured bricks break with one hit")),
    bricks.COBALT: Words(NP_("brick", "Blue"), N_("All coloured bricks break with one hit")),
    bricks.PLUM: Words(NP_("brick", "Purple"), N_("All coloured bricks break with one hit")),
    bricks.OCHRE: Words(NP_("brick", "Yellow"), N_("All coloured bricks break with one hit")),
    bricks.SLATE: Words(NP_("brick", "Grey"), N_("All coloured bricks break with one hit")),
    bricks.GLASS: Words(NP_("brick", "Glass"), N_("Breaks with one hit, or when a bell rings")),
    bricks.OAK: Words(NP_("brick", "Wood"), N_("Breaks with two hits")),
    bricks.BRASS: Words(NP_("brick", "Brass"), N_("Breaks with three hits")),
    bricks.IRON: Words(NP_("brick", "Iron"), N_("Never breaks. You can leave it")),
    bricks.STONE: Words(NP_("brick", "Stone"), N_("A Fireball breaks it. You can leave it")),
    # Translators: a metal spiral. Use another word than for the paddle's "spring", if you can.
    bricks.COIL: Words(NP_("brick", "Coil"), N_("A wall that sends the ball off at random")),
    bricks.MIRROR: Words(NP_("brick", "Mirror"), N_("Invisible at first. Needs four hits")),
    bricks.WAX_1: Words(NP_("brick", "Thin wax"), N_("Needs one hit, but grows into thick wax")),
    bricks.WAX_2: Words(NP_("brick", "Wax"), N_("Needs two hits, but grows into thick wax")),
    bricks.WAX_3: Words(NP_("brick", "Thick wax"), N_("Needs three hits, and repairs itself")),
    # Translators: a barrel of gunpowder.
    bricks.POWDER: Words(NP_("brick", "Powder keg"), N_("Explodes, and breaks the bricks around it")),
    bricks.IVY: Words(NP_("brick", "Ivy"), N_("When it breaks, new bricks grow around it")),
    bricks.NEST: Words(NP_("brick", "Nest"), N_("Lets out three pests. Needs two hits")),
    bricks.BELL: Words(NP_("brick", "Bell"), N_("Breaks glass near it. Needs three hits")),
    # Translators: a charm's name should hint at what it does. It has room for about 10 letters.
    charms.REACH: Words(NP_("charm", "Wide"), N_("The paddle gets wider")),
    charms.RESIN: Words(NP_("charm", "Glue"), N_("Balls stick to the paddle until you launch")),
    charms.RIVETS: Words(NP_("charm", "Guns"), N_("The paddle fires shots at the bricks")),
    # Translators: a noun: a ball that splits.
    charms.PEARLS: Words(NP_("charm", "Split Ball"), N_("One ball becomes three")),
    charms.LULL: Words(NP_("charm", "Slow Ball"), N_("Balls fly slower")),
    charms.EMBER: Words(NP_("charm", "Fireball"), N_("The ball burns through bricks, except iron")),
    charms.POWDER: Words(NP_("charm", "Blast Ball"), N_("Each brick that the ball hits explodes")),
    # Translators: a safety net.
    charms.NET: Words(NP_("charm", "Net"), N_("A net stops balls from falling out")),
    charms.LODESTONE: Words(NP_("charm", "Magnet"), N_("The paddle pulls good charms to it")),
    charms.SPARE: Words(NP_("charm", "Extra Life"), N_("You get one more life")),
    charms.COIN: Words(NP_("charm", "Coin"), N_("You get extra points")),
    charms.WINDFALL: Words(NP_("charm", "Coin Rain"), N_("Broken bricks often drop coins")),
    charms.GATHER: Words(NP_("charm", "Catch All"), N_("You get every good charm that is falling")),
    charms.HOURGLASS: Words(NP_("charm", "Hourglass"), N_("The good charms you have now last longer")),
    charms.RIDDLE: Words(NP_("charm", "Surprise"), N_("You get a random charm, good or bad")),
    charms.ECHO: Words(NP_("charm", "Echo"), N_("Another paddle copies you, a second later")),
    charms.ENCORE: Words(NP_("charm", "Double Hit"), N_("Each hit on a brick happens twice")),
    # Translators: a noun: the spring is filled.
    charms.KEY: Words(NP_("charm", "Recharge"), N_("Your spring is fully charged at once")),
    # Translators: a noun: everything has stopped.
    charms.STANDSTILL: Words(NP_("charm", "Standstill"), N_("Stops bricks, enemies and the chain timer")),
    charms.FORESIGHT: Words(NP_("charm", "Ball Path"), N_("A line shows where the ball will go")),
    # Translators: a wave that spreads from the ball again and again, like the sound of a bell.
    charms.TOLL: Words(NP_("charm", "Pulse"), N_("Every 2 seconds, bricks near the ball break")),
    charms.PINCH: Words(NP_("charm", "Narrow"), N_("The paddle gets narrower")),
    charms.HASTE: Words(NP_("charm", "Fast Ball"), N_("Balls fly faster")),
    charms.RUST: Words(NP_("charm", "Rust"), N_("The paddle cannot move for one second")),
    charms.SNUFF: Words(NP_("charm", "Darkness"), N_("It gets too dark to see the bricks")),
    # Translators: a noun: unsteady movement.
    charms.WOBBLE: Words(NP_("charm", "Wobble"), N_("Balls bounce off in random directions")),
    # Translators: a noun: the paddle turns into a ghost.
    charms.FADE: Words(NP_("charm", "Fade"), N_("Balls fall through the paddle if it stops")),
    charms.JINX: Words(NP_("charm", "Bad Magnet"), N_("The paddle pulls bad charms to it")),
    charms.DULL: Words(NP_("charm", "Weak Ball"), N_("Some of the ball's hits do no damage")),
    charms.UNWIND: Words(NP_("charm", "Thief"), N_("You lose all your charms, good and bad")),
    # Translators: a noun: the charge leaks away.
    charms.SLACK: Words(NP_("charm", "Leak"), N_("Your spring loses its charge")),
    # Translators: pests are wind-up toy animals.
    pests.MOTH: Words(NP_("pest", "Moth"), N_("Flies down, moving from side to side")),
    pests.MOUSE: Words(NP_("pest", "Mouse"), N_("Sits still, then runs fast")),
    pests.BEETLE: Words(NP_("pest", "Beetle"), N_("Comes down in circles")),
    pests.SPIDER: Words(NP_("pest", "Spider"), N_("Follows the paddle")),
    # Translators: a boss. It is the heavy weight that drives a tower clock.
    bosses.COUNTERWEIGHT: Words(N_("The Counterweight"), N_("Hit it when its shell is open")),
    # Translators: a boss. It is a snake of toothed wheels.
    bosses.RATCHET: Words(N_("The Ratchet"), N_("Hit its tail")),
    # Translators: a boss. They are two figures who ring a bell with hammers.
    bosses.RINGERS: Words(N_("The Ringers"), N_("Hit the bell that they guard")),
    # Translators: a boss. It is the guard of the clock, a great eye in the clock's face.
    bosses.WARDEN: Words(N_("The Warden"), N_("Hit its eye through a gap")),
    difficulties.EASY: Words(NP_("difficulty", "Easy")),
    difficulties.NORMAL: Words(NP_("difficulty", "Normal")),
    difficulties.HARD: Words(NP_("difficulty", "Hard")),
}

# How to beat each boss.
TACTICS: dict[Kind, str] = {
    bosses.COUNTERWEIGHT: N_(
        "Its shell opens at each end of its swing. Hit it then. A falling weight keeps the shell open."
    ),
    bosses.RATCHET: N_("The ball can damage only its tail. A strike damages it anywhere."),
    bosses.RINGERS: N_(
        "They guard their bell. Bounce the ball off a wall to get past them, or stop them with a strike."
    ),
    bosses.WARDEN: N_(
        "Hit its eye through an open shutter. A strike breaks a shutter. Its clock hands block the ball."
    ),
}

# The line that ends a game that is won, by the boss of its last round.
ENDINGS: dict[Kind | None, str] = {
    None: N_("The last brick is gone, and somewhere a clock begins to tick."),
    bosses.COUNTERWEIGHT: N_("The Counterweight falls, the ropes pull tight, and the clock begins to tick."),
    bosses.RATCHET: N_("The Ratchet lets go, and every wheel in the tower begins to turn."),
    bosses.RINGERS: N_("The Ringers put down their hammers, and all the bells ring."),
    bosses.WARDEN: N_("The Warden's eye closes. The great clock moves again, and at last it is morning."),
}

FLOORS = {
    # Translators: a floor of the tower, named for the weights that drive its clock. It has room for two short words.
    1: N_("The Weights"),
    # Translators: a floor of the tower, named for the gear wheels of its clock.
    2: N_("The Wheels"),
    # Translators: a floor of the tower.
    3: N_("The Bells"),
    # Translators: a floor of the tower, named for the face of its clock.
    4: N_("The Dial"),
}

AIDS = {
    # Translators: this tells what the game does for a player who is stuck. The box is about 16 letters wide.
    Aid.NUDGE: N_("The ball turns a little"),
    Aid.GUNS: N_("The paddle fires shots"),
    Aid.DRILL: N_("Shots go through walls"),
    Aid.CRUMBLE: N_("The level falls apart"),
}

MEDALS = {
    Medal.TIME: NP_("medal", "Time"),
    # Translators: the longest chain of broken bricks in a round or a run.
    Medal.CHAIN: N_("Best chain"),
    Medal.CLEAN: NP_("medal", "Lives"),
}

LESSONS = {
    Lesson.AIM: N_("Hit the ball with the edge of the paddle to aim"),
    Lesson.CHAIN: N_("Break bricks quickly to make a chain and score more"),
    # Translators: {button} is a key, such as "Space", or words such as "the left mouse button".
    Lesson.STRIKE: N_("Hold {button} to slow time and aim a strike"),
    Lesson.RELAY: N_("When your partner's ball breaks a brick, bounce it for a bonus"),
    Lesson.REWIND: N_("Go back in time and try again. This uses your full spring."),
    Lesson.CHIME: N_("Bounce the ball to give it a ring that breaks a brick"),
    Lesson.SWING: N_("Press {button} just as the ball lands on the paddle"),
    Lesson.STEER: N_("Hold {button}: a rising ball follows the paddle"),
    Lesson.JUGGLE: N_("Hold {button} to catch the ball"),
    Lesson.PIN: N_("Hold {button} when the ball is near bricks"),
}


def name_of(kind: Kind) -> str:
    if isinstance(kind, Tier):
        return tier_name(kind.number)
    return _(WORDS[kind].name)


def help_for(kind: Kind) -> str:
    return _(WORDS[kind].help)
