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
    # Translators: bricks, each followed by its help. The first nine are colours of enamel.
    bricks.IVORY: Words(N_("Ivory"), N_("An enamel tile: one hit")),
    bricks.AMBER: Words(N_("Amber"), N_("An enamel tile: one hit")),
    bricks.TEAL: Words(N_("Teal"), N_("An enamel tile: one hit")),
    bricks.MOSS: Words(N_("Moss"), N_("An enamel tile: one hit")),
    bricks.GARNET: Words(N_("Garnet"), N_("An enamel tile: one hit")),
    bricks.COBALT: Words(N_("Cobalt"), N_("An enamel tile: one hit")),
    bricks.PLUM: Words(N_("Plum"), N_("An enamel tile: one hit")),
    bricks.OCHRE: Words(N_("Ochre"), N_("An enamel tile: one hit")),
    bricks.SLATE: Words(N_("Slate"), N_("An enamel tile: one hit")),
    bricks.GLASS: Words(N_("Glass"), N_("Shatters at one hit")),
    bricks.OAK: Words(N_("Oak"), N_("Takes two hits")),
    bricks.BRASS: Words(N_("Brass"), N_("Takes three hits")),
    bricks.IRON: Words(N_("Iron"), N_("Never breaks, and need not be cleared")),
    bricks.STONE: Words(N_("Stone"), N_("A wall that only a hot ball breaks")),
    # Translators: a brick: a metal spring.
    bricks.COIL: Words(N_("Coil"), N_("A wall that sends the ball anywhere")),
    bricks.MIRROR: Words(NP_("brick", "Mirror"), N_("Unseen until struck; takes four hits")),
    bricks.WAX_1: Words(N_("Thin wax"), N_("One hit, but mends itself up to three")),
    bricks.WAX_2: Words(N_("Wax"), N_("Two hits, and mends itself up to three")),
    bricks.WAX_3: Words(N_("Thick wax"), N_("Three hits; mends one every 4 seconds")),
    bricks.POWDER: Words(N_("Powder keg"), N_("Takes its neighbours with it")),
    bricks.IVY: Words(N_("Ivy"), N_("Grows into the gaps when it breaks")),
    bricks.NEST: Words(N_("Nest"), N_("Hatches three pests; takes two hits")),
    bricks.BELL: Words(N_("Bell"), N_("Breaks glass around it; takes three hits")),
    # Translators: charms, each followed by its help. A name has room for about 13 letters.
    charms.REACH: Words(N_("Reach"), N_("The paddle unfolds wider")),
    charms.RESIN: Words(N_("Resin"), N_("The ball sticks until you launch it")),
    charms.RIVETS: Words(N_("Rivets"), N_("The paddle fires shots upwards")),
    charms.PEARLS: Words(N_("Pearls"), N_("One ball becomes three")),
    charms.LULL: Words(N_("Lull"), N_("Balls fly slower")),
    charms.EMBER: Words(N_("Ember"), N_("A hot ball ploughs through all but iron")),
    charms.POWDER: Words(N_("Powder"), N_("Every hit sets off a blast")),
    charms.NET: Words(N_("Net"), N_("No ball can fall out")),
    charms.LODESTONE: Words(N_("Lodestone"), N_("Good charms drift to you")),
    # Translators: a spare life.
    charms.SPARE: Words(N_("Spare"), N_("An extra life")),
    charms.COIN: Words(N_("Coin"), N_("Worth four tiles")),
    charms.WINDFALL: Words(N_("Windfall"), N_("Bricks drop coins for a while")),
    charms.GATHER: Words(N_("Gather"), N_("Collects every good charm in the air")),
    charms.HOURGLASS: Words(N_("Hourglass"), N_("Your good charms last longer")),
    charms.RIDDLE: Words(N_("Riddle"), N_("Some other charm, good or bad")),
    charms.ECHO: Words(N_("Echo"), N_("A ghost repeats your moves a second later")),
    charms.ENCORE: Words(N_("Encore"), N_("Each hit strikes again on the next beat")),
    # Translators: for winding a clock.
    charms.KEY: Words(N_("Key"), N_("Winds the spring full")),
    charms.STANDSTILL: Words(N_("Standstill"), N_("Pests, clockwork and the chain hold still")),
    charms.FORESIGHT: Words(N_("Foresight"), N_("Shows where the ball will go")),
    # Translators: of a bell.
    charms.TOLL: Words(N_("Toll"), N_("On each bar the ball breaks what is near")),
    charms.PINCH: Words(N_("Pinch"), N_("The paddle folds narrower")),
    charms.HASTE: Words(N_("Haste"), N_("Balls fly faster")),
    charms.RUST: Words(N_("Rust"), N_("The paddle seizes for a second")),
    # Translators: to put out a candle.
    charms.SNUFF: Words(N_("Snuff"), N_("The lamps go out")),
    charms.WOBBLE: Words(N_("Wobble"), N_("Balls rebound at random")),
    charms.FADE: Words(N_("Fade"), N_("The paddle fades when it stands still")),
    charms.JINX: Words(N_("Jinx"), N_("Bad charms drift to you")),
    # Translators: blunt.
    charms.DULL: Words(N_("Dull"), N_("Some hits do nothing")),
    charms.UNWIND: Words(N_("Unwind"), N_("Ends every charm that is running")),
    charms.SLACK: Words(N_("Slack"), N_("The spring runs down")),
    # Translators: pests, which are wind-up toys.
    pests.MOTH: Words(N_("Moth"), N_("Drifts down, swaying from side to side")),
    pests.MOUSE: Words(NP_("pest", "Mouse"), N_("Sits still, then darts")),
    pests.BEETLE: Words(N_("Beetle"), N_("Loops its way down")),
    pests.SPIDER: Words(N_("Spider"), N_("Stalks the paddle")),
    # Translators: bosses. The help has room for about 45 letters.
    bosses.COUNTERWEIGHT: Words(N_("The Counterweight"), N_("Opens only at the ends of its swing")),
    bosses.RATCHET: Words(N_("The Ratchet"), N_("Break it from the tail")),
    bosses.RINGERS: Words(N_("The Ringers"), N_("Wrong-foot them, and ring their bell")),
    bosses.WARDEN: Words(N_("The Warden"), N_("Find an open shutter, or strike one out")),
    # Translators: difficulties.
    difficulties.EASY: Words(N_("Easy")),
    difficulties.NORMAL: Words(N_("Normal")),
    difficulties.HARD: Words(N_("Hard")),
}

# How to beat each boss.
TACTICS: dict[Kind, str] = {
    bosses.COUNTERWEIGHT: N_(
        "Its shell opens at the ends of its swing, and a strike then counts twice. Drop a weight on it to jam it open."
    ),
    bosses.RATCHET: N_("Only its tail is soft. A strike on any other cog is driven down the train to the tail."),
    bosses.RINGERS: N_(
        "They bat back a plain shot at their bell. Come off a wall, or make them stumble with a strike or another bell."
    ),
    bosses.WARDEN: N_(
        "Its shutters open in turn, and all at once for a beam. A strike breaks one. Mind the sweeping hands."
    ),
}

# The line that ends a game that is won, by the boss of its last round.
ENDINGS: dict[Kind | None, str] = {
    None: N_("The last brick is down, and somewhere a clock begins to tick."),
    bosses.COUNTERWEIGHT: N_("The Counterweight falls, the ropes draw tight, and the clock begins to tick."),
    bosses.RATCHET: N_("The Ratchet lets go, and every wheel in the tower begins to turn."),
    bosses.RINGERS: N_("The Ringers lay down their mallets, and the bells ring out the hour."),
    bosses.WARDEN: N_("The Warden's eye closes. The great hands move, the hour strikes, and it is morning."),
}

# Translators: the tower's floors, named for parts of its clock. Each has room for two short words.
FLOORS = {1: N_("The Weights"), 2: N_("The Wheels"), 3: N_("The Bells"), 4: N_("The Dial")}

AIDS = {
    # Translators: aid that the game gives when a round drags on.
    Aid.NUDGE: N_("Nudging the ball"),
    Aid.GUNS: N_("Shots on loan"),
    Aid.DRILL: N_("Shots pierce walls"),
    Aid.CRUMBLE: N_("The level crumbles"),
}

MEDALS = {Medal.TIME: NP_("medal", "Time"), Medal.CHAIN: N_("Best chain"), Medal.CLEAN: N_("Clean play")}

LESSONS = {
    Lesson.AIM: N_("Meet the ball near one end of the paddle to send it that way"),
    Lesson.CHAIN: N_("Keep breaking bricks: a chain multiplies your score"),
    Lesson.STRIKE: N_("Hold {button} to slow time and aim"),
    Lesson.RELAY: N_("Bounce your partner's ball after it breaks a brick: a relay pays you both"),
    Lesson.REWIND: N_("A full spring can undo a miss"),
    Lesson.CHIME: N_("Keep bouncing: the ball's ring breaks the first brick it reaches"),
    Lesson.SWING: N_("Press {button} just as the ball lands"),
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
