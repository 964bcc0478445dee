"""The rules terms that an upgrade's sentence may use, each with the one line that explains it.

A message marks a term with its key, as in "charges the <spring>spring</spring>". The words between the marks are the
translator's, in whatever form the sentence needs.
"""

from collections.abc import Iterable

from arkanoid.language import N_, Marked, _

# Each line begins with its own term, marked, and marks no other. Screens list them in this order.
EXPLANATIONS = {
    # Translators: this and the next lines explain the marked terms. Keep <chain> and </chain> round your word for it.
    # Each has room for about 85 letters.
    "chain": N_("<chain>Chain</chain>: bricks that you break quickly, one after another."),
    "multiplier": N_("<multiplier>Multiplier</multiplier>: it multiplies your points, and rises as a chain grows."),
    "spring": N_("<spring>Spring</spring>: your energy for strikes. Breaking bricks charges it."),
    "strike": N_("<strike>Strike</strike>: a fast, strong ball that you send with the button."),
    "rewind": N_("<rewind>Rewind</rewind>: the button undoes a miss, if the spring is full."),
    "bounce": N_("<bounce>Bounce</bounce>: you hit the ball with your paddle."),
    "swing": N_("<swing>Swing</swing>: move the paddle past the left mark, then the right, and so on."),
    "blast": N_("<blast>Blast</blast>: an explosion that destroys the bricks around it."),
    "shot": N_("<shot>Shot</shot>: a bullet that flies straight up and damages a brick."),
    "charm": N_("<charm>Charm</charm>: a power-up that falls from a brick. Spiky ones are bad."),
    "net": N_("<net>Net</net>: it closes the bottom, so that no ball can fall out."),
    "pest": N_("<pest>Pest</pest>: a small moving toy that knocks the ball aside."),
}


def explanations_for(sentences: Iterable[Marked]) -> tuple[Marked, ...]:
    """Return one line for each term that these sentences use."""
    used = {term for sentence in sentences for term in sentence.terms}
    return tuple(Marked.read(_(line)) for term, line in EXPLANATIONS.items() if term in used)
